import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Header, PosternError } from '@postern/runner/model';
import { REDACTED } from '@postern/runner/redact';
import { openApiStore } from '@postern/store';
import type { SourceOptions } from '../open';
import type { Services } from '../services';
import { type CheckedApiBackend, createApiBackend } from './backend';
import { openDocuments } from './documents';
import type { ReadUpload } from './files';
import { type DocumentSettings, sharedSettings } from './options';
import { ApiState } from './state';

/** Fails with a `PosternError` if a source cannot be read, or the options do not fit it. */
export async function openApis(
  storePath: string | undefined,
  documents: DocumentSettings[],
  options: SourceOptions,
  services: Services,
): Promise<CheckedApiBackend> {
  const { maxSourceBytes } = options;
  const names = services.redactor();
  const isSensitive = (name: string) => names.isSensitive(name);
  const secrets = new Map(Object.entries(services.secrets));

  const store =
    storePath === undefined
      ? undefined
      : await openApiStore(resolve(storePath), {
          maxSourceBytes,
          secrets,
          isSensitive,
          isTrusted: (origin) => services.policy.isTrusted(origin),
          mask: REDACTED,
        });
  const opened = await openDocuments(documents, sharedSettings(options), {
    maxSourceBytes,
    isSensitive,
    lookUp: (name) => secrets.get(name) ?? process.env[name],
    fetch: (url, headers) => fetchDocument(url, headers, services),
  });
  const state = await ApiState.open(store, opened, options, services);
  const read = options.files === undefined ? undefined : uploadsFrom(options.files, { ...options, store: storePath });
  return createApiBackend(state, options, services, read);
}

async function fetchDocument(url: string, headers: Header[], services: Services) {
  const redactor = services.redactor();
  const accept: Header = ['Accept', 'application/json, application/yaml;q=0.9, */*;q=0.5'];
  const beforeSend = services.policy.gate({ subject: 'OpenAPI document', redactor });
  const request = { method: 'GET', url, headers: [accept, ...headers.filter(([name]) => !/^accept$/i.test(name))] };
  const {
    response,
    error,
    url: last,
    warnings,
  } = await (await services.runner()).send(request, { redactor, beforeSend });
  if (response && response.status < 300 && !response.cutBy) return { bytes: response.body, url: last };
  const reason =
    error?.message ??
    (response?.cutBy ? warnings.join(' ') : `The server answered ${response?.status}. Check the URL.`);
  throw new PosternError('fetch_failed', redactor.label(`${redactor.url(url)} could not be fetched. ${reason}`));
}

function uploadsFrom(folder: string, options: SourceOptions): ReadUpload {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new PosternError('file_not_found', `--files names ${folder}, which is not a folder. Check the path.`);
  }
  return async (path) => (await (await import('../tool-files')).toolFiles(folder, options).read(path)).bytes;
}
