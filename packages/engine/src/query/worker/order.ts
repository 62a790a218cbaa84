import { numberOf } from './json';

const ZONED_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d{1,3})?)?(Z|[+-]\d\d:\d\d)$/;
const DECIMAL = /^-?\d{1,40}(\.\d{1,40})?$/;

const sign = <Value>(a: Value, b: Value) => (a < b ? -1 : a > b ? 1 : 0);

const digitsAsNumber = (value: unknown) =>
  typeof value === 'string' && DECIMAL.test(value) ? (value.includes('.') ? Number(value) : BigInt(value)) : undefined;

/**
 * Orders two numbers or two texts, and gives `undefined` for anything else. Times with a zone are ordered by the
 * instant, and digits in quotes count as a number beside a number.
 */
export function compare(a: unknown, b: unknown): number | undefined {
  const [first, second] = [numberOf(a), numberOf(b)];
  if (first !== undefined || second !== undefined) {
    const [x, y] = [first ?? digitsAsNumber(a), second ?? digitsAsNumber(b)];
    return x === undefined || y === undefined ? undefined : sign(x, y);
  }
  if (typeof a !== 'string' || typeof b !== 'string') return undefined;
  return (ZONED_TIME.test(a) && ZONED_TIME.test(b) && sign(Date.parse(a), Date.parse(b))) || sign(a, b);
}
