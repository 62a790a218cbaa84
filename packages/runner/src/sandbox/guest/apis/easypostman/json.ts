// In EasyPostman a parsed body is made of Java values: the text of an object or a list is its JSON, and an integer has
// 64 bits.
import { stringify } from '../../bridge';
import { parseJson, type Reviver } from '../../http/response';

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
/** Stands before the digits of a long integer while they travel as a JSON string. */
const MARK = '\ufdd0';
const MARKED = /"\ufdd0(-?\d+)"/g;

/** An integer that a JavaScript number cannot hold. It counts as the nearest number, and is written with every digit. */
class LongInteger extends Number {
  readonly #digits: string;

  constructor(digits: string) {
    super(digits);
    this.#digits = digits;
  }

  override toString(): string {
    return this.#digits;
  }

  [Symbol.toPrimitive](hint: string): string | number {
    return hint === 'number' ? this.valueOf() : this.#digits;
  }

  toJSON(): string {
    return isWriting ? MARK + this.#digits : this.#digits;
  }
}

let isWriting = false;

/** `JSON.stringify`, which writes a long integer as a number. */
export function stringifyExactly(...args: Parameters<typeof stringify>): string {
  const wasWriting = isWriting;
  isWriting = true;
  try {
    const text = stringify(...args);
    return text?.includes(MARK) ? text.replace(MARKED, '$1') : text;
  } finally {
    isWriting = wasWriting;
  }
}

function printedAsJson(kind: ObjectConstructor | ArrayConstructor): object {
  function asJson(this: unknown) {
    return stringifyExactly(this);
  }
  // With its own `constructor`, lodash still takes such an object for a plain one.
  return Object.create(kind.prototype, {
    constructor: { value: kind, writable: true },
    toString: { value: asJson, writable: true },
  });
}

const [OBJECT, LIST] = [printedAsJson(Object), printedAsJson(Array)];

function adopt(value: unknown, hasLongs: boolean): unknown {
  if (hasLongs && typeof value === 'string' && value[0] === MARK) return new LongInteger(value.slice(1));
  if (typeof value !== 'object' || value === null) return value;
  const parts = value as Record<string, unknown>;
  for (const key of Object.keys(parts)) {
    if (hasLongs) parts[key] = adopt(parts[key], true);
    else if (typeof parts[key] === 'object') adopt(parts[key], false);
  }
  return Object.setPrototypeOf(value, Array.isArray(value) ? LIST : OBJECT);
}

const markLong = (token: string) =>
  /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${MARK}${token}"` : token;

export function parseBody(text: string, reviver?: Reviver): unknown {
  const parsed = parseJson(text, reviver);
  if (reviver) return parsed;
  const hasLongs = /(?:^|[:,[])\s*-?\d{16}/.test(text) && !/\ufdd0|\\ufdd0/i.test(text);
  return adopt(hasLongs ? parseJson(text.replace(STRING_OR_NUMBER, markLong)) : parsed, hasLongs);
}
