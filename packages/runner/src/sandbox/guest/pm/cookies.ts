import type { ScriptCookie } from '../../contract';
import { call } from '../bridge';
import { attempt, queueMicrotask } from '../events';
import { run } from '../state';
import { type Loose, Property, PropertyList } from './lists';
import { Url } from './url';
import { variables } from './variables';

type Callback = (error: unknown, result?: unknown) => unknown;

const ATTRIBUTES = ['domain', 'path', 'expires', 'maxAge', 'httpOnly', 'secure', 'sameSite'];

export function parseSetCookie(line: string): Loose {
  const [[name, value = ''] = [], ...attributes] = line.split(';').map((pair) => {
    const [key = '', ...rest] = pair.split('=');
    return [key.trim(), rest.join('=').trim()];
  });
  const cookie: Loose = { name, value, httpOnly: false, secure: false };
  for (const [key = '', text] of attributes) {
    const known = ATTRIBUTES.find((attribute) => attribute.toLowerCase() === key.toLowerCase().replace('-', ''));
    if (known === 'httpOnly' || known === 'secure') cookie[known] = true;
    else if (known) cookie[known] = known === 'maxAge' ? Number(text) : text;
  }
  return cookie;
}

class Cookie extends Property {
  declare name: string;

  override valueOf(): unknown {
    try {
      return decodeURIComponent(String(this.value));
    } catch {
      return this.value;
    }
  }

  override toString(): string {
    return `${this.name}=${this.value}`;
  }
}

export class CookieList extends PropertyList<Cookie> {
  protected create({ key, name = key, expires, ...rest }: Loose): Cookie {
    const date = expires && (run.dialect.cookieObjects ? expires : new Date(expires));
    return new Cookie({ name, ...rest, ...(date && { expires: date }) });
  }

  protected override keyOf(cookie: Loose): unknown {
    return cookie.name ?? cookie.key;
  }

  protected override fold(name: unknown): string {
    return run.dialect.cookieObjects ? String(name) : String(name).toLowerCase();
  }

  override get(name: unknown): unknown {
    return run.dialect.cookieObjects ? (this.one(name) ?? null) : super.get(name);
  }

  override toObject(excludeDisabled?: boolean, caseSensitive = true): Loose {
    return super.toObject(excludeDisabled, caseSensitive);
  }

  override toString(): string {
    return this.members.map((cookie) => cookie.toString()).join('; ');
  }

  jar(): CookieJar {
    return new CookieJar(this);
  }

  // EasyPostman's own. They change this list, not the jar.

  getAll(): Cookie[] {
    return this.all();
  }

  toArray(): Cookie[] {
    return this.all();
  }

  set(cookie: unknown, value?: unknown): void {
    this.upsert(cookieOf(cookie, value));
  }

  delete(name: unknown): void {
    this.remove(name);
  }
}

function cookieOf(cookie: unknown, value: unknown): ScriptCookie {
  let given: Loose = Object(cookie);
  if (typeof cookie === 'string') given = value === undefined ? parseSetCookie(cookie) : { name: cookie, value };
  const { key, name = key, domain, path, maxAge, httpOnly, secure, hostOnly, sameSite } = given;
  const expires = (given.expires && new Date(given.expires).toJSON()) || undefined;
  const attributes = { domain, path, expires, maxAge, httpOnly, secure, hostOnly, sameSite };
  return { name: String(name ?? ''), value: String(given.value ?? ''), ...attributes };
}

function absoluteUrl(url: unknown): string {
  return new Url(variables.replaceIn(String(url))).toString(true);
}

export function cookiesFor(url: unknown): CookieList {
  return new CookieList(call('cookies', absoluteUrl(url)));
}

/** The run's cookies. Each method takes a callback as its last argument, or else gives a promise. */
class CookieJar {
  readonly #visible: CookieList;

  constructor(visible: CookieList) {
    this.#visible = visible;
  }

  get(url: unknown, name: string, callback?: Callback) {
    return answer(url, callback, () => {
      const cookie = cookiesFor(url).find({ name });
      return (run.dialect.cookieObjects ? cookie : cookie?.valueOf()) ?? null;
    });
  }

  getAll(url: unknown, ...rest: unknown[]) {
    return answer(url, rest.at(-1), () => (run.dialect.cookieObjects ? cookiesFor(url).all() : cookiesFor(url)));
  }

  set(url: unknown, name: unknown, ...rest: unknown[]) {
    return answer(url, rest.at(-1), () => {
      const cookie = cookieOf(name, typeof rest[0] === 'function' ? undefined : rest[0]);
      call('setCookie', absoluteUrl(url), cookie);
      if (run.dialect.cookieObjects) this.#visible.set(cookie);
      return cookiesFor(url).find({ name: cookie.name }) ?? new Cookie(cookie);
    });
  }

  unset(url: unknown, name: string, callback?: Callback) {
    return answer(url, callback, () => {
      call('removeCookie', absoluteUrl(url), String(name));
      if (run.dialect.cookieObjects) this.#visible.remove(name);
    });
  }

  clear(url: unknown, callback?: Callback) {
    return answer(url, callback, () => {
      call('removeCookie', absoluteUrl(url), null);
      if (run.dialect.cookieObjects) this.#visible.clear();
    });
  }
}

function answer(url: unknown, callback: unknown, work: () => unknown): Promise<unknown> | undefined {
  if (!url) throw new TypeError('The cookie jar needs a URL as the first argument');
  if (typeof callback !== 'function') return new Promise((resolve) => resolve(work()));
  let args: unknown[];
  try {
    args = [null, work()];
  } catch (error) {
    args = [error];
  }
  (run.dialect.blockingCalls ? attempt : queueMicrotask)(() => callback(...args));
  return undefined;
}
