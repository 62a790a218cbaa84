// The library's own versions of these give wrong answers without a word: `sort` puts 10 before 9, `max_by` finds no
// date, `contains` finds no object, and `replace` reads `$&` in its replacement.
import { isDeepStrictEqual } from 'node:util';
import {
  type InputSignature,
  type JSONValue,
  registerFunction,
  TreeInterpreter,
  TYPE_ANY,
  TYPE_ARRAY,
  TYPE_EXPREF,
  TYPE_NUMBER,
  TYPE_OBJECT,
  TYPE_STRING,
} from '@jmespath-community/jmespath';
import type { Expression } from '../messages';
import { numberOf, stringify } from './json';
import { spendOnText } from './meter';
import { compare } from './order';

type Key = (item: JSONValue) => unknown;

const itself: Key = (item) => item;
const keyOf =
  (expression: Expression): Key =>
  (item) =>
    TreeInterpreter.visit(expression, item);

/** The items with their keys, which must be all numbers or all texts. */
function keyed(name: string, items: JSONValue[], key: Key) {
  const pairs = items.map((item) => ({ item, key: key(item) }));
  const kindOf = (value: unknown) => (numberOf(value) === undefined ? typeof value : 'number');
  const kinds = new Set(pairs.map((pair) => kindOf(pair.key)));
  if (kinds.size <= 1 && !kinds.has('object') && !kinds.has('boolean')) return pairs;
  throw new Error(`${name}() needs all numbers or all texts. Leave the others out first, as [?key != \`null\`] does`);
}

const sorted = (name: string, items: JSONValue[], key: Key) =>
  keyed(name, items, key)
    .sort((a, b) => compare(a.key, b.key) ?? 0)
    .map(({ item }) => item);

function extreme(name: string, items: JSONValue[], key: Key): JSONValue {
  const [first, ...others] = keyed(name, items, key);
  const better = name.startsWith('max') ? 1 : -1;
  return first
    ? others.reduce((best, next) => (compare(next.key, best.key) === better ? next : best), first).item
    : null;
}

function define<Args>(name: string, types: InputSignature['types'][], run: (args: Args) => JSONValue, optional = 0) {
  const signature = types.map((each, index) => ({ types: each, optional: index >= types.length - optional }));
  registerFunction(name, (args) => run(args as Args), signature, { override: true });
}

export function correctFunctions(): void {
  type ByKey = [JSONValue[], Expression];
  define<[JSONValue[]]>('sort', [[TYPE_ARRAY]], ([items]) => sorted('sort', items, itself));
  define<ByKey>('sort_by', [[TYPE_ARRAY], [TYPE_EXPREF]], ([items, key]) => sorted('sort_by', items, keyOf(key)));
  for (const name of ['max', 'min']) {
    define<[JSONValue[]]>(name, [[TYPE_ARRAY]], ([items]) => extreme(name, items, itself));
    define<ByKey>(`${name}_by`, [[TYPE_ARRAY], [TYPE_EXPREF]], ([items, key]) =>
      extreme(`${name}_by`, items, keyOf(key)),
    );
  }
  define<[string | JSONValue[], JSONValue]>('contains', [[TYPE_STRING, TYPE_ARRAY], [TYPE_ANY]], ([subject, part]) =>
    typeof subject === 'string'
      ? typeof part === 'string' && subject.includes(part)
      : subject.some((item) => item === part || (typeof item === 'object' && isDeepStrictEqual(item, part))));
  define<[string | object]>('length', [[TYPE_STRING, TYPE_ARRAY, TYPE_OBJECT]], ([value]) => {
    if (typeof value !== 'string') return (Array.isArray(value) ? value : Object.keys(value)).length;
    let count = 0;
    for (const _character of value) count++;
    return count;
  });
  define<[string, string, string, number?]>(
    'replace',
    [[TYPE_STRING], [TYPE_STRING], [TYPE_STRING], [TYPE_NUMBER]],
    ([text, part, by, count = Number.POSITIVE_INFINITY]) => {
      let left = count;
      return text.replaceAll(part, (found) => (left-- > 0 ? by : found));
    },
    1,
  );
  define<[JSONValue]>('to_string', [[TYPE_ANY]], ([value]) => {
    if (typeof value === 'string' && numberOf(value) === undefined) return value;
    spendOnText(value);
    return stringify(value);
  });
}
