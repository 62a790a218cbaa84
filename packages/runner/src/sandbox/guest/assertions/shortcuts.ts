// Chai spends most of an assertion on copying flags. Here the common words pass without any: an assertion stays a
// small record until a word needs Chai itself, as every failure does, and then it becomes an ordinary one.

const NOT = 1;
const DEEP = 2;
const CONTAINS = 4;
const LENGTH = 8;

interface Pending {
  subject: unknown;
  message: unknown;
  /** The flags that are set. */
  marks: number;
}

interface Lazy {
  /** Gone once Chai has asked for the flags. */
  __pending?: Pending;
}

interface Callable {
  __behind: Lazy;
}

/** Whether a word holds, before any `not`. `undefined` leaves that to Chai. */
type Rule = (subject: unknown, first: unknown, second: unknown, marks: number) => boolean | undefined;

const { create, defineProperty, getPrototypeOf, setPrototypeOf } = Object;
const { isArray } = Array;
const lengthOf = (value: unknown) => (typeof value === 'string' || isArray(value) ? value.length : undefined);

const numeric =
  (holds: (subject: number, bound: number) => boolean): Rule =>
  (subject, bound, _, marks) => {
    const measure = marks & LENGTH ? lengthOf(subject) : subject;
    return typeof measure === 'number' && typeof bound === 'number' ? holds(measure, bound) : undefined;
  };

/**
 * Makes `chai.expect` take the shortcuts. A word that a plugin adds or overwrites later loses its shortcut. Gives a
 * function that adds one for a method of one argument.
 */
export function installShortcuts(chai: Chai.ChaiStatic, chainWords: string[]): (word: string, holds: Rule) => void {
  const { util } = chai;
  const words = chai.Assertion.prototype;
  const deepEqual = Reflect.get(util, 'eql') as (a: unknown, b: unknown) => boolean;
  const detectType = Reflect.get(util, 'type') as (value: unknown) => string;
  const lazy = create(words, { __pending: { value: undefined, writable: true } });

  const next = (pending: Pending): Lazy => {
    const assertion = create(lazy);
    assertion.__pending = pending;
    return assertion;
  };
  // A word that can be called or chained is a function that shares the state of the assertion behind it.
  const shared = (key: string) => ({
    get(this: Callable) {
      return Reflect.get(this.__behind, key);
    },
    set(this: Callable, value: unknown) {
      Reflect.set(this.__behind, key, value);
    },
  });
  const forwarding = create(lazy, { __pending: shared('__pending'), __flags: shared('__flags') });
  const callable = (behind: Lazy, call: (...args: unknown[]) => unknown): Lazy => {
    (call as unknown as Callable).__behind = behind;
    return setPrototypeOf(call, forwarding);
  };
  const mark = (assertion: Lazy, { subject, message, marks }: Pending, added: number) =>
    (assertion.__pending = { subject, message, marks: marks | added });
  const byChai = (assertion: Lazy, word: string) => Reflect.get(words, word, assertion);
  const getter = (word: string, get: (this: Lazy) => unknown) =>
    defineProperty(lazy, word, { get, configurable: true });

  getter('__flags', function () {
    const { subject: object, message, marks } = this.__pending as Pending;
    const value: Record<string, unknown> = { __proto__: null, object, message, eql: deepEqual };
    if (marks & NOT) value.negate = true;
    if (marks & DEEP) value.deep = true;
    if (marks & CONTAINS) value.contains = true;
    if (marks & LENGTH) value.doLength = true;
    this.__pending = undefined;
    defineProperty(this, '__flags', { value, writable: true });
    return value;
  });

  for (const word of chainWords) {
    getter(word, function () {
      const pending = this.__pending;
      if (!pending) return byChai(this, word);
      const assertion = create(lazy);
      assertion.__pending = pending;
      return assertion;
    });
  }
  for (const [word, added] of Object.entries({ not: NOT, deep: DEEP })) {
    getter(word, function () {
      return this.__pending ? next(mark(this, this.__pending, added)) : byChai(this, word);
    });
  }

  function property(names: string, holds: (subject: unknown) => boolean | undefined): void {
    for (const word of names.split(' ')) {
      getter(word, function () {
        const pending = this.__pending;
        if (!pending || holds(pending.subject) !== !(pending.marks & NOT)) return byChai(this, word);
        const after = next(pending);
        return callable(after, () => after);
      });
    }
  }

  /** `arity` is the number of arguments before the optional message. */
  function asserting(word: string, arity: number, holds: Rule) {
    return function (this: Lazy, ...args: unknown[]) {
      const pending = this.__pending;
      if (!pending || holds(pending.subject, args[0], args[1], pending.marks) !== !(pending.marks & NOT)) {
        return byChai(this, word).apply(this, args);
      }
      if (!args[arity]) return next(pending);
      this.__pending = { ...pending, message: args[arity] };
      return next(this.__pending);
    };
  }

  function method(names: string, holds: Rule, arity = 1): void {
    for (const word of names.split(' ')) {
      defineProperty(lazy, word, { value: asserting(word, arity, holds), writable: true, configurable: true });
    }
  }

  /** A method that can also stand in a chain, where it sets the flag `added`. */
  function chainable(names: string, added: number, holds: Rule): void {
    for (const word of names.split(' ')) {
      const assert = asserting(word, 1, holds);
      getter(word, function () {
        const pending = this.__pending;
        if (!pending) return byChai(this, word);
        if (added) mark(this, pending, added);
        return callable(this, assert.bind(this));
      });
    }
  }

  const typeOf = (value: unknown) => {
    if (typeof value !== 'object') return typeof value;
    const isPlain = value !== null && getPrototypeOf(value) === Object.prototype && !(Symbol.toStringTag in value);
    return isPlain ? 'object' : detectType(value).toLowerCase();
  };

  property('true', (subject) => subject === true);
  property('false', (subject) => subject === false);
  property('null', (subject) => subject === null);
  property('undefined', (subject) => subject === undefined);
  property('exist exists', (subject) => subject !== null && subject !== undefined);
  property('empty', (subject) => (lengthOf(subject) === undefined ? undefined : lengthOf(subject) === 0));
  method('equal equals eq', (a, b, _, marks) => (marks & DEEP ? deepEqual(a, b) : a === b));
  method('eql eqls', (a, b) => deepEqual(a, b));
  method(
    'above gt greaterThan',
    numeric((subject, bound) => subject > bound),
  );
  method(
    'below lt lessThan',
    numeric((subject, bound) => subject < bound),
  );
  method(
    'least gte greaterThanOrEqual',
    numeric((subject, bound) => subject >= bound),
  );
  method(
    'most lte lessThanOrEqual',
    numeric((subject, bound) => subject <= bound),
  );
  method('oneOf', (subject, list, _, marks) =>
    isArray(list) && !(marks & (DEEP | CONTAINS)) ? list.indexOf(subject) >= 0 : undefined,
  );
  method('match matches', (subject, pattern) =>
    typeof subject === 'string' && pattern instanceof RegExp && !pattern.global && !pattern.sticky
      ? pattern.test(subject)
      : undefined,
  );
  chainable('a an', 0, (subject, type) => {
    const actual = typeOf(subject);
    return typeof type === 'string' ? actual === type || actual === type.toLowerCase() : undefined;
  });
  chainable(
    'lengthOf',
    LENGTH,
    numeric((length, expected) => length === expected),
  );
  chainable('include includes contain contains', CONTAINS, (subject, part, _, marks) => {
    if (typeof subject === 'string' && typeof part === 'string') return subject.includes(part);
    return isArray(subject) && !(marks & DEEP) ? subject.indexOf(part) >= 0 : undefined;
  });

  // This word makes the property's value the subject.
  defineProperty(lazy, 'property', {
    value(this: Lazy, ...args: unknown[]) {
      const pending = this.__pending;
      const owner = pending?.subject;
      const name = args[0];
      if (pending?.marks === 0 && typeof owner === 'object' && owner && typeof name === 'string' && name in owner) {
        const subject = (owner as Record<string, unknown>)[name];
        if (args.length === 1 || (args.length === 2 && subject === args[1])) {
          this.__pending = { subject, message: pending.message, marks: 0 };
          return next(this.__pending);
        }
      }
      return byChai(this, 'property').apply(this, args);
    },
    writable: true,
    configurable: true,
  });

  for (const kind of ['Method', 'Property', 'ChainableMethod']) {
    for (const name of [`add${kind}`, `overwrite${kind}`]) {
      const define = Reflect.get(util, name);
      Reflect.set(util, name, (owner: object, word: string, ...rest: unknown[]) => {
        if (owner === words) delete lazy[word];
        return define(owner, word, ...rest);
      });
    }
  }

  const expect = (subject: unknown, message?: unknown) => next({ subject, message, marks: 0 });
  Object.assign(chai, { expect: Object.assign(expect, { fail: chai.expect.fail }) });
  return method;
}
