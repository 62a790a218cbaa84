import type { Header } from '@postern/runner/model';
import type { WorkspaceOptions } from '@postern/store';
import type { Runtime } from '../call/runtime';
import { download } from './download';

export interface Reading extends WorkspaceOptions {
  dataRoot: string;
  fetch(url: string, headers?: Header[]): ReturnType<typeof download>;
}

/** How the store is to read this engine's sources. A URL is fetched once, however many readers look at it. */
export function readingOptions(runtime: Runtime): Reading {
  const { environment, globals, maxSourceBytes } = runtime.settings;
  const downloads = new Map<string, ReturnType<typeof download>>();
  return {
    dataRoot: runtime.dataRoot,
    formats: runtime.formats,
    environmentFiles: environment,
    globalsFiles: globals,
    maxSourceBytes,
    fetch(url, headers = []) {
      const key = JSON.stringify([url, headers]);
      const fetched = downloads.get(key) ?? download(runtime, url, headers);
      downloads.set(key, fetched);
      return fetched;
    },
  };
}
