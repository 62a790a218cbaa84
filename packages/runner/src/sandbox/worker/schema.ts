// Ajv is slow inside QuickJS, and may not run outside it, because it turns a script's schema into code. So the worker
// confirms by itself that data fits a schema of the common keywords. Ajv judges, and explains, everything else.
// @ts-expect-error Ajv's formats have no types.
import ajvFormats from 'ajv/lib/compile/formats.js';

type Check = (data: unknown) => boolean;
type Json = Record<string, unknown>;
/** Reads a keyword's value, and gives its check unless it is only a note. */
type Keyword = (value: unknown, compiler: Compiler, schema: Json) => Check | undefined;

const FORMATS: Record<string, unknown> & { regex: Check } = ajvFormats('fast');
const DRAFT_7 = /^http:\/\/json-schema\.org\/draft-07\/schema#?$/;
const DEFINITION = /^#\/definitions\/(\w+)$/;

const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isText = (value: unknown) => typeof value === 'string';
const isNumber = (value: unknown) => typeof value === 'number';
const isCount = (value: unknown): value is number => isNumber(value) && Number.isInteger(value) && value >= 0;
const isPrimitive = (value: unknown) => typeof value !== 'object' || value === null;
/** Ajv takes what every object inherits for a property of the data. */
const isName = (value: unknown): value is string => isText(value) && !(value in Object.prototype);
const isSetOf = (value: unknown, isItem: Check): value is unknown[] =>
  Array.isArray(value) && value.every(isItem) && new Set(value).size === value.length;

/** Gives up on a schema that is invalid, or has something that is left to Ajv. */
function expect(holds: unknown): asserts holds {
  if (!holds) throw new Error('This schema is left to Ajv.');
}

const TYPES = new Map<unknown, Check>([
  ['string', isText],
  ['number', isNumber],
  ['integer', Number.isInteger],
  ['boolean', (data) => typeof data === 'boolean'],
  ['null', (data) => data === null],
  ['array', Array.isArray],
  ['object', isObject],
]);

// A check runs for each value of a body, so it makes no function of its own, which would be garbage.
const all =
  (checks: Check[]): Check =>
  (data) => {
    for (const check of checks) if (!check(data)) return false;
    return true;
  };
const any =
  (checks: Check[]): Check =>
  (data) => {
    for (const check of checks) if (check(data)) return true;
    return false;
  };
const ofObject =
  (checks: ((data: Json) => boolean)[]): Check =>
  (data) => {
    if (isObject(data)) for (const check of checks) if (!check(data)) return false;
    return true;
  };
const matching =
  (pattern: RegExp): Check =>
  (data) =>
    !isText(data) || pattern.test(data);
const note =
  (isValid: Check): Keyword =>
  (value) =>
    void expect(isValid(value));
const characters = (data: unknown) => (isText(data) ? [...data].length : undefined);
const elements = (data: unknown) => (Array.isArray(data) ? data.length : undefined);

const bound =
  (holds: (data: number, limit: number) => boolean): Keyword =>
  (limit) => {
    expect(isNumber(limit));
    return (data) => !isNumber(data) || holds(data, limit);
  };

const size =
  (measure: (data: unknown) => number | undefined, sign: 1 | -1): Keyword =>
  (limit) => {
    expect(isCount(limit));
    return (data) => sign * ((measure(data) ?? limit) - limit) >= 0;
  };

const combined =
  (combine: typeof all): Keyword =>
  (schemas, compiler) => {
    expect(Array.isArray(schemas) && schemas.length > 0);
    return combine(schemas.map((schema) => compiler.compile(schema)));
  };

const KEYWORDS: Record<string, Keyword> = {
  $schema: note((value) => isText(value) && DRAFT_7.test(value)),
  title: note(isText),
  description: note(isText),
  default: note(isPrimitive),
  examples: note(Array.isArray),
  minimum: bound((data, limit) => data >= limit),
  maximum: bound((data, limit) => data <= limit),
  exclusiveMinimum: bound((data, limit) => data > limit),
  exclusiveMaximum: bound((data, limit) => data < limit),
  minLength: size(characters, 1),
  maxLength: size(characters, -1),
  minItems: size(elements, 1),
  maxItems: size(elements, -1),
  allOf: combined(all),
  anyOf: combined(any),
  type(value) {
    const names = Array.isArray(value) ? value : [value];
    expect(names.length > 0 && isSetOf(names, (name) => TYPES.has(name)));
    return any(names.map((name) => TYPES.get(name) as Check));
  },
  enum(allowed) {
    expect(isSetOf(allowed, isPrimitive) && allowed.length > 0);
    return (data) => allowed.includes(data);
  },
  const(value) {
    expect(isPrimitive(value));
    return (data) => data === value;
  },
  pattern(source) {
    expect(isText(source) && FORMATS.regex(source));
    return matching(new RegExp(source));
  },
  format(name) {
    const pattern = isText(name) && FORMATS[name];
    expect(pattern instanceof RegExp);
    return matching(pattern);
  },
  required(names) {
    expect(isSetOf(names, isName));
    return ofObject(names.map((name) => (data) => Object.hasOwn(data, name as string)));
  },
  properties(schemas, compiler) {
    expect(isObject(schemas) && Object.keys(schemas).every(isName));
    return ofObject(
      Object.entries(schemas).map(([name, schema]) => {
        const check = compiler.compile(schema);
        return (data) => data[name] === undefined || check(data[name]);
      }),
    );
  },
  additionalProperties(schema, compiler, { properties }) {
    const check = compiler.compile(schema);
    const named = new Set(Object.keys(Object(properties)));
    return (data) => !isObject(data) || Object.keys(data).every((name) => named.has(name) || check(data[name]));
  },
  items(schema, compiler) {
    const check = compiler.compile(schema);
    return (data) => !Array.isArray(data) || data.every(check);
  },
  definitions(schemas, compiler) {
    expect(isObject(schemas));
    for (const schema of Object.values(schemas)) compiler.compile(schema);
    return undefined;
  },
  $ref(reference, compiler, schema) {
    const name = isText(reference) && DEFINITION.exec(reference)?.[1];
    expect(isName(name) && Object.keys(schema).length === 1);
    return compiler.compile(Object(compiler.root.definitions)[name]);
  },
};

class Compiler {
  /** A schema that is still being compiled has no check, so one that refers to itself is left to Ajv. */
  readonly #checks = new Map<Json, Check | undefined>();

  constructor(readonly root: Json) {}

  compile(schema: unknown): Check {
    if (typeof schema === 'boolean') return () => schema;
    expect(isObject(schema));
    if (!this.#checks.has(schema)) {
      this.#checks.set(schema, undefined);
      const checks = Object.entries(schema).flatMap(([keyword, value]) => {
        expect(Object.hasOwn(KEYWORDS, keyword));
        return KEYWORDS[keyword]?.(value, this, schema) ?? [];
      });
      this.#checks.set(schema, all(checks));
    }
    const check = this.#checks.get(schema);
    expect(check);
    return check;
  }
}

/** `true` only if Ajv 6 would accept the schema and find the data valid. Both are JSON. */
export function surelyFits(schemaJson: string, dataJson: () => string): boolean {
  try {
    const schema = JSON.parse(schemaJson);
    return new Compiler(schema).compile(schema)(JSON.parse(dataJson()));
  } catch {
    return false;
  }
}
