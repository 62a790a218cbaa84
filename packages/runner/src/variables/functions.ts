import { createHash, randomInt, randomUUID } from 'node:crypto';
import dayjs, { type Dayjs, type ManipulateType } from 'dayjs';
import utc from 'dayjs/plugin/utc.js';

dayjs.extend(utc);

/** Gives `undefined` for arguments that it cannot use, and the placeholder then stays unresolved. */
type VariableFunction = (...parameters: string[]) => string | number | undefined;

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const DIGITS = '0123456789';
const MAX_RANDOM_LENGTH = 65_536;
const ARGUMENT = /"([^"]*)"|'([^']*)'|[^\s,]+/g;

/** From `min` up to but not including `max`. One argument is the maximum. */
function between(parameters: string[]): number | undefined {
  const [min = 0, max = 1000] = (parameters.length === 1 ? ['0', ...parameters] : parameters).map(Number);
  return min <= max && Number.isFinite(max - min) ? min + Math.random() * (max - min) : undefined;
}

function integer(...parameters: string[]): number | undefined {
  const value = between(parameters);
  return value && Math.floor(value);
}

const randomText =
  (alphabet: string) =>
  (length = '10') =>
    Number(length) <= MAX_RANDOM_LENGTH
      ? Array.from({ length: Number(length) }, () => alphabet[randomInt(alphabet.length)]).join('')
      : undefined;

/** Now, moved by an offset such as `-3 d`. */
function moment(now: Dayjs, [amount, unit = '']: string[]): Dayjs | undefined {
  if (amount === undefined) return now;
  const moved = /^(ms|[smhdwMy])$/.test(unit) ? now.add(Number(amount), unit as ManipulateType) : undefined;
  return moved?.isValid() ? moved : undefined;
}

/** The letters of .NET, Java and Unicode, as Day.js writes them. */
const DAYJS_TOKENS: Record<string, string> = {
  ...{ yyyy: 'YYYY', yy: 'YY', dd: 'DD', d: 'D', EEEE: 'dddd', EEE: 'ddd' },
  ...{ fff: 'SSS', tt: 'A', zzz: 'Z', xxx: 'Z', XXX: 'Z', K: 'Z', Z: '[Z]' },
};

function toDayjsFormat(format: string): string {
  if (/YY|D/.test(format)) return format;
  return format.replace(/'([^']*)'|([a-zA-Z])\2*/g, (token, quoted?: string) =>
    quoted === undefined ? (DAYJS_TOKENS[token] ?? token) : `[${quoted}]`,
  );
}

const dateTime =
  (now: () => Dayjs, named: Record<string, (date: Dayjs) => string>): VariableFunction =>
  (format = 'iso8601', ...offset) => {
    const date = moment(now(), offset);
    return date && (Object.hasOwn(named, format) ? named[format]?.(date) : date.format(toDayjsFormat(format)));
  };

const BASE64_FORMS = new Map<string, [encoded: BufferEncoding, plain: BufferEncoding]>([
  ['normal', ['base64', 'utf8']],
  ['url', ['base64url', 'utf8']],
  ['hex', ['base64', 'hex']],
]);

const FUNCTIONS: Record<string, VariableFunction> = {
  $uuid: () => randomUUID(),
  '$random.uuid': () => randomUUID(),
  $randomInt: integer,
  '$random.integer': integer,
  '$random.float': (...parameters) => between(parameters),
  '$random.alphabetic': randomText(LETTERS),
  '$random.alphanumeric': randomText(`${LETTERS}${DIGITS}_`),
  '$random.hexadecimal': randomText(`${DIGITS}abcdef`),
  '$random.email': () => `${randomText(LETTERS.toLowerCase())()}@example.com`,
  $timestamp: (...offset) => moment(dayjs.utc(), offset)?.unix(),
  $timestampMs: (...offset) => moment(dayjs.utc(), offset)?.valueOf(),
  $datetime: dateTime(() => dayjs.utc(), {
    iso8601: (date) => date.toISOString(),
    rfc1123: (date) => date.toDate().toUTCString(),
  }),
  $localDatetime: dateTime(() => dayjs(), {
    iso8601: (date) => date.format(),
    rfc1123: (date) => date.format('ddd, DD MMM YYYY HH:mm:ss ZZ'),
  }),
  $base64: (action, form = '', text = '') => {
    const [encoded, plain] = BASE64_FORMS.get(form) ?? [];
    if (action === 'encode') return encoded && Buffer.from(text, plain).toString(encoded);
    return action === 'decode' ? encoded && Buffer.from(text, encoded).toString(plain) : undefined;
  },
  $upper: (text = '') => text.toUpperCase(),
  $lower: (text = '') => text.toLowerCase(),
  $capitalize: (text = '') => capitalised(text.toLowerCase()),
  $trim: (text = '') => text.trim(),
  $hash: (algorithm = '', encoding, text = '') =>
    /^(md5|sha(1|256|384|512))$/.test(algorithm) && (encoding === 'hex' || encoding === 'base64')
      ? createHash(algorithm).update(text).digest(encoding)
      : undefined,
};

/** Where Java's Faker has another word than Postman. */
const FAKER_WORDS = new Map(
  Object.entries({
    'name.name': 'FullName',
    'name.username': 'UserName',
    'name.title': 'JobTitle',
    'internet.emailAddress': 'Email',
    'internet.safeEmailAddress': 'ExampleEmail',
    'internet.ipV4Address': 'IP',
    'internet.ipV6Address': 'IPV6',
    'internet.macAddress': 'MACAddress',
    'internet.uuid': 'UUID',
    'address.cityName': 'City',
    'address.fullAddress': 'StreetAddress',
    'phoneNumber.cellPhone': 'PhoneNumber',
    'finance.iban': 'BankAccountIban',
    'finance.bic': 'BankAccountBic',
    'color.name': 'Color',
    'bool.bool': 'Boolean',
  }),
);

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

/** What Postman may call JetBrains' `$random.address.city`, likeliest first. */
export function fakerNames(call: string): string[] {
  const [, group, member] = /^\$random\.(\w+)\.(\w+)(?:\(\))?$/.exec(call) ?? [];
  if (!group || !member) return [];
  const word = FAKER_WORDS.get(`${group}.${member}`);
  return (word ? [word] : [capitalised(group) + capitalised(member), capitalised(member)]).map(
    (each) => `$random${each}`,
  );
}

/**
 * The value of `$name a "b c"` or `$name(a, b)`. An argument `%other` is the text of the variable `other`, which
 * `variable` gives.
 */
export function callFunction(call: string, variable: (name: string) => string | undefined): string | undefined {
  const [, name = '', list = ''] = /^(\$[\w.]+)(\s.*|\(.*\))?$/s.exec(call) ?? [];
  if (!Object.hasOwn(FUNCTIONS, name)) return undefined;
  const written = (list.startsWith('(') ? list.slice(1, -1) : list).matchAll(ARGUMENT);
  const parameters = Array.from(written, ([word, double, single]) =>
    word.startsWith('%') ? variable(word.slice(1)) : (double ?? single ?? word),
  );
  return parameters.every((value) => value !== undefined) ? FUNCTIONS[name]?.(...parameters)?.toString() : undefined;
}
