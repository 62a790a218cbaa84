import { isIPv6 } from 'node:net';
import { decodePair, encodePair, percentEncode } from '../encoding/percent';
import { PosternError } from '../model/error';

/** A URL in parts. Unlike `URL`, it keeps the path and query exactly as they are written. */
export interface UrlParts {
  scheme?: string;
  userInfo?: string;
  host: string;
  path: string;
  /** Without the `?`. */
  query?: string;
}

export function splitOnce(text: string, separator: string): [string, string?] {
  const index = text.indexOf(separator);
  return index < 0 ? [text] : [text.slice(0, index), text.slice(index + 1)];
}

export function splitUrl(url: string): UrlParts {
  const [beforeQuery, query] = splitOnce(splitOnce(url.trimStart(), '#')[0], '?');
  const [, scheme, authority = '', path = ''] =
    /^(?:([^/]*?):\/{2,})?([^/]*)(.*)$/s.exec(beforeQuery.replaceAll('\\', '/')) ?? [];
  const at = authority.lastIndexOf('@');
  const userInfo = at < 0 ? undefined : authority.slice(0, at);
  return { scheme, userInfo, host: authority.slice(at + 1).trim(), path, query };
}

export function joinUrl({ scheme, userInfo, host, path, query }: UrlParts): string {
  return `${scheme ? `${scheme}://` : ''}${userInfo ? `${userInfo}@` : ''}${host}${path}${query === undefined ? '' : `?${query}`}`;
}

/** The parts of the URL at which a WebSocket shakes hands. Any other URL stays as it is. */
export function handshakeOf(parts: UrlParts): UrlParts {
  return /^wss?$/i.test(parts.scheme ?? '') ? { ...parts, scheme: parts.scheme?.replace(/ws/i, 'http') } : parts;
}

/** Most requests go where the one before them went. */
let lastOrigin: { written: string; origin?: string } | undefined;

/** A WebSocket has the origin of its handshake. */
export function originOf(parts: UrlParts): string | undefined {
  const { scheme, host } = handshakeOf(parts);
  if (!host || !/^https?$/i.test(scheme ?? '')) return undefined;
  const written = `${scheme}://${/:.*:/.test(host) && isIPv6(host) ? `[${host}]` : host}`;
  if (lastOrigin?.written !== written) lastOrigin = { written, origin: URL.parse(written)?.origin };
  return lastOrigin.origin;
}

/** It quotes no part of the URL: a secret that holds a slash is split over several, and would not be recognised. */
function whyInvalid({ scheme, host }: UrlParts): string {
  if (!host) return 'The URL has no host. Give the request a whole URL.';
  if (!scheme) return 'The URL has no scheme. Start it with http:// or https://.';
  if (/^wss?$/i.test(scheme)) return 'The URL is that of a WebSocket, but the request is not saved as one.';
  if (!/^https?$/i.test(scheme)) return 'The URL is not an HTTP one. Start it with http:// or https://.';
  return "The URL's host or port is not valid. Correct it.";
}

/** Where a request goes. */
export class Target {
  private constructor(
    readonly origin: string,
    readonly path: string,
    readonly query?: string,
  ) {}

  static of(parts: UrlParts): Target {
    const origin = /^https?$/i.test(parts.scheme ?? '') && originOf(parts);
    if (!origin) throw new PosternError('invalid_url', whyInvalid(parts));
    // A request line cannot hold these, whatever the request says about encoding.
    const sendable = (text: string) => percentEncode(text, /[^!-~]+/g);
    return new Target(origin, sendable(parts.path) || '/', parts.query && sendable(parts.query));
  }

  /** With the port, unless it is the default. */
  get host(): string {
    return this.origin.slice(this.origin.indexOf('//') + 2);
  }

  get pathAndQuery(): string {
    return this.query === undefined ? this.path : `${this.path}?${this.query}`;
  }

  get href(): string {
    return this.origin + this.pathAndQuery;
  }

  /** The query's `key=value` pairs, still encoded. */
  get pairs(): string[] {
    return this.query ? this.query.split('&') : [];
  }

  withPairs(pairs: string[]): Target {
    return new Target(this.origin, this.path, pairs.length > 0 ? pairs.join('&') : undefined);
  }

  hasParameter(name: string): boolean {
    return this.pairs.some((pair) => decodePair(pair)[0] === name);
  }

  /** Replaces any parameter of that name. */
  withParameter(name: string, value: string): Target {
    return this.withPairs([...this.pairs.filter((pair) => decodePair(pair)[0] !== name), encodePair(name, value)]);
  }
}
