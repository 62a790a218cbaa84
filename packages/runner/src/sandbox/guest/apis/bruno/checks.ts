// Tests, the rows of an `assert` block, and post-response variables.
import { console } from '../../console';
import { messageOf } from '../../errors';
import { current } from '../../state';
import { runTest } from '../../tests';
import { expect } from './chai';
import { allVariables, interpolate, runtimeVariables } from './variables';

/** The promise tells when the test has ended, and never rejects. */
export function test(name: unknown, body: () => unknown): Promise<void> {
  let result: unknown;
  runTest(name, () => (result = body()));
  const ended = () => {};
  return Promise.resolve(result).then(ended, ended);
}

/** Makes each variable a name in an expression. */
const VARIABLES_AS_NAMES = new Proxy(
  {},
  {
    has: (_target, name) => typeof name === 'string' && !/^(bru|req|res|eval)$/.test(name) && allVariables.has(name),
    get: (_target, name) => (typeof name === 'string' ? allVariables.get(name) : undefined),
  },
);

const evaluateWith = new Function('with (this) return eval(arguments[0])');

/** Only saved text may come here. A variable's value, which a caller or a server may have chosen, is never code. */
const evaluate = (code: string): unknown => evaluateWith.call(VARIABLES_AS_NAMES, code);

const CONSTANTS = new Map<string, unknown>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['undefined', undefined],
]);

/** The right side of an assertion: a constant, a number, a quoted text, or else a template literal. */
function operand(saved: string): unknown {
  const text = interpolate(saved).trim();
  if (CONSTANTS.has(text)) return CONSTANTS.get(text);
  if (/^(["']).*\1$/s.test(text)) return text.slice(1, -1);
  if (text && Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER) return Number(text);
  return /\\|\$\{/.test(saved) ? interpolate(evaluate(`\`${saved.trim()}\``)) : text;
}

const operands = (saved: string) =>
  saved
    .replace(/^\[(.*)\]$/s, '$1')
    .split(',')
    .map(operand);

const pattern = (saved: string) => new RegExp(interpolate(saved.replace(/^\/(.*)\/$/s, '$1')));

// biome-ignore lint/suspicious/noExplicitAny: Chai's words, some of them Bruno's own, with operands of any type
const OPERATORS: Record<string, (to: any, saved: string) => unknown> = {
  eq: (to, saved) => to.equal(operand(saved)),
  neq: (to, saved) => to.not.equal(operand(saved)),
  gt: (to, saved) => to.above(operand(saved)),
  gte: (to, saved) => to.least(operand(saved)),
  lt: (to, saved) => to.below(operand(saved)),
  lte: (to, saved) => to.most(operand(saved)),
  in: (to, saved) => to.oneOf(operands(saved)),
  notIn: (to, saved) => to.not.oneOf(operands(saved)),
  contains: (to, saved) => to.include(operand(saved)),
  notContains: (to, saved) => to.not.include(operand(saved)),
  length: (to, saved) => to.lengthOf(operand(saved)),
  matches: (to, saved) => to.not.undefined && expect(to._obj).match(pattern(saved)),
  notMatches: (to, saved) => to._obj === undefined || to.not.match(pattern(saved)),
  startsWith: (to, saved) => to.startWith(operand(saved)),
  endsWith: (to, saved) => to.endWith(operand(saved)),
  between: (to, saved) => to.within(...operands(saved).slice(0, 2)),
  isEmpty: (to) => to.empty,
  isNotEmpty: (to) => to.not.empty,
  isNull: (to) => to.null,
  isUndefined: (to) => to.undefined,
  isDefined: (to) => to.not.undefined,
  isTruthy: (to) => to.true,
  isFalsy: (to) => to.false,
  isJson: (to) => to.json,
  isNumber: (to) => to.a('number'),
  isString: (to) => to.a('string'),
  isBoolean: (to) => to.a('boolean'),
  isArray: (to) => to.an('array'),
};

/** The rows that this phase has asserted, by their place among its tests. */
const assertions = () => current.phase.get(assertions, () => new Map<number, object>());

/** One row of an `assert` block, such as `res.status` and `eq 200`. It is recorded as a test. */
export function assertRow(expression: string, condition: string): void {
  const [word = ''] = condition.split(' ', 1);
  const [operator, saved] = Object.hasOwn(OPERATORS, word) ? [word, condition.slice(word.length)] : ['eq', condition];
  const row = { lhsExpr: expression, rhsExpr: condition, operator, rhsOperand: saved.trim() };
  runTest(`${expression}: ${condition}`, () => {
    OPERATORS[operator]?.(expect(evaluate(expression)), row.rhsOperand);
  });
  assertions().set(current.outcome.tests.length - 1, row);
}

/** One post-response variable. As in Bruno, an expression that fails does not fail the request. */
export function capture(name: string, expression: string): void {
  try {
    runtimeVariables.set(name.replace(/^@/, ''), expression ? evaluate(expression) : '');
  } catch (error) {
    console.warn(`The post-response variable ${name} was not set: ${messageOf(error)}`);
  }
}

/** What `bru.getTestResults` and `bru.getAssertionResults` give. */
export async function resultsOf(kind: 'tests' | 'assertions') {
  const results = current.outcome.tests.flatMap(({ name, passed, message }, index) => {
    const row = assertions().get(index);
    if (Boolean(row) !== (kind === 'assertions')) return [];
    return { ...(row ?? { description: name }), status: passed ? 'pass' : 'fail', error: message };
  });
  const passed = results.filter(({ status }) => status === 'pass').length;
  return { summary: { total: results.length, passed, failed: results.length - passed, skipped: 0 }, results };
}
