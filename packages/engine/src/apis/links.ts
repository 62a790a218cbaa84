// A link that a response gave is followed with the credentials of the API that it belongs to, and within the filters.
import { type ApiOperation, PosternError } from '@postern/runner/model';
import { REDACTED } from '@postern/runner/redact';
import type { Filters } from '../options/options';
import type { Api } from './api';
import type { Catalogue } from './catalogue';
import { applyFilters } from './filters';

interface Route {
  api: Api;
  isServed: boolean;
  origin: string;
  /** The base URL's own path, and that with the API's after it. */
  base: string;
  template: string;
}

const routes = new WeakMap<Catalogue, Route[]>();

const refused = (reason: string) => new PosternError('url_not_served', `Refused: ${reason}`);

function routesOf(catalogue: Catalogue): Route[] {
  const served = new Set(catalogue.apis.filter(({ status }) => status === 'enabled'));
  return [...catalogue.unfiltered, ...catalogue.documents.leftOut].flatMap((api) => {
    const { baseUrl, path } = api.address() ?? {};
    const url = URL.parse(baseUrl ?? '');
    if (!url) return [];
    const base = url.pathname.replace(/\/+$/, '');
    const template = `${base}/${path?.replace(/^\/+|[?#].*/gs, '')}`;
    return [{ api, isServed: served.has(api), origin: url.origin, base, template }];
  });
}

/** A path as a lenient server would read it. */
function loosely(path: string): string {
  const decoded = path.replace(/%([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const plain = decoded
    .replaceAll('\\', '/')
    .replace(/;[^/]*/g, '')
    .replace(/\/{2,}/g, '/');
  return new URL(`http://host${plain.replace(/[?#]/g, encodeURIComponent)}`).pathname.replace(/(?<=.)\/$/, '');
}

const segmentsOf = (path: string) => path.split('/').filter(Boolean);
const literalLength = ({ template }: Route) => template.replace(/\{[^{}]*\}/g, '').length;

function fitsSegment(template: string, segment: string): boolean {
  const [start = '', ...rest] = template.split(/\{[^{}]*\}/);
  return rest.length === 0 ? segment === start : segment.startsWith(start) && segment.endsWith(rest.at(-1) ?? '');
}

function fits({ template }: Route, path: string): boolean {
  const [wanted, given] = [segmentsOf(template), segmentsOf(path)];
  return wanted.length === given.length && wanted.every((part, index) => fitsSegment(part, given[index] ?? ''));
}

/** Errs towards yes: letter case and a format's suffix do not count, and a last parameter may span segments. */
function mayReach(route: Route, path: string): boolean {
  const lowered = { ...route, template: route.template.toLowerCase() };
  const depth = route.template.endsWith('}') ? segmentsOf(route.template).length : undefined;
  const head = `/${segmentsOf(path.toLowerCase()).slice(0, depth).join('/')}`;
  return fits(lowered, head) || fits(lowered, head.replace(/\.\w+$/, ''));
}

function sharedSegments({ template }: Route, path: string): number {
  const given = segmentsOf(path);
  const parts = segmentsOf(template);
  const differs = parts.findIndex((part, index) => !fitsSegment(part, given[index] ?? ''));
  return differs < 0 ? parts.length : differs;
}

/** The URL, and the served API that is nearest to it. `isOperation` says that the URL is that API's own. */
export function resolveLink(
  written: string,
  catalogue: Catalogue,
  filters: Filters,
): { url: URL; api: Api; isOperation: boolean } {
  const all = routes.get(catalogue) ?? routesOf(catalogue);
  routes.set(catalogue, all);
  const origins = [...new Set(all.filter(({ isServed }) => isServed).map(({ origin }) => origin))];
  const url = URL.parse(/^\/(?![/\\])/.test(written) ? baseFor(written, all, origins) + written : written);
  if (!url || url.username || url.password || !origins.includes(url.origin)) {
    throw refused(`url must be a whole URL on the origin of a served API: ${origins.slice(0, 10).join(', ')}.`);
  }
  if (url.searchParams.has('_method'))
    throw refused('url is only ever read, so it cannot hold _method. Call the API by name.');

  const here = all.filter(({ origin }) => origin === url.origin);
  const path = loosely(url.pathname);
  const reads = here.filter(({ api }) => api.method === 'GET');
  const [own] = reads
    .filter((route) => route.isServed && fits(route, url.pathname))
    .sort((a, b) => literalLength(b) - literalLength(a));
  const [nearest] = here
    .filter(({ isServed }) => isServed)
    .sort((a, b) => sharedSegments(b, path) - sharedSegments(a, path));
  const route = own ?? (nearest as Route);
  const outranks = (other: Route) => !own || !fits(own, path) || literalLength(other) >= literalLength(own);
  const isLeftOut =
    reads.some((other) => !other.isServed && mayReach(other, path) && outranks(other)) ||
    (!(own && fits(own, path)) && !passesFilters(route, path, filters));
  if (isLeftOut)
    throw refused('that url belongs to an API that is disabled, or that ‹include› or ‹exclude› leaves out.');
  return { url, api: route.api, isOperation: Boolean(own) };
}

/** What goes before a link that is only a path, which may start at the host or at an API's base URL. */
function baseFor(link: string, all: Route[], origins: string[]): string {
  const path = link.replace(/[?#].*/s, '');
  const reads = all.filter(({ api, isServed }) => isServed && api.method === 'GET');
  const fromHost = reads.filter((route) => fits(route, path)).map(({ origin }) => origin);
  const fromBase = reads.filter((route) => fits(route, route.base + path)).map(({ origin, base }) => origin + base);
  const [base = '', other] = new Set([fromHost, fromBase].find(({ length }) => length > 0) ?? origins);
  return other === undefined ? base : '';
}

/** For a path that no operation describes, which has no name and no tags. */
function passesFilters({ api, base }: Route, path: string, filters: Filters): boolean {
  const within = path.toLowerCase().startsWith(`${base.toLowerCase()}/`) ? path.slice(base.length) : path;
  const unnamed = [{ name: '', savedName: '', tags: [], method: 'GET', path: within }];
  return [filters, api.filters ?? {}].every((each) => applyFilters(unnamed, each).length > 0);
}

/** An API that hands out links with its key in them shows that key as `<redacted>`. The call adds the real one again. */
export function withoutMaskedKeys(url: URL, { auth }: ApiOperation): string {
  const keys = auth.flatMap((scheme) => (scheme.type === 'apikey' && scheme.in === 'query' ? [scheme.key] : []));
  const isMaskedKey = (pair: string) =>
    [...new URLSearchParams(pair)].some(([key, value]) => keys.includes(key) && value === REDACTED);
  const query = url.search
    .slice(1)
    .split('&')
    .filter((pair) => !isMaskedKey(pair))
    .join('&');
  return url.origin + url.pathname + (query && `?${query}`);
}
