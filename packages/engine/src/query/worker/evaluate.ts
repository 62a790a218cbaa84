// JMESPath answers many a slip with an empty list. Here a slip gets the evident result, or an error with the spelling.
import { type JSONValue, TreeInterpreter } from '@jmespath-community/jmespath';
import type { Expression } from '../messages';
import { correctFunctions } from './functions';
import { numberOf, stringify } from './json';
import { resetMeter, SLOT, spend, spendOnCall, spendOnFlatten, spendOnResult, spendOnText } from './meter';
import { compare } from './order';

type Interpreter = typeof TreeInterpreter;
type Comparison = Extract<Expression, { type: 'Comparator' }>;

const KEYWORDS = new Map<string, JSONValue>([
  ['true', true],
  ['false', false],
  ['null', null],
]);
const ORDERS = { LT: [-1], LTE: [-1, 0], GT: [1], GTE: [0, 1] };
/** The arguments that are nearly always text, by their position. */
const TEXT_ARGUMENTS = new Map([
  ...['contains', 'starts_with', 'ends_with', 'split', 'find_first', 'find_last'].map((name) => [name, [1]] as const),
  ['replace', [1, 2]],
  ['join', [0]],
] as [string, number[]][]);
const BUILDS = new Set(['Projection', 'ValueProjection', 'FilterProjection', 'MultiSelectList', 'MultiSelectHash']);

/** The expression as it was written, for the one thing that its tree forgets: which names were quoted. */
let written = '';
/** For each comparison, the slip that it seems to hold. One item for which it makes sense clears it for good. */
let slips = new Map<Comparison, string | undefined>();

const prototype: Interpreter = Object.getPrototypeOf(TreeInterpreter);
const visit = prototype.visit;
const has = (value: unknown, name: string) =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && Object.hasOwn(value, name);

correctFunctions();
// On the prototype, because `let` makes interpreters of its own. Nothing else lives on this thread.
prototype.visit = function (this: Interpreter, node, value) {
  switch (node.type) {
    case 'Field':
      return has(value, node.name) ? visit.call(this, node, value) : null;
    case 'Comparator':
      return comparison(this, node, value as JSONValue);
    case 'Flatten': {
      const items = this.visit(node.child, value);
      spendOnFlatten(items);
      return Array.isArray(items) ? items.flat() : null;
    }
    case 'Slice':
      spend(typeof value === 'string' || Array.isArray(value) ? SLOT * value.length : 0);
      return visit.call(this, node, value);
    case 'Function': {
      const texts = TEXT_ARGUMENTS.get(node.name);
      const args = node.children.map((child, index) =>
        operand(this, child, value as JSONValue, texts?.includes(index)),
      );
      spendOnCall(node.name, args);
      const result = this.runtime.callFunction(node.name, args);
      if (!args.includes(result)) spendOnResult(result);
      return result;
    }
    default: {
      const result = visit.call(this, node, value);
      if (BUILDS.has(node.type)) spendOnResult(result);
      return result;
    }
  }
};

/** Gives JSON text. `size` is that of the document's own. */
export function evaluate(expression: Expression, source: string, document: JSONValue, size: number): string {
  written = source;
  slips = new Map();
  resetMeter(size);
  try {
    const result = TreeInterpreter.search(expression, document);
    const slip = [...slips.values()].find(Boolean);
    if (slip) throw new Error(slip);
    spendOnText(result);
    return stringify(result);
  } finally {
    // The interpreter would keep the document alive.
    TreeInterpreter.search({ type: 'Literal', value: null }, null);
  }
}

/** Where the item has no such field, a bare `true` is the value, and so is a name in double quotes if text is expected. */
function operand(interpreter: Interpreter, node: Expression, item: JSONValue, mayBeText = false): JSONValue {
  if (node.type === 'Field' && !has(item, node.name)) {
    if (mayBeText && written.includes(JSON.stringify(node.name))) return node.name;
    if (KEYWORDS.has(node.name)) return KEYWORDS.get(node.name) ?? null;
  }
  return interpreter.visit(node, item) as JSONValue;
}

function comparison(interpreter: Interpreter, node: Comparison, item: JSONValue): JSONValue {
  const left = operand(interpreter, node.left, item);
  const right = operand(interpreter, node.right, item, true);
  if (node.name !== 'EQ' && node.name !== 'NE') {
    const order = compare(left, right);
    return order === undefined ? null : ORDERS[node.name].includes(order);
  }
  if (!slips.has(node) || slips.get(node) !== undefined) noteSlip(node, left, right, item);
  const literal = (value: JSONValue): Expression => ({ type: 'Literal', value });
  if (typeof left !== 'object' || typeof right !== 'object') return (left === right) === (node.name === 'EQ');
  return visit.call(interpreter, { ...node, left: literal(left), right: literal(right) }, null) as JSONValue;
}

const kindOf = (value: JSONValue) => (numberOf(value) === undefined ? typeof value : 'number');

function noteSlip(node: Comparison, left: JSONValue, right: JSONValue, item: JSONValue): void {
  if (left === null) return;
  const name = node.right.type === 'Field' ? node.right.name : undefined;
  if (kindOf(left) === kindOf(right) || (name !== undefined && has(item, name))) slips.set(node, undefined);
  else if (name !== undefined && right === null && left === name) {
    slips.set(node, `${name} is read as a field. For the text, write '${name}' in single quotes`);
  } else if (typeof left !== 'object' && typeof right !== 'object') {
    const [text, other] = [left, right].map((value) => (kindOf(value) === 'string' ? value : stringify(value)));
    const spelling = kindOf(left) === 'string' ? `'${text}' in single quotes` : `\`${text}\` in backticks`;
    if (text === other) slips.set(node, `it compares a ${kindOf(left)} with a ${kindOf(right)}. Write ${spelling}`);
  }
}
