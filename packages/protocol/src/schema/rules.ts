import { createContext, Script } from 'node:vm';
import { CfWorkerJsonSchemaValidator } from '@modelcontextprotocol/server/validators/cf-worker';
import { firstOf } from './faults';
import type { Shape } from './shape';

const validator = new CfWorkerJsonSchemaValidator();
const checks = new WeakMap<Shape, (value: unknown) => { valid: boolean }>();

/** What is enforced. The rest of the rules only inform: servers read formats more widely than validators do. */
function enforced({ rules }: Shape) {
  const { default: _default, format, contentEncoding, contentMediaType, pattern, enum: values, ...limits } = rules;
  return { limits, pattern: pattern as string | undefined, values: values as unknown[] | undefined };
}

/** Whether the value itself fits, leaving its children aside. */
export function keepsRules(value: unknown, shape: Shape): boolean {
  const { limits, pattern, values } = enforced(shape);
  const { multipleOf, ...bounds } = limits;
  let check = checks.get(shape);
  if (!check) {
    // A listed value is right even where the document gives it the wrong type.
    const kind = values ? { enum: values } : shape.types.length > 0 && { type: shape.types };
    check = validator.getValidator({ ...kind, ...bounds } as object);
    checks.set(shape, check);
  }
  // A document's own bounds were rounded in the same way.
  if (!check(typeof value === 'bigint' ? Number(value) : value).valid) return false;
  if (typeof value === 'string') return !pattern || matches(pattern, value);
  const isNumber = typeof value === 'bigint' || Number.isFinite(value);
  return !multipleOf || !isNumber || isMultiple(String(value), String(multipleOf));
}

/** JSON Schema's numbers are decimals. In binary, 19.99 is no multiple of 0.01. */
function isMultiple(value: string, step: string): boolean {
  const [dividend, divisor] = [decimalOf(value), decimalOf(step)];
  const least = Math.min(dividend.exponent, divisor.exponent);
  const scaled = ({ digits, exponent }: typeof divisor) => digits * 10n ** BigInt(exponent - least);
  return scaled(dividend) % scaled(divisor) === 0n;
}

function decimalOf(number: string) {
  const [mantissa = '', exponent = 0] = number.split('e');
  const [whole, fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}

/** Such as `an integer (minimum 1)`. */
export function describeRules(shape: Shape): string {
  const { limits, pattern, values } = enforced(shape);
  const listed = values?.map((value) => JSON.stringify(value));
  if (listed) return `one of ${firstOf(listed, 30)}`;
  const types = shape.types.map((type) => (type === 'null' ? type : `${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}`));
  const details = Object.entries({ ...limits, ...(pattern && { pattern }) }).map((rule) => rule.join(' '));
  return `${types.join(' or ') || 'a value'}${details.length ? ` with ${details.join(', ')}` : ''}`;
}

const PATTERN_TIMEOUT_MS = 100;
const patternTest = new Script('new RegExp(pattern, "u").test(text)');
let patternScope: object | undefined;

/** A pattern from a document can backtrack for hours. `vm` is here only for its time-out, after which the value passes. */
function matches(pattern: string, text: string): boolean {
  patternScope ??= createContext();
  try {
    return patternTest.runInContext(Object.assign(patternScope, { pattern, text }), { timeout: PATTERN_TIMEOUT_MS });
  } catch {
    return true;
  }
}
