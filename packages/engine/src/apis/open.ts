import { PosternError } from '@postern/runner/model';
import { REDACTED } from '@postern/runner/redact';
import { openApiStore, statsOf } from '@postern/store';
import type { Runtime } from '../call/runtime';
import { sharedSettings } from '../options/documents';
import type { Settings } from '../options/options';
import type { Sources } from '../sources/sort';
import { type CheckedApiBackend, createApiBackend } from './backend';
import { openDocuments } from './documents';
import type { ReadUpload } from './files';
import { ApiState } from './state';

/** Fails with a `PosternError` if a source cannot be read, or the options do not fit it. */
export async function openApiBackend(sources: Sources, runtime: Runtime): Promise<CheckedApiBackend> {
  const { settings, redactor, policy } = runtime;
  const { maxSourceBytes, files } = settings;
  const isSensitive = (name: string) => redactor.isSensitive(name);
  const secrets = new Map(Object.entries(runtime.secrets));

  const store =
    sources.store === undefined
      ? undefined
      : await openApiStore(sources.store, {
          maxSourceBytes,
          secrets,
          isSensitive,
          isTrusted: (origin) => policy.isTrusted(origin),
          mask: REDACTED,
        });
  const documents = await openAllDocuments(sources, runtime);
  for (const warning of new Set(documents.unset)) runtime.warn(warning);
  const read = files === undefined ? undefined : uploadsFrom(files, { ...settings, store: sources.store }, runtime);
  return createApiBackend(await ApiState.open(store, documents, runtime), runtime, read);
}

export function openAllDocuments(sources: Sources, { settings, redactor, secrets, logins }: Runtime) {
  return openDocuments(sources.documents, sharedSettings(settings), {
    logins,
    maxSourceBytes: settings.maxSourceBytes,
    isSensitive: (name) => redactor.isSensitive(name),
    lookUp: (name) => (Object.hasOwn(secrets, name) ? secrets[name] : process.env[name]),
    fetch: sources.reading.fetch,
  });
}

function uploadsFrom(folder: string, settings: Settings, runtime: Runtime): ReadUpload {
  if (!statsOf(folder)?.isDirectory()) {
    throw new PosternError('file_not_found', `‹files› names ${folder}, which is not a folder. Check the path.`);
  }
  return async (path) => {
    const { servedFiles } = await import('../policy/files');
    return (await servedFiles(folder, settings, [...runtime.workspaceFiles.values()]).read(path)).bytes;
  };
}
