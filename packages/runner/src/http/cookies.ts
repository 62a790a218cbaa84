import type { Cookie, CookieJar } from 'tough-cookie';
import { PosternError } from '../model/error';
import type { Header } from '../model/message';
import type { ScriptCookie } from '../sandbox/contract';
import { type Message, setHeader } from './message';
import { splitOnce } from './target';

/** A cookie jar that loads tough-cookie, and its list of public suffixes, only when the first cookie arrives. */
export class Cookies {
  #jar: CookieJar | undefined;

  async #open(): Promise<CookieJar> {
    if (this.#jar) return this.#jar;
    const { CookieJar } = await import('tough-cookie');
    // Accepting every domain is what lets `Domain=localhost` work, as it does in both applications.
    this.#jar ??= new CookieJar(undefined, { looseMode: true, rejectPublicSuffixes: false });
    return this.#jar;
  }

  async store(url: string, headers: Header[]): Promise<void> {
    for (const [name, value] of headers) {
      if (name.toLowerCase() === 'set-cookie') (await this.#open()).setCookieSync(value, url, { ignoreError: true });
    }
  }

  /** Adds the jar's cookies to the message's own, which win by name. */
  addTo(message: Message): void {
    const stored = this.#jar?.getCookiesSync(message.target.href) ?? [];
    if (stored.length === 0) return;
    const own = message.headers.flatMap(([name, value]) =>
      name.toLowerCase() === 'cookie' ? value.split(/;\s*/) : [],
    );
    const taken = new Set(own.map((pair) => splitOnce(pair, '=')[0]));
    const added = stored.filter(({ key }) => !taken.has(key)).map((cookie) => cookie.cookieString());
    setHeader(message, 'Cookie', [...own.filter(Boolean), ...added].join('; '));
  }

  async list(url: string): Promise<ScriptCookie[]> {
    return (this.#jar?.getCookiesSync(cookieUrl(url)) ?? []).map(forScript);
  }

  async set(url: string, { name, expires, hostOnly, ...attributes }: ScriptCookie): Promise<void> {
    const { Cookie } = await import('tough-cookie');
    const cookie = new Cookie({ ...attributes, key: name, ...(expires && { expires: new Date(expires) }) });
    if (hostOnly) cookie.domain = null;
    await (await this.#open()).setCookie(cookie, cookieUrl(url)).catch((error: Error) => {
      throw new PosternError('invalid_cookie', error.message);
    });
  }

  async remove(url: string, name?: string): Promise<void> {
    for (const { domain, path, key } of this.#jar?.getCookiesSync(cookieUrl(url)) ?? []) {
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

function forScript(cookie: Cookie): ScriptCookie {
  return {
    name: cookie.key,
    value: cookie.value,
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
