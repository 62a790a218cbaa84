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
  let check = checks.get(shape);
  if (!check) {
    // A listed value is right even where the document gives it the wrong type.
    const kind = values ? { enum: values } : shape.types.length > 0 && { type: shape.types };
    check = validator.getValidator({ ...kind, ...limits } as object);
    checks.set(shape, check);
  }
  return check(value).valid && (!pattern || typeof value !== 'string' || matches(pattern, value));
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
