packages:
  - packages/*
  - apps/*

# Every binary that the build needs ships inside its package, so no dependency runs an install script.
onlyBuiltDependencies: []
ignoredBuiltDependencies:
  - core-js-pure
  - esbuild
