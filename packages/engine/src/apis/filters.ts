import type { Filters } from '../options/options';
import type { Api, ApiFinding } from './api';

type Named = Pick<Api, 'name' | 'savedName' | 'method' | 'path' | 'tags'>;

const TEXTS: Record<string, (api: Named) => string[]> = {
  tag: (api) => api.tags,
  method: (api) => [api.method],
  name: (api) => [api.name, api.savedName],
  path: (api) => [api.path, `${api.method} ${api.path}`],
};

/** A pattern is `tag:`, `method:`, `name:` or `path:` and a glob, or a bare glob for any of the four. */
function matcher(pattern: string): (api: Named) => boolean {
  const [, kind, glob = ''] = /^(?:(tag|method|name|path)[:=])?(.*)$/is.exec(pattern.trim()) ?? [];
  const readers = Object.entries(TEXTS).filter(([name]) => !kind || name === kind.toLowerCase());
  const source = glob
    .trim()
    .replace(/[$()+.?[\\\]^{|}]/g, '\\$&')
    .replace(/\*+/g, '.*');
  const expression = new RegExp(`^${source}$`, 'is');
  return (api) => readers.some(([, read]) => read(api).some((text) => expression.test(text)));
}

/** Those that match some `include`, if there is one, and no `exclude`. */
export function applyFilters<Item extends Named>(apis: Item[], { include = [], exclude = [] }: Filters): Item[] {
  if (include.length + exclude.length === 0) return apis;
  const [wanted, unwanted] = [include.map(matcher), exclude.map(matcher)];
  const matches = (api: Item, matchers: typeof wanted) => matchers.some((test) => test(api));
  return apis.filter((api) => (wanted.length === 0 || matches(api, wanted)) && !matches(api, unwanted));
}

/** A pattern that matches nothing is probably mistyped. */
export function unusedPatterns(apis: Api[], { include = [], exclude = [] }: Filters): ApiFinding[] {
  const unused = [...include, ...exclude].filter((pattern) => !apis.some(matcher(pattern)));
  return unused.map((pattern) => ({
    severity: 'warning',
    code: 'unused_pattern',
    message: `The pattern "${pattern}" matches no API.`,
  }));
}
