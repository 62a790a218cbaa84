import { toDotPath } from 'zod/v4/core';
import type { JsonSchema } from '../backend/api';
import { firstOf, invalidArguments, type Path } from './faults';
import { isRecord, parseStructure } from './json';
import { describeRules, keepsRules } from './rules';
import { type Shape, shapeOf, writableProperties } from './shape';

/** Deeper values are passed on unchecked. */
const MAX_DEPTH = 100;

interface Fault {
  path: Path;
  text: string;
}

interface Outcome {
  value: unknown;
  faults: Fault[];
}

export function checkAgainst(schema: JsonSchema, given: Record<string, unknown>): Record<string, unknown> {
  const { properties } = shapeOf(schema);
  const input = new Map(Object.entries(given));
  for (const [key, property] of properties) {
    // Some clients write "left out" as null.
    if (input.get(key) === null && !takesNull(shapeOf(property))) input.delete(key);
    const fallback = shapeOf(property).rules.default ?? undefined;
    if (input.has(key) || fallback === undefined) continue;
    // Real documents have defaults that break their own schema, which is no fault of the caller's.
    if (!new Checker().check(fallback, property, [key]).faults.length) input.set(key, fallback);
  }
  const { value, faults } = new Checker().check(Object.fromEntries(input), schema, []);
  if (faults.length) throw invalidArguments(faults.map(faultText));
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

  check(given: unknown, schema: unknown, path: Path): Outcome {
    const shape = shapeOf(schema);
    const { types } = shape;
    const wantsStructure = !types.includes('string') && (types.includes('object') || types.includes('array'));
    const value = wantsStructure ? parseStructure(given) : given;
    if (path.length > MAX_DEPTH) return { value, faults: [] };
    if (!keepsRules(value, shape)) return { value, faults: [{ path, text: `must be ${describeRules(shape)}` }] };

    const own = this.#checkChildren(value, shape, path);
    return own.faults.length || !shape.alternatives.length ? own : this.#checkAlternatives(own.value, shape, path);
  }

  #checkChildren(value: unknown, shape: Shape, path: Path): Outcome {
    if (isRecord(value)) return this.#checkProperties(value, shape, path);
    if (!Array.isArray(value) || !shape.items) return { value, faults: [] };
    const items = value.map((item, index) => this.check(item, shape.items, [...path, index]));
    return { value: items.map((item) => item.value), faults: items.flatMap((item) => item.faults) };
  }

  #checkProperties(value: Record<string, unknown>, shape: Shape, path: Path): Outcome {
    const { properties, others, required } = shape;
    const missing = required.filter((key) => !Object.hasOwn(value, key) && !shapeOf(properties.get(key)).readOnly);
    const children = Object.entries(value).map(([key, child]): [string, Outcome] => {
      const at = [...path, key];
      if (properties.has(key) || others !== false) return [key, this.check(child, properties.get(key) ?? others, at)];
      const known = firstOf(writableProperties(shape).keys, 30) || 'none';
      return [key, { value: child, faults: [{ path: at, text: `is unknown (known here: ${known})` }] }];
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
    };
  }

  #checkAlternatives(value: unknown, shape: Shape, path: Path): Outcome {
    const tried = this.#tried.get(shape) ?? new Map<string, Outcome>();
    this.#tried.set(shape, tried);
    const place = JSON.stringify(path);
    const known = tried.get(place);
    if (known) return known;
    tried.set(place, { value, faults: [] });

    const outcomes = shape.alternatives.map((branch) => this.check(value, branch, path));
    const passed = outcomes.filter(({ faults }) => !faults.length);
    // Text that is acceptable as text stays text.
    const outcome = passed.find((candidate) => candidate.value === value) ?? passed[0] ?? nearestMiss(outcomes, path);
    tried.set(place, outcome);
    return outcome;
  }
}

/** The branch that the caller probably meant: it has the right type, and the fewest faults inside. */
function nearestMiss(outcomes: Outcome[], path: Path): Outcome {
  const [nearest] = outcomes
    .filter(({ faults }) => faults.every((fault) => fault.path.length > path.length))
    .sort((a, b) => a.faults.length - b.faults.length);
  const wanted = new Set(outcomes.flatMap(({ faults }) => faults.map(({ text }) => text.replace(/^must be /, ''))));
  return nearest ?? { value: undefined, faults: [{ path, text: `must be ${firstOf([...wanted], 8, ', or ')}` }] };
}
