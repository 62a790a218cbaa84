import { stringify } from '../../bridge';
import { jsonOrText, phaseResponse, type ResponseReader } from '../../http/response';
import { runTest } from '../../tests';
import { hash } from './crypto';
import { jsonPath, xpath } from './queries';
import { currentResponse, headerValues } from './response';
import { substituted } from './variables';

const textOf = (value: unknown) => (typeof value === 'object' ? stringify(value) : String(value));

const SUBJECTS: Record<string, (response: ResponseReader, argument: string) => unknown> = {
  status: ({ code }) => code,
  duration: ({ time }) => time,
  header(response, name) {
    const values = headerValues(response, name);
    return values.length > 0 ? values.join(', ') : undefined;
  },
  body: (response, path) => (path ? jsonPath(currentResponse()?.parsedBody, path) : response.text()),
  xpath: (response, path) => xpath(response.text(), path),
};

type Condition = (actual: unknown, expected: string) => boolean;

/** The expected text is read as a value of the actual one's type. */
const equals: Condition = (actual, expected) => {
  if (typeof actual === 'number') return expected !== '' && actual === Number(expected);
  if (textOf(actual) === expected) return true;
  const [left, right] = [typeof actual === 'string' ? jsonOrText(actual) : actual, jsonOrText(expected)];
  return typeof left === 'object' && stringify(left) === stringify(right);
};
const differs: Condition = (actual, expected) => !equals(actual, expected);
const exists: Condition = (actual) => Boolean(actual);
const onText =
  (holds: (text: string, expected: string) => boolean): Condition =>
  (actual, expected) =>
    actual !== undefined && actual !== null && holds(textOf(actual), expected);
const includes: Condition = (actual, expected) =>
  Array.isArray(actual)
    ? actual.some((item) => equals(item, expected))
    : onText((a, b) => a.includes(b))(actual, expected);
const hasDigest = (name: string) =>
  onText((text, expected) => hash(name).updateWithText(text).digest().toBase64() === expected);

const CONDITIONS: Record<string, Condition> = {
  ...{ '==': equals, '===': equals, equals, '!=': differs, '!==': differs },
  ...{ exists, isTrue: exists, includes, contains: includes },
  ...{ md5: hasDigest('md5'), sha256: hasDigest('sha256'), sha512: hasDigest('sha512') },
  '<': onText((text, expected) => Number(text) < Number(expected)),
  '<=': onText((text, expected) => Number(text) <= Number(expected)),
  '>': onText((text, expected) => Number(text) > Number(expected)),
  '>=': onText((text, expected) => Number(text) >= Number(expected)),
  startsWith: onText((text, expected) => text.startsWith(expected)),
  endsWith: onText((text, expected) => text.endsWith(expected)),
  matches: onText((text, expected) => new RegExp(expected, 'u').test(text)),
  isFalse: (actual) => !actual,
  isNumber: (actual) => typeof actual === 'number',
  isBoolean: (actual) => typeof actual === 'boolean',
  isString: (actual) => typeof actual === 'string',
  isArray: (actual) => Array.isArray(actual),
};

const MAX_QUOTED = 200;

/** One of httpyac's `??` lines, as a test of that name. For the subject `js`, `argument` gives the value. */
export function assertThat(
  name: string,
  subject: string,
  argument: string | (() => unknown),
  condition: string,
  written: string,
): void {
  runTest(name, () => {
    const response = phaseResponse();
    const actual =
      typeof argument === 'function' ? argument() : response && SUBJECTS[subject]?.(response, substituted(argument));
    const expected = substituted(written);
    if (CONDITIONS[condition]?.(actual, expected)) return;
    // A long value is left out rather than cut, because a cut could split a secret.
    const shown = actual === undefined ? 'missing' : stringify(actual);
    const message = `expected ${name}${shown.length <= MAX_QUOTED ? `, but it is ${shown}` : ''}`;
    const typed = typeof actual === 'string' ? expected : jsonOrText(expected);
    throw Object.assign(new Error(message), written && { actual, expected: typed });
  });
}
