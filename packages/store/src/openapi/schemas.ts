import { type ApiSchema, bodyKind, PosternError } from '@postern/runner/model';
import { asText, isRecord } from '../files/values';
import { mendValues } from './mend';
import { dangling, type References } from './references';
import { ValueBudget } from './value-budget';
import { asList, asRecord, type Fields, type Located } from './values';

const SUBSCHEMA_KEYWORDS = ['items', 'prefixItems', 'additionalProperties', 'allOf', 'anyOf', 'oneOf'];

/** Turns written schemas into one graph in which every reference is followed. A schema is converted once. */
export class SchemaGraph {
  readonly #nodes = new Map<unknown, ApiSchema>();
  readonly #faults = new Map<ApiSchema, string>();
  readonly #unfilled: [ApiSchema, Located<Fields>][] = [];
  readonly #values = new ValueBudget();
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
    for (const [keyword, written] of Object.entries(keywords)) {
      if (keyword === '__proto__') continue;
      if (SUBSCHEMA_KEYWORDS.includes(keyword) || this.#values.admits(written)) node[keyword] = written;
    }
    if (declaresFile(value)) Object.assign(node, { type: 'string', format: 'binary' });
    mendValues(node);
    for (const keyword of SUBSCHEMA_KEYWORDS) {
      const written = value[keyword];
      if (Array.isArray(written)) node[keyword] = await Promise.all(written.map(child));
      else if (isRecord(written)) node[keyword] = await child(written);
    }
    if (isRecord(properties)) await this.#fillProperties(node, { value: properties, file });
    if (typeof $ref === 'string') node.allOf = [await child({ $ref }), ...asList(node.allOf)];
    if (discriminator && !value.oneOf && !value.anyOf) await this.#offerSubtypes(node, { value, file });
  }

  /** Real documents have a reference in place of the map. A field that is called `$ref` has a schema, not a text. */
  async #fillProperties(node: ApiSchema, written: Located<Fields>): Promise<void> {
    let { value, file } = written;
    if (typeof value.$ref === 'string') {
      const target = await this.references.follow(written).catch((error: unknown) => {
        if (!(error instanceof PosternError)) throw error;
      });
      // One that leads to a whole schema lends its fields, and one that leads nowhere is reported like any other.
      const isMap = target && typeof target.value.type !== 'string' && !Array.isArray(target.value.allOf);
      const { $ref, ...others } = value;
      if (!isMap) node.allOf = [await this.#nodeFor({ value: { $ref }, file }), ...asList(node.allOf)];
      if (!target) delete node.additionalProperties;
      ({ value, file } = isMap ? target : { value: others, file });
    }
    const entries = Object.entries(value).map(async ([name, schema]) => [
      name,
      await this.#nodeFor({ value: schema, file }),
    ]);
    node.properties = Object.fromEntries(await Promise.all(entries));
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
