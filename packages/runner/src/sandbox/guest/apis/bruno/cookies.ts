import type { ScriptCookie } from '../../../contract';
import { call } from '../../bridge';
import { EntryList } from './lists';
import { currentRequest } from './request';
import { interpolate } from './variables';

type Cookie = Omit<ScriptCookie, 'name' | 'expires'> & { key: string; expires?: string | number | Date };
type Callback = (error: unknown, result?: unknown) => unknown;

function list(url: string): Cookie[] {
  return call('cookies', interpolate(url)).map(({ name, ...rest }) => ({ key: name, ...rest }));
}

function set(url: string, { key, value, expires, domain, path, maxAge, httpOnly, secure, sameSite }: Cookie): void {
  if (!key) throw new TypeError('A cookie needs a key.');
  const until = expires && expires !== 'Infinity' ? new Date(expires).toISOString() : undefined;
  const attributes = { domain, path, maxAge, httpOnly, secure, sameSite, expires: until };
  call('setCookie', interpolate(url), { name: key, value: String(value ?? ''), ...attributes });
}

const remove = (url: string, name: string | null = null) => call('removeCookie', interpolate(url), name);

/** The work is done at once. Its result goes to a callback in the last place, or else into a promise. */
function answering<Args extends unknown[]>(work: (...args: Args) => unknown) {
  return async (...args: unknown[]) => {
    const callback = typeof args.at(-1) === 'function' ? (args.pop() as Callback) : undefined;
    let result: unknown;
    try {
      result = work(...(args as Args));
    } catch (error) {
      if (callback) return callback(error, null);
      throw error;
    }
    return callback ? callback(null, result) : result;
  };
}

const jar = {
  getCookies: answering(list),
  getCookie: answering((url: string, name: string) => list(url).findLast(({ key }) => key === name) ?? null),
  hasCookie: answering((url: string, name: string) => list(url).some(({ key }) => key === name)),
  setCookie: answering((url: string, cookie: string | Cookie, value: string) =>
    set(url, typeof cookie === 'string' ? { key: cookie, value } : cookie),
  ),
  setCookies: answering((url: string, cookies: Cookie[]) => {
    for (const cookie of cookies) set(url, cookie);
  }),
  deleteCookie: answering((url: string, name: string) => remove(url, String(name))),
  deleteCookies: answering((url: string) => remove(url)),
  clear: answering(() => call('clearCookies')),
};

const ownUrl = () => currentRequest().url;

/** `bru.cookies`: those of the request's own URL. */
class CookieList extends EntryList<Cookie> {
  jar = () => jar;
  add = answering((cookie: Cookie) => set(ownUrl(), cookie));
  upsert = this.add;
  remove = answering((name: string) => remove(ownUrl(), String(name)));
  delete = this.remove;
  clear = answering(() => remove(ownUrl()));

  override toString(): string {
    return this.map(({ key, value }) => `${key}=${value}`).join('; ');
  }
}

export const cookies = new CookieList(() => list(ownUrl()));
