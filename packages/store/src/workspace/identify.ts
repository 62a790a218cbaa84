import { statSync } from 'node:fs';
import { PosternError } from '@postern/runner/model';
import { unzipped } from '../files/gzip';
import { parseJson } from '../files/json';
import type { ReadOptions } from '../files/limits';
import { accessing, decodeText, readBytes } from '../files/read';
import { isUrl, sourceLabel } from '../files/url';
import { isYaml } from '../files/yaml';

export type SourceKind = 'workspace' | 'openapi' | 'api-store';

/** Top-level keys that only one kind has. Sorted documents put `openapi` or `swagger` after megabytes of the others. */
const TELLING_KEYS: Record<SourceKind, string[]> = {
  openapi: ['openapi', 'swagger', 'swaggerVersion', 'paths', 'components', 'definitions', 'basePath', 'webhooks'],
  workspace: ['item', 'collection', 'requests'],
  'api-store': ['apis'],
};

const HEAD_BYTES = 16 * 1024;
const JSON_TOKEN = /"([^"\\]*(?:\\.[^"\\]*)*)"?(\s*:)?|[{}[\]]/g;
const YAML_KEY = /^["']?([$\w]+)["']?[ \t]*:/gm;

/** What a source is, going by its first telling key. The document is not parsed. */
export async function identifySource(pathOrUrl: string, options: ReadOptions = {}): Promise<SourceKind> {
  if (isUrl(pathOrUrl)) return 'openapi';
  if (accessing(sourceLabel(pathOrUrl), () => statSync(pathOrUrl)).isDirectory()) return 'workspace';

  const bytes = await readBytes(pathOrUrl, options);
  const textOf = async (part: Uint8Array) =>
    decodeText(await unzipped(part, pathOrUrl, { ...options, isHead: part.length < bytes.length })).trimStart();
  const kind = kindOf(await textOf(bytes.subarray(0, HEAD_BYTES)));
  if (kind) return kind;
  const text = await textOf(bytes);
  return kindOf(text) ?? explain(text, pathOrUrl);
}

function kindOf(text: string): SourceKind | undefined {
  if (text.startsWith('[')) return /"(children|type"\s*:\s*"group)"/.test(text) ? 'workspace' : undefined;
  const isJson = text.startsWith('{');
  const kinds = isJson ? (Object.keys(TELLING_KEYS) as SourceKind[]) : ['openapi' as const];
  for (const key of topLevelKeys(text)) {
    const kind = kinds.find((each) => TELLING_KEYS[each].includes(key));
    if (kind) return kind;
  }
  return undefined;
}

function* topLevelKeys(text: string): Generator<string> {
  if (!text.startsWith('{')) {
    for (const [, key = ''] of text.matchAll(YAML_KEY)) yield key;
    return;
  }
  let depth = 0;
  for (const [token, key, colon] of text.matchAll(JSON_TOKEN)) {
    if (key === undefined) depth += '{['.includes(token) ? 1 : -1;
    else if (colon && depth === 1) yield key;
  }
}

async function explain(text: string, file: string): Promise<never> {
  if (!isYaml(text, file)) await parseJson(text, file);
  const keys = new Set(topLevelKeys(text));
  let problem = 'is not a Postman collection, an OpenAPI document or an API store. Name one, or a workspace folder';
  if (keys.has('values') || keys.has('environment'))
    problem = 'is an environment. Name a collection, and add this with -e';
  if (keys.has('$kind')) problem = 'is one part of a Postman collection. Name the folder of the collection';
  throw new PosternError('unknown_source', `${file} ${problem}.`);
}
