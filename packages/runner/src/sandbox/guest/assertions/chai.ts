import './config';
import chai from 'chai';
import { installShortcuts } from './shortcuts';

export { chai };

/** Chai's `Assertion` from the inside, as plugins see it. */
export interface Assertion extends Chai.AssertionStatic {
  __flags: Record<string, unknown>;
}

export const deepEqual = Reflect.get(chai.util, 'eql') as (a: unknown, b: unknown) => boolean;

const prototype = chai.Assertion.prototype as unknown as Assertion;
const CHAIN_WORDS = 'to be been is and has have with that which at of same but does still also'.split(' ');
const CALLABLE_WORDS = 'ok true false null undefined NaN exist exists empty finite'.split(' ');
/** What other code looks for on any object. */
const PROBED = ['then', 'catch', 'inspect', 'toJSON'];

// Only a word that Chai does not have gets this far up the prototype chain.
function rejectUnknownWords(base: object, prefix: string): object {
  return new Proxy(base, {
    get(target, word, receiver) {
      if (typeof word === 'symbol' || word in target || PROBED.includes(word))
        return Reflect.get(target, word, receiver);
      throw new Error(`Invalid Chai property: ${prefix}${word}`);
    },
  });
}

/** To be called again after adding methods. */
export function guardMethods(): void {
  const owners = [prototype, Object.getPrototypeOf(chai.expect(undefined))];
  for (const [name, { value }] of owners.flatMap((owner) => Object.entries(Object.getOwnPropertyDescriptors(owner)))) {
    if (typeof value === 'function' && name !== 'constructor') {
      Object.setPrototypeOf(value, rejectUnknownWords(Function.prototype, `${name}.`));
    }
  }
}

/** Lets a word that asserts as a property be called too: `.exist` and `.exist()` are the same. */
export function allowCall(word: string): void {
  const assert = Object.getOwnPropertyDescriptor(prototype, word)?.get as () => Assertion;
  Object.defineProperty(prototype, word, {
    get() {
      const next = assert.call(this);
      return Object.setPrototypeOf(() => next, next);
    },
  });
}

Object.defineProperty(prototype, '__flags', { value: undefined, writable: true });
Object.setPrototypeOf(prototype, rejectUnknownWords(Object.create(Object.prototype), ''));

// Every word makes a new assertion, so this is worth doing in one step rather than Chai's five.
function FastAssertion(this: Assertion, object: unknown, message?: string, ssfi?: unknown, lockSsfi?: boolean) {
  this.__flags = { __proto__: null, ssfi, lockSsfi, object, message, eql: deepEqual };
}
Object.setPrototypeOf(FastAssertion, chai.Assertion).prototype = prototype;
Object.assign(chai, { Assertion: FastAssertion });

// The words that only join others are most of any assertion, and Chai's general way to add a word is slow.
function copy(this: Assertion): Assertion {
  const next = Object.create(prototype);
  next.__flags = Object.assign(Object.create(null), this.__flags);
  return next;
}
for (const word of CHAIN_WORDS) Object.defineProperty(prototype, word, { get: copy });
for (const word of CALLABLE_WORDS) allowCall(word);

export const addShortcut = installShortcuts(chai, CHAIN_WORDS);

// Chai shortens long texts in its messages, and the start of a secret could no longer be recognised.
const { getMessage } = chai.util;
chai.util.getMessage = (...args: unknown[]) =>
  Reflect.apply(getMessage, undefined, args).replace(/'(?:[^'\\]|\\.)*…'/g, "'…'");
