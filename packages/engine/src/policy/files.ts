import { realpathSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { directoryFiles, type FileAccess } from '@postern/runner';
import type { Settings } from '../options/options';

const HIDDEN = /^\.(env(\..*)?|git|ssh|npmrc|netrc)$/i;

function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

/** What a tool call may read: a folder, less the files that hold secrets and any copies of them, such as `FILE.bak`. */
export function toolFiles(root: string, settings: Settings, sourceFiles: string[] = []): FileAccess {
  const { secrets, sslClientKey, sslClientCert, store, privateFiles = [], maxSourceBytes } = settings;
  const named = [secrets, sslClientKey, sslClientCert, store, ...privateFiles, ...sourceFiles].filter(
    (file) => file !== undefined,
  );
  return directoryFiles(root, {
    maxBytes: maxSourceBytes,
    isPrivate(path) {
      const parts = relative(realPath(root), path).split(sep);
      return (
        parts.some((part) => HIDDEN.test(part)) || named.some((file) => `${path}.`.startsWith(`${realPath(file)}.`))
      );
    },
  });
}
