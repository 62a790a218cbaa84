import type { Cookie, CookieJar, SerializedCookie } from 'tough-cookie';
import type { StoredCookie } from '../model/cookie';
import { PosternError } from '../model/error';
import type { Header } from '../model/message';
import type { ScriptCookie } from '../sandbox/contract';
import { type Message, setHeader } from './message';
import { headerText } from './reply';
import { splitOnce } from './target';

const isLive = ({ expires }: StoredCookie) => expires === undefined || Date.parse(expires) > Date.now();

const keyed = (cookies: readonly StoredCookie[]) =>
  new Map(cookies.map((cookie) => [JSON.stringify([cookie.domain, cookie.path, cookie.name]), cookie]));

/** A cookie jar that loads tough-cookie, and its list of public suffixes, only when the first cookie arrives. */
export class Cookies {
  #jar: CookieJar | undefined;
  /** Cookies that are not in the jar yet. */
  #pending: readonly StoredCookie[];

  constructor(private readonly restored: readonly StoredCookie[] = []) {
    this.#pending = restored;
  }

  async #open(): Promise<CookieJar> {
    if (this.#jar && this.#pending.length === 0) return this.#jar;
    const { Cookie, CookieJar } = await import('tough-cookie');
    // Accepting every domain is what lets `Domain=localhost` work, as it does in both applications.
    this.#jar ??= new CookieJar(undefined, { looseMode: true, rejectPublicSuffixes: false });
    for (const { name, expires, hostOnly = false, ...attributes } of this.#pending) {
      const cookie = new Cookie({ ...attributes, key: name, hostOnly, ...(expires && { expires: new Date(expires) }) });
      // The store is in memory, and has the cookie when the call returns.
      void this.#jar.store.putCookie(cookie);
    }
    this.#pending = [];
    return this.#jar;
  }

  async #cookiesFor(url: string): Promise<Cookie[]> {
    return this.#jar || this.#pending.length > 0 ? (await this.#open()).getCookiesSync(url) : [];
  }

  all(): StoredCookie[] {
    const inJar = this.#jar?.serializeSync()?.cookies.map(toStored) ?? [];
    return [...keyed([...inJar, ...this.#pending]).values()].filter(isLive);
  }

  put(cookies: readonly StoredCookie[]): void {
    this.#pending = [...this.#pending, ...cookies];
  }

  replace(cookies: readonly StoredCookie[]): void {
    this.#jar = undefined;
    this.#pending = cookies;
  }

  /** Adds those that the jar does not have under the same domain, path and name. */
  putMissing(cookies: readonly StoredCookie[]): void {
    const own = keyed(this.all());
    this.put([...keyed(cookies.filter(isLive))].flatMap(([key, cookie]) => (own.has(key) ? [] : cookie)));
  }

  /** `latest` with the cookies that were set or removed since this jar was restored. */
  mergeInto(latest: readonly StoredCookie[]): StoredCookie[] {
    const [before, now, merged] = [keyed(this.restored), keyed(this.all()), keyed(latest)];
    const content = (cookie?: StoredCookie) => JSON.stringify([cookie?.value, cookie?.expires]);
    for (const [key, cookie] of before) {
      if (!now.has(key) && content(merged.get(key)) === content(cookie)) merged.delete(key);
    }
    for (const [key, cookie] of now) if (content(before.get(key)) !== content(cookie)) merged.set(key, cookie);
    return [...merged.values()].filter(isLive);
  }

  async store(url: string, headers: Header[]): Promise<void> {
    for (const [name, value] of headers) {
      if (name.toLowerCase() === 'set-cookie') (await this.#open()).setCookieSync(value, url, { ignoreError: true });
    }
  }

  /** Adds the jar's cookies to the message's own, which win by name. */
  async addTo(message: Message): Promise<void> {
    const stored = await this.#cookiesFor(message.target.href);
    if (stored.length === 0) return;
    const own = message.headers.flatMap(([name, value]) =>
      name.toLowerCase() === 'cookie' ? value.split(/;\s*/) : [],
    );
    const taken = new Set(own.map((pair) => splitOnce(pair, '=')[0]));
    const added = stored.filter(({ key }) => !taken.has(key)).map((cookie) => cookie.cookieString());
    setHeader(message, 'Cookie', [...own.filter(Boolean), ...added].join('; '));
  }

  async list(url: string): Promise<ScriptCookie[]> {
    return (await this.#cookiesFor(cookieUrl(url))).map(forScript);
  }

  async set(url: string, { name, expires, hostOnly, ...attributes }: ScriptCookie): Promise<void> {
    const { Cookie } = await import('tough-cookie');
    const cookie = new Cookie({ ...attributes, key: name, ...(expires && { expires: new Date(expires) }) });
    if (hostOnly) cookie.domain = null;
    await (await this.#open()).setCookie(cookie, cookieUrl(url)).catch((error: Error) => {
      throw new PosternError('invalid_cookie', error.message);
    });
  }

  async clear(): Promise<void> {
    this.#pending = [];
    await this.#jar?.removeAllCookies();
  }

  async remove(url: string, name?: string): Promise<void> {
    for (const { domain, path, key } of await this.#cookiesFor(cookieUrl(url))) {
      if (name === undefined || key === name) await this.#jar?.store.removeCookie(domain, path, key);
    }
  }
}

/** Scripts often give just a domain. */
function cookieUrl(url: string): string {
  const whole = url.includes('://') ? url : `http://${url}`;
  if (URL.canParse(whole)) return whole;
  throw new PosternError('invalid_url', 'The cookie jar needs a valid URL or domain.');
}

/** The latest time that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

function toStored(cookie: SerializedCookie): StoredCookie {
  const {
    key = '',
    value = '',
    domain,
    path,
    maxAge,
    lastAccessed,
    expires,
    httpOnly,
    secure,
    hostOnly,
    sameSite,
  } = cookie;
  // Max-Age beats Expires (RFC 6265, 5.3).
  const end =
    maxAge === undefined ? Date.parse(String(expires)) : Date.parse(String(lastAccessed)) + Number(maxAge) * 1000;
  return {
    name: key,
    value,
    domain: String(domain),
    path: String(path),
    ...(end < END_OF_TIME && { expires: new Date(Math.max(end, 0)).toISOString() }),
    ...(httpOnly === true && { httpOnly }),
    ...(secure === true && { secure }),
    ...(hostOnly === true && { hostOnly }),
    ...(typeof sameSite === 'string' && { sameSite }),
  };
}

function forScript(cookie: Cookie): ScriptCookie {
  return {
    name: cookie.key,
    value: headerText(cookie.value),
    domain: cookie.domain ?? undefined,
    path: cookie.path ?? undefined,
    expires: cookie.expires instanceof Date ? cookie.expires.toISOString() : undefined,
    maxAge: typeof cookie.maxAge === 'number' ? cookie.maxAge : undefined,
    httpOnly: cookie.httpOnly,
    secure: cookie.secure,
    hostOnly: cookie.hostOnly ?? undefined,
    sameSite: cookie.sameSite,
  };
}
