import { toDotPath } from 'zod/v4/core';
import type { JsonSchema } from '../backend/api';
import { firstOf, invalidArguments, type Path } from './faults';
import { isRecord, parseStructure } from './json';
import { isLongInteger } from './long-integers';
import { describeRules, keepsRules } from './rules';
import { type Shape, shapeOf, writableProperties } from './shape';
import { nearestName } from './spelling';
import { warningsFor } from './warnings';

export interface CheckOptions {
  /** An integer beyond 2^53 that is given as text comes back as a `bigint`. Otherwise such digits are refused. */
  bigint?: boolean;
  /** Hears of what is allowed but probably not meant: a misspelt field, or a path where base64 is wanted. */
  warn?(message: string): void;
}

/** Deeper values are passed on unchecked. */
const MAX_DEPTH = 100;
/** Likewise for unions inside unions. */
const MAX_OPEN_UNIONS = 500;
const MAX_BRANCHES_SHOWN = 8;
const MAX_BRANCH_LENGTH = 400;
const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?$/;

interface Fault {
  path: Path;
  text: string;
}

interface Outcome {
  value: unknown;
  faults: Fault[];
  /** How many values inside were converted to another type. */
  conversions?: number;
}

export function checkAgainst(
  schema: JsonSchema,
  given: Record<string, unknown>,
  options: CheckOptions,
): Record<string, unknown> {
  const { properties } = shapeOf(schema);
  const input = new Map(Object.entries(given));
  for (const [key, property] of properties) {
    // Some clients write "left out" as null.
    if (input.get(key) === null && !takesNull(shapeOf(property))) input.delete(key);
    const fallback = shapeOf(property).rules.default ?? undefined;
    if (input.has(key) || fallback === undefined) continue;
    // Real documents have defaults that break their own schema, which is no fault of the caller's.
    if (!new Checker(options).check(fallback, property, [key]).faults.length) input.set(key, fallback);
  }
  const { value, faults } = new Checker(options).check(Object.fromEntries(input), schema, []);
  if (faults.length) throw invalidArguments(faults.map(faultText));
  if (options.warn) for (const warning of warningsFor(value, schema)) options.warn(warning);
  return value as Record<string, unknown>;
}

const faultText = ({ path, text }: Fault) => `${toDotPath(path)} ${text}`;

function takesNull({ types, alternatives }: Shape): boolean {
  return types.includes('null') || alternatives.some((branch) => shapeOf(branch).types.includes('null'));
}

/** Walks a value and its schema together, so that only the part of the schema that the value reaches is read. */
class Checker {
  /** By shape and path. Without it, nested alternatives take exponential time, and cyclic ones never end. */
  readonly #tried = new Map<Shape, Map<string, Outcome>>();

  #openUnions = 0;

  constructor(private readonly options: CheckOptions) {}

  check(given: unknown, schema: unknown, path: Path): Outcome {
    const shape = shapeOf(schema);
    const value = this.#convert(given, shape);
    if (path.length > MAX_DEPTH) return { value, faults: [] };
    if (!keepsRules(value, shape)) return { value, faults: [{ path, text: `must be ${describeRules(shape)}` }] };

    const own = this.#checkChildren(value, shape, path);
    const isDone = own.faults.length > 0 || shape.alternatives.length === 0 || this.#openUnions > MAX_OPEN_UNIONS;
    const outcome = isDone ? own : this.#checkAlternatives(own.value, shape, path);
    const conversions = Number(value !== given) + conversionsIn(isDone ? [own] : [own, outcome]);
    return { value: outcome.value, faults: outcome.faults, conversions };
  }

  /** The value in the type that is wanted, where that loses nothing. */
  #convert(given: unknown, { types, rules }: Shape): unknown {
    if (typeof given === 'bigint' || Number.isSafeInteger(given)) {
      // Google and Discord write their 64-bit integers as strings.
      const isId = typeof given === 'bigint' || /int64|snowflake/.test(String(rules.format));
      return isId && types.includes('string') && !types.some(isNumeric) && !rules.enum ? String(given) : given;
    }
    if (typeof given !== 'string') return given;
    const values = (rules.enum ?? []) as unknown[];
    if (values.length ? values.includes(given) : types.includes('string')) return given;
    if (NUMBER.test(given) && (types.some(isNumeric) || values.includes(Number(given)))) {
      if (this.options.bigint && isLongInteger(given)) return BigInt(given);
      return Math.abs(Number(given)) <= Number.MAX_SAFE_INTEGER ? Number(given) : given;
    }
    if ((given === 'true' || given === 'false') && types.includes('boolean')) return given === 'true';
    const wantsStructure = types.includes('object') || types.includes('array');
    return wantsStructure ? parseStructure(given, this.options.bigint ? BigInt : Number) : given;
  }

  #checkChildren(value: unknown, shape: Shape, path: Path): Outcome {
    if (isRecord(value)) return this.#checkProperties(value, shape, path);
    if (!Array.isArray(value) || !shape.items) return { value, faults: [] };
    const items = value.map((item, index) => this.check(item, shape.items, [...path, index]));
    return {
      value: items.map((item) => item.value),
      faults: items.flatMap((item) => item.faults),
      conversions: conversionsIn(items),
    };
  }

  #checkProperties(value: Record<string, unknown>, shape: Shape, path: Path): Outcome {
    const { properties, others, required } = shape;
    const missing = required.filter((key) => !Object.hasOwn(value, key) && !shapeOf(properties.get(key)).readOnly);
    let suggestions = 0;
    const children = Object.entries(value).map(([key, child]): [string, Outcome] => {
      const at = [...path, key];
      if (properties.has(key) || others !== false) return [key, this.check(child, properties.get(key) ?? others, at)];
      const text = suggestions++ < 8 ? unknownField(key, shape) : 'is unknown';
      return [key, { value: child, faults: [{ path: at, text }] }];
    });
    return {
      value: Object.fromEntries(children.map(([key, child]) => [key, child.value])),
      faults: [
        ...missing.map((key) => ({
          path: [...path, key],
          text: `is required (${describeRules(shapeOf(properties.get(key)))})`,
        })),
        ...children.flatMap(([, child]) => child.faults),
      ],
      conversions: conversionsIn(children.map(([, child]) => child)),
    };
  }

  #checkAlternatives(value: unknown, shape: Shape, path: Path): Outcome {
    const tried = this.#tried.get(shape) ?? new Map<string, Outcome>();
    this.#tried.set(shape, tried);
    const place = JSON.stringify(path);
    const known = tried.get(place);
    if (known) return known;
    tried.set(place, { value, faults: [] });

    this.#openUnions++;
    const outcomes = shape.alternatives.map((branch) => this.check(value, branch, path));
    this.#openUnions--;
    // Text that is acceptable as text stays text.
    const [passed] = outcomes
      .filter(({ faults }) => !faults.length)
      .sort((a, b) => conversionsIn([a]) - conversionsIn([b]));
    const outcome = passed ?? { value, faults: unionFaults(outcomes, shape, path) };
    tried.set(place, outcome);
    return outcome;
  }
}

const isNumeric = (type: string) => type === 'integer' || type === 'number';
const conversionsIn = (outcomes: Outcome[]) => outcomes.reduce((sum, { conversions = 0 }) => sum + conversions, 0);

function unknownField(key: string, shape: Shape): string {
  const { keys } = writableProperties(shape);
  const near = nearestName(key, keys);
  return `is unknown (${near ? `did you mean ${near}? ` : ''}known here: ${firstOf(keys, 30) || 'none'})`;
}

/** What each branch needs. Where some have the value's type, only those are of interest, the nearest first. */
function unionFaults(outcomes: Outcome[], { alternatives }: Shape, path: Path): Fault[] {
  const misses = outcomes.map(({ faults }, index) => ({ faults, branch: shapeOf(alternatives[index]) }));
  const isWrongType = (fault: Fault) => fault.path.length === path.length && fault.text.startsWith('must be ');
  const near = misses.filter(({ faults }) => !faults.some(isWrongType));
  if (near.length === 0) {
    const wanted = new Set(misses.map(({ faults, branch }) => wantedBy(branch, faults[0] as Fault)));
    return [{ path, text: `must be ${firstOf([...wanted], MAX_BRANCHES_SHOWN, ', or ')}` }];
  }
  // A field with one allowed value tells the branches apart, so a branch that disagrees on it is the furthest.
  const gap = (faults: Fault[]) =>
    faults.reduce((sum, { text }) => sum + (/^must be one of [^,]*$/.test(text) ? 100 : 1), 0);
  near.sort((a, b) => gap(a.faults) - gap(b.faults));
  const needOf = (faults: Fault[]) => {
    const inner = faults.map((fault) => faultText({ ...fault, path: fault.path.slice(path.length) }).trim());
    return firstOf(inner, 4).slice(0, MAX_BRANCH_LENGTH);
  };
  const needs = [...new Set(near.map(({ faults }) => needOf(faults)))];
  if (needs.length === 1) return near[0]?.faults ?? [];
  const numbered = needs.map((need, index) => `(${index + 1}) ${need}`);
  return [{ path, text: `fits none of its forms: ${firstOf(numbered, MAX_BRANCHES_SHOWN, ' or ')}` }];
}

/** Such as `an object with iban, bic`. */
function wantedBy(branch: Shape, { text }: Fault): string {
  const { required } = writableProperties(branch);
  return `${text.replace(/^must be /, '')}${required.length ? ` with ${firstOf(required, 5)}` : ''}`;
}
