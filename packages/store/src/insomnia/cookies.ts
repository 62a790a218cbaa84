import type { StoredCookie, Variable } from '@postern/runner/model';
import { asText } from '../files/values';
import { fieldsIn, type Resource } from './resources';

/** A shorter value, such as `dark`, is an ordinary word elsewhere. */
const MIN_SECRET_LENGTH = 8;

/** The cookies of a workspace's jar. One whose value is a template is left out, with a warning. */
export function readCookies({ children }: Resource, warn: (message: string) => void): StoredCookie[] {
  const saved = children.flatMap(({ type, fields }) => (type === 'cookie_jar' ? [fields.cookies].flat() : []));
  return saved.map(fieldsIn).flatMap((cookie): StoredCookie[] => {
    const [name, value, domain, path] = [cookie.key, cookie.value, cookie.domain, cookie.path].map(asText);
    if (!name || !domain) return [];
    if (/\{[{%]/.test(`${name}${value}${domain}`)) {
      warn('a saved cookie that holds a variable or a tag is left out. Send it in a Cookie header.');
      return [];
    }
    const end = new Date(typeof cookie.expires === 'number' ? cookie.expires : (asText(cookie.expires) ?? ''));
    return [
      {
        name,
        value: value ?? '',
        domain: domain.toLowerCase().replace(/^\./, ''),
        path: path || '/',
        ...(end.getTime() >= 0 && { expires: end.toISOString() }),
        secure: cookie.secure === true,
        httpOnly: cookie.httpOnly === true,
        hostOnly: cookie.hostOnly === true,
      },
    ];
  });
}

export const cookieValues = (cookies: StoredCookie[]): Variable[] =>
  cookies.map(({ name, value }) => ({ key: name, value, secret: value.length >= MIN_SECRET_LENGTH }));
