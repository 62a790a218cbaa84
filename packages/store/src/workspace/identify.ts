import { PosternError } from '@postern/runner/model';
import { type Given, given, givenText, type Source } from '../files/given';
import { topLevelKeys } from '../files/head';
import { parseJson } from '../files/json';
import type { Track } from '../files/tracked';
import { isUrl, sourceLabel } from '../files/url';
import { isYaml } from '../files/yaml';
import { type ContextMaker, contextMaker, untracked } from './context';
import type { Claim, Format, FormatContext, WorkspaceOptions } from './format';
import { formatsOf } from './formats';

export type SourceKind = 'workspace' | 'openapi' | 'api-store';

export interface Detected extends Claim {
  format: Format;
}

/** Sorted documents put `openapi` or `swagger` after megabytes of the others. */
const OPENAPI_KEYS = [
  'openapi',
  'swagger',
  'swaggerVersion',
  'paths',
  'components',
  'definitions',
  'basePath',
  'webhooks',
];

/** What a source is, going by its content, which is not parsed. Without `fetch`, a URL is taken to be OpenAPI. */
export async function identifySource(source: Source, options: WorkspaceOptions = {}): Promise<SourceKind> {
  const isRemote = typeof source === 'string' && isUrl(source);
  const fetch = options.fetch ?? (async () => ({ bytes: new Uint8Array() }));
  const named = given(source, { ...options, fetch });
  if (named.kind === 'folder') return 'workspace';
  const found = await detect(named, contextMaker(named, options), untracked, options);
  if (found) return typeof found === 'string' ? found : 'workspace';
  return isRemote ? 'openapi' : explain(named, options);
}

/** The format that claims a source, or its other kind. All of a file is read only if its start tells nothing. */
export async function detect(source: Given, contextOf: ContextMaker, track: Track, options: WorkspaceOptions) {
  const formats = await formatsOf(options);
  for (const isWhole of source.kind === 'folder' ? [false] : [false, true]) {
    const context = contextOf({ track, isWhole });
    for (const format of formats) {
      const claim = await format.detect(source.typed, context);
      if (claim) return { ...(claim !== true && claim), format } satisfies Detected;
    }
    const kind = await apiKind(source.typed, context);
    if (kind) return kind;
  }
  return undefined;
}

async function apiKind(source: string, { head, keys }: FormatContext) {
  const isJson = (await head(source)).startsWith('{');
  for (const key of await keys(source)) {
    if (OPENAPI_KEYS.includes(key)) return 'openapi';
    if (isJson && key === 'apis') return 'api-store';
  }
  return undefined;
}

/** Fails with the reason why no format takes a source. */
export async function explain(source: Given, options: WorkspaceOptions): Promise<never> {
  const file = sourceLabel(source.typed);
  const text = await givenText(source, options);
  if (!isYaml(text, file)) await parseJson(text, file);
  const keys = new Set(topLevelKeys(text.trimStart()));
  let problem = 'is not a file of saved requests, an OpenAPI document or an API store. Name one, or a workspace folder';
  if (keys.has('values') || keys.has('environment') || keys.has('environments'))
    problem = 'is an environment. Name a collection, and add this with ‹environment›';
  if (keys.has('$kind')) problem = 'is one part of a Postman collection. Name the folder of the collection';
  throw new PosternError('unknown_source', `${file} ${problem}.`);
}
