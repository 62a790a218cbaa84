import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import type { Dialect } from '../model/dialect';

export type Generators = Record<string, () => string | number | boolean>;

const LOWER = 'abcdefghijklmnopqrstuvwxyz0123456789';
const ALPHANUMERIC = `ABCDEFGHIJKLMNOPQRSTUVWXYZ${LOWER}`;
const DAY_MS = 86_400_000;

const pick = (items: ArrayLike<string>) => items[randomInt(items.length)] ?? '';
const oneOf = (list: string) => () => pick(list.split('|'));
const text = (alphabet: string, length: number) => Array.from({ length }, () => pick(alphabet)).join('');
const digits = (length: number) => text('0123456789', length);
const firstName = oneOf('Alex|Casey|Dana|Jamie|Jordan|Morgan|Robin|Sam|Taylor');
const lastName = oneOf('Baker|Carter|Ellis|Foster|Hayes|Morris|Parker|Reed|Turner');

/** ISO 8601 with the local offset. */
function localTime(date: Date): string {
  const minutes = -date.getTimezoneOffset();
  const offset = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
  const clock = new Date(date.getTime() + minutes * 60_000).toISOString();
  return minutes === 0 ? clock : `${clock.slice(0, -1)}${minutes < 0 ? '-' : '+'}${offset}`;
}

/** The commonest ones, which are not worth loading Faker for. */
const COMMON: Generators = {
  $guid: () => randomUUID(),
  $randomUUID: () => randomUUID(),
  $timestamp: () => Math.floor(Date.now() / 1000),
  $isoTimestamp: () => new Date().toISOString(),
  $randomInt: () => randomInt(1001),
  $randomBoolean: () => randomInt(2) === 1,
};

const BASIC: Generators = {
  ...COMMON,
  $uuid: () => randomUUID(),
  $isoTimestamp: () => localTime(new Date()),
  $randomTF: oneOf('T|F'),
  $randomAlphaNumeric: () => text(ALPHANUMERIC, 10),
  $randomIP: () => randomBytes(4).join('.'),
  $randomColor: () => `#${randomBytes(3).toString('hex')}`,
  $randomEmail: () => `${text(LOWER, 8)}@example.com`,
  $randomUrl: () => `https://example${randomInt(100)}.com/${text(LOWER, 8)}`,
  $randomFirstName: firstName,
  $randomLastName: lastName,
  $randomFullName: () => `${firstName()} ${lastName()}`,
  $randomCity: oneOf('Berlin|Cairo|Lisbon|London|Osaka|Seattle|Sydney|Toronto'),
  $randomCountry: oneOf('Australia|Brazil|Canada|France|India|Japan|Kenya|Norway'),
  $randomUserAgent: () =>
    `Mozilla/5.0 (${oneOf('Windows NT 10.0; Win64; x64|X11; Linux x86_64')()}; rv:128.0) Gecko/20100101 Firefox/128.0`,
  $randomDate: () => localTime(new Date(Date.now() - randomInt(365) * DAY_MS)).slice(0, 10),
  $randomTime: () => new Date(randomInt(DAY_MS)).toISOString().slice(11, 19),
  $randomPhoneNumber: () => `+1-${randomInt(200, 1000)}-${digits(3)}-${digits(4)}`,
  $randomMD5: () => randomBytes(16).toString('hex'),
  $randomBase64: () => btoa(text(ALPHANUMERIC, 12)),
};

type DynamicSyntax = Pick<Dialect, 'dynamicVariables' | 'dynamicArguments'>;

const generators: Record<Dialect['dynamicVariables'], Generators> = { basic: BASIC, faker: COMMON };
let functions: typeof import('./functions') | undefined;

/**
 * A fresh value of `$guid` and the like. Faker's, and those with arguments, are unknown until `loadDynamicVariables`
 * has run. `variable` gives the text of a variable that is an argument.
 */
export function dynamicValue(
  name: string,
  syntax: DynamicSyntax,
  variable: (name: string) => string | undefined = () => undefined,
): string | undefined {
  const call = syntax.dynamicArguments ? name.trim() : name;
  if (syntax.dynamicArguments && call.startsWith('%')) {
    const text = variable(call.slice(1));
    return text && encodeURIComponent(Buffer.from(text).toString());
  }
  if (!call.startsWith('$')) return undefined;
  const own = generators[syntax.dynamicVariables];
  if (own[call] || !syntax.dynamicArguments) return own[call]?.().toString();
  const alias = functions?.fakerNames(call).find((each) => own[each]);
  return alias ? own[alias]?.().toString() : functions?.callFunction(call, variable);
}

/** Loads what these names may need. Says whether it is worth trying them again. */
export async function loadDynamicVariables(names: Iterable<string>, syntax: DynamicSyntax): Promise<boolean> {
  const calls = [...names].map((name) => name.trim()).filter((name) => name.startsWith('$'));
  const needsFunctions = Boolean(syntax.dynamicArguments) && calls.length > 0;
  const needsFaker = syntax.dynamicVariables === 'faker' && calls.some((name) => /^\$random(\w+$|\.\w+\.)/.test(name));
  if (needsFunctions) functions ??= await import('./functions');
  if (needsFaker && generators.faker === COMMON) generators.faker = { ...(await import('./faker')).FAKER, ...COMMON };
  return needsFunctions || needsFaker;
}
