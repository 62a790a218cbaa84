import { type ApiSchema, bodyKind, PosternError } from '@postern/runner/model';
import { MAX_NESTING } from '../files/limits';
import { asText, isRecord } from '../files/values';
import { mendValues } from './mend';
import { dangling, type References } from './references';
import { asList, asRecord, type Fields, type Located } from './values';

const SUBSCHEMA_KEYWORDS = ['items', 'prefixItems', 'additionalProperties', 'allOf', 'anyOf', 'oneOf'];
const VALUE_KEYWORDS = ['default', 'const', 'enum'];
const MAX_VALUE_NODES = 100_000;

/** Turns written schemas into one graph in which every reference is followed. A schema is converted once. */
export class SchemaGraph {
  readonly #nodes = new Map<unknown, ApiSchema>();
  readonly #faults = new Map<ApiSchema, string>();
  readonly #unfilled: [ApiSchema, Located<Fields>][] = [];
  #turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly references: References) {}

  /** A reference that leads nowhere becomes a schema that takes anything. */
  link(written: Located): Promise<ApiSchema> {
    // One at a time, so that nobody gets a node that another is still filling.
    const linked = this.#turn.then(async () => {
      const root = await this.#nodeFor(written);
      for (let next = this.#unfilled.pop(); next; next = this.#unfilled.pop()) await this.#fill(...next);
      return root;
    });
    this.#turn = linked.catch(() => {});
    return linked;
  }

  /** The dangling references below some schemas. */
  faultsIn(roots: ApiSchema[]): string[] {
    if (this.#faults.size === 0) return [];
    const nodes = new Set(roots);
    for (const node of nodes) {
      const children = [SUBSCHEMA_KEYWORDS.map((keyword) => node[keyword]), Object.values(asRecord(node.properties))];
      for (const child of children.flat(2)) if (isRecord(child)) nodes.add(child);
    }
    return [...new Set([...nodes].flatMap((node) => this.#faults.get(node) ?? []))];
  }

  async #nodeFor(written: Located): Promise<ApiSchema> {
    const aliases = new Set<unknown>();
    let { value, file } = written;
    try {
      while (isRecord(value) && typeof value.$ref === 'string' && Object.keys(value).length === 1) {
        if (aliases.has(value)) return this.#faulty(dangling(value.$ref, 'leads back to itself').message);
        aliases.add(value);
        ({ value, file } = await this.references.target(value.$ref, file));
      }
    } catch (error) {
      if (error instanceof PosternError) return this.#faulty(error.message);
      throw error;
    }
    if (!isRecord(value)) return {};
    let node = this.#nodes.get(value);
    if (!node) {
      node = {};
      this.#nodes.set(value, node);
      this.#unfilled.push([node, { value, file }]);
    }
    return node;
  }

  #faulty(message: string): ApiSchema {
    const node = {};
    this.#faults.set(node, message);
    return node;
  }

  async #fill(node: ApiSchema, { value, file }: Located<Fields>): Promise<void> {
    const { $ref, discriminator, properties, ...keywords } = value;
    const child = (schema: unknown) => this.#nodeFor({ value: schema, file });
    Object.assign(node, keywords, declaresFile(value) && { type: 'string', format: 'binary' });
    for (const keyword of VALUE_KEYWORDS) if (!isPlainData(value[keyword])) delete node[keyword];
    mendValues(node);
    for (const keyword of SUBSCHEMA_KEYWORDS) {
      const written = value[keyword];
      if (Array.isArray(written)) node[keyword] = await Promise.all(written.map(child));
      else if (isRecord(written)) node[keyword] = await child(written);
    }
    if (isRecord(properties)) {
      const entries = Object.entries(properties).map(async ([name, schema]) => [name, await child(schema)]);
      node.properties = Object.fromEntries(await Promise.all(entries));
    }
    if (typeof $ref === 'string') node.allOf = [await child({ $ref }), ...asList(node.allOf)];
    if (discriminator && !value.oneOf && !value.anyOf) await this.#offerSubtypes(node, { value, file });
  }

  /** A parent with a discriminator stands for its subtypes too, although it does not list them. */
  async #offerSubtypes(node: ApiSchema, { value: { discriminator }, file }: Located<Fields>): Promise<void> {
    const { root } = this.references;
    const named = asRecord(root.value.definitions ?? asRecord(root.value.components).schemas);
    const subtypes = new Map<ApiSchema, string>();
    for (const [name, schema] of Object.entries(named)) {
      for (const parent of asList(asRecord(schema).allOf)) {
        const { $ref } = asRecord(parent);
        const target =
          typeof $ref === 'string' && (await this.references.target($ref, root.file).catch(() => undefined));
        if (target && this.#nodes.get(target.value) === node)
          subtypes.set(await this.#nodeFor({ ...root, value: schema }), name);
      }
    }
    for (const [name, target] of Object.entries(asRecord(asRecord(discriminator).mapping))) {
      const $ref = asText(target);
      if ($ref === undefined) continue;
      const subtype = await this.#nodeFor(
        Object.hasOwn(named, $ref) ? { ...root, value: named[$ref] } : { value: { $ref }, file },
      );
      if (subtype !== node) subtypes.set(subtype, name);
    }
    if (subtypes.size === 0) return;
    // The parent's own fields are enough, for a value of the parent's own type.
    node.anyOf = [...subtypes.keys(), {}];
    const property = asText(discriminator) ?? asText(asRecord(discriminator).propertyName);
    node.description = `${property} chooses the type: ${[...subtypes.values()].join(', ')}. ${asText(node.description) ?? ''}`;
  }
}

/** Each version of OpenAPI has its own way to say so. */
function declaresFile({ type, contentEncoding, contentMediaType }: Fields): boolean {
  if (type === 'file' || contentEncoding === 'binary') return true;
  return !contentEncoding && typeof contentMediaType === 'string' && bodyKind(contentMediaType) === 'binary';
}

/** YAML's aliases can make a value endless, or vast. */
function isPlainData(root: unknown): boolean {
  let room = MAX_VALUE_NODES;
  const fits = (value: unknown, depth: number): boolean =>
    room-- > 0 &&
    depth <= MAX_NESTING &&
    (typeof value !== 'object' || !value || Object.values(value).every((item) => fits(item, depth + 1)));
  return fits(root, 0);
}
