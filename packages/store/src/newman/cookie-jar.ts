import { PosternError, type StoredCookie } from '@postern/runner/model';
import * as z from 'zod';
import { flag, keyword, listOf, optionalText, readFields, text } from '../files/fields';
import { given, givenText, type Source, type SourceOptions } from '../files/given';
import { parseJsonOrYaml } from '../files/json-or-yaml';
import { isRecord } from '../files/values';

/** The latest time that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

/** A date, its milliseconds, or `Infinity`. */
const timeOf = (date = '') => Number(date) || Date.parse(date);

const cookie = z.object({
  key: text,
  value: text,
  domain: keyword.refine(Boolean, 'expected the host that the cookie is for'),
  path: text,
  expires: optionalText.refine((date) => !date || !Number.isNaN(timeOf(date)), 'expected a date'),
  maxAge: optionalText,
  creation: optionalText,
  httpOnly: flag,
  secure: flag,
  hostOnly: flag,
  sameSite: optionalText,
});

/** tough-cookie's JSON, which is what newman reads and writes. */
export async function readJar(source: Source, options: SourceOptions): Promise<StoredCookie[]> {
  const file = given(source, options, 'cookie jar');
  const content = await parseJsonOrYaml(await givenText(file, options), file.label);
  if (!isRecord(content) || !('cookies' in content)) {
    throw new PosternError(
      'invalid_file',
      `${file.label} is not a cookie jar: it has no "cookies". Write one with ‹exportCookieJar›.`,
    );
  }
  return readFields(z.object({ cookies: listOf(cookie) }), content, file.label).cookies.map(toStored);
}

function toStored({ key, domain, path, expires, maxAge, creation, ...same }: z.output<typeof cookie>): StoredCookie {
  // Max-Age beats Expires (RFC 6265, 5.3).
  const end = maxAge ? (Date.parse(creation ?? '') || Date.now()) + Number(maxAge) * 1000 : timeOf(expires);
  return {
    ...same,
    name: key,
    domain: domain.replace(/^\./, ''),
    path: path || '/',
    ...(end < END_OF_TIME && { expires: new Date(Math.max(end, 0)).toISOString() }),
  };
}

export function jarContent(cookies: StoredCookie[]) {
  const creation = new Date().toISOString();
  return {
    version: 'tough-cookie@4.1.3',
    storeType: 'MemoryCookieStore',
    rejectPublicSuffixes: true,
    cookies: cookies.map(({ name, ...same }) => ({ key: name, ...same, creation })),
  };
}
