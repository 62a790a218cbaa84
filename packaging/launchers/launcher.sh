#!/bin/sh
# Runs the program of this file's name with the Node beside it. A link to this file works too.
self=$0
case $self in */*) ;; *) self=./$self ;; esac
while [ -L "$self" ]; do
  target=$(readlink "$self")
  case $target in /*) self=$target ;; *) self=${self%/*}/$target ;; esac
done
exec "${self%/*}/runtime/node" "${self%/*}/dist/${self##*/}.js" "$@"
