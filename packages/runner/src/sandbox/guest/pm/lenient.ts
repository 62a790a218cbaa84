// EasyPostman's reading of Chai's words.

import { type Assertion, allowCall, chai, deepEqual } from '../assertions/chai';
import { Response } from './response';

const { Assertion: words, util } = chai;

type Word = (this: Assertion, ...args: unknown[]) => unknown;
/** Changes the assertion or the arguments before Chai sees them. With no arguments to give, it has asserted by itself. */
type Adapter = (assertion: Assertion, args: unknown[]) => unknown[] | undefined;

const isRecord = (value: unknown): value is object => Object.prototype.toString.call(value) === '[object Object]';
/** A long integer of a response is a `Number` object. */
const unboxed = (value: unknown) => (value instanceof Number ? value.valueOf() : value);
const numeric = (value: unknown) =>
  typeof value === 'string' && value.trim() && !Number.isNaN(+value) ? +value : unboxed(value);

const withFlag =
  (flag: string): Adapter =>
  (assertion, args) => {
    assertion.__flags[flag] = true;
    return args;
  };

const equal: Adapter = (assertion, [expected, ...rest]) => {
  if (assertion._obj instanceof Number || expected instanceof Number) {
    // Two long integers, or one and its text, are compared by their digits.
    const compared = typeof assertion._obj === 'number' || typeof expected === 'number' ? unboxed : String;
    assertion._obj = compared(assertion._obj);
    return [compared(expected), ...rest];
  }
  const bothMissing = (expected ?? assertion._obj ?? null) === null;
  return withFlag('deep')(assertion, [bothMissing ? assertion._obj : expected, ...rest]);
};

const compare: Adapter = (assertion, args) => {
  if (!assertion.__flags.doLength) assertion._obj = numeric(assertion._obj);
  return args.map(numeric);
};

const include: Adapter = (assertion, args) => {
  const subject = assertion._obj;
  const [wanted] = args;
  const isValue = isRecord(subject) && Object.values(subject).some((value) => deepEqual(value, wanted));
  if (!isRecord(subject) || (isRecord(wanted) && !isValue)) return withFlag('deep')(assertion, args);
  const claim = (to: string) => `expected #{this} ${to} include #{exp}`;
  assertion.assert(isValue || Object.hasOwn(subject, String(wanted)), claim('to'), claim('to not'), wanted);
  return undefined;
};

const property: Adapter = (assertion, args) => {
  const flags = assertion.__flags;
  const [name] = args;
  flags.deep = true;
  flags.own = false;
  flags.nested = typeof name === 'string' && !(name in Object(assertion._obj)) && /[.[]/.test(name);
  return args;
};

const length: Adapter = (assertion, args) => {
  if (isRecord(assertion._obj) && !('length' in assertion._obj)) assertion._obj = Object.keys(assertion._obj);
  return args;
};

const METHODS: [names: string, adapter: Adapter][] = [
  ['equal equals eq eql eqls', equal],
  ['above below least most within closeTo', compare],
  ['property', property],
  ['keys', withFlag('contains')],
  ['members oneOf', withFlag('deep')],
  ['match', (_, [pattern, ...rest]) => [new RegExp(pattern as string), ...rest]],
];
const CHAINABLE_METHODS: typeof METHODS = [
  ['include includes contain contains', include],
  ['length lengthOf', length],
];

function adapted(adapter: Adapter) {
  return (original: Word): Word =>
    function (...given) {
      const args = adapter(this, given);
      return args && original.apply(this, args);
    };
}

/** `[]` and `{}` are not ok, and `null` is empty. */
function adaptProperty(name: string, substitute: (subject: unknown) => unknown): void {
  const prototype = words.prototype;
  const original = Object.getOwnPropertyDescriptor(prototype, name)?.get as () => unknown;
  words.addProperty(name, function (this: unknown) {
    const probe = new words(undefined);
    util.transferFlags(this as Chai.Assertion, probe);
    util.flag(probe, 'object', substitute((this as Assertion)._obj));
    original.call(probe);
  });
  allowCall(name);
}

export function beLenient(): void {
  for (const [names, adapter] of METHODS) {
    for (const name of names.split(' ')) words.overwriteMethod(name, adapted(adapter) as never);
  }
  for (const [names, adapter] of CHAINABLE_METHODS) {
    for (const name of names.split(' ')) {
      words.overwriteChainableMethod(name, adapted(adapter) as never, ((chain: Word) => chain) as never);
    }
  }
  const isEmptyContainer = (subject: unknown) =>
    (Array.isArray(subject) || (isRecord(subject) && !(subject instanceof Response))) &&
    Object.keys(subject).length === 0;
  adaptProperty('ok', (subject) => (isEmptyContainer(subject) ? false : subject));
  adaptProperty('empty', (subject) => subject ?? '');
}
