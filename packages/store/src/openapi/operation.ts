import { type ApiParameter, type ApiSchema, type ApiSignature, bodyKind, PosternError } from '@postern/runner/model';
import { isUrl } from '../files/url';
import { asText, asWord } from '../files/values';
import { described, readBodies, serializationOf } from './bodies';
import { pathParameter, readPathTemplate } from './path-template';
import type { References } from './references';
import type { SchemaGraph } from './schemas';
import { readRequirements, type SecurityRequirement } from './security';
import { contentOf, swaggerBody, swaggerParameter, swaggerServers } from './swagger';
import { asFlag, asList, asRecord, asTexts, type Fields, type Located } from './values';

export interface ResolvedSignature extends ApiSignature {
  /** The value for an `Accept` header. */
  accept: string;
  /** Whether it lists a required `Authorization` header among its parameters, in place of a security scheme. */
  needsAuthorization: boolean;
  /** References that lead nowhere, so that a part of some argument takes anything. */
  warnings: string[];
}

export interface DocumentContext {
  references: References;
  graph: SchemaGraph;
  serverVariables: Record<string, string>;
}

const LOCATIONS = ['path', 'query', 'querystring', 'header', 'cookie'] as const;
/** OpenAPI says to ignore the first three as parameters, and the rest belong to the connection. */
const RESERVED_HEADERS = /^(accept|content-type|authorization|host|content-length|transfer-encoding|connection)$/i;
/** Path segments that say nothing about a resource. */
const FILLER_SEGMENT = /^(apis?|rest|v\d[\w.]*|[\d.-]*|.*[{}*].*)$/i;

/** One operation of a document. Only what lists and searches need is read before `signature` is called. */
export class DocumentOperation {
  /** The `operationId`, or else a name made of the method and the path. */
  readonly name: string;
  readonly path: string;
  readonly summary: string;
  readonly description: string;
  /** Its own, or else the first telling segment of its path. */
  readonly tags: string[];
  readonly deprecated: boolean;
  readonly #context: DocumentContext;
  readonly #item: Located<Fields>;
  readonly #own: Located<Fields>;
  #signature?: Promise<ResolvedSignature>;

  constructor(
    readonly method: string,
    pathKey: string,
    item: Located<Fields>,
    own: Located<Fields>,
    context: DocumentContext,
  ) {
    this.#context = context;
    this.#item = item;
    this.#own = own;
    const { operationId, summary, description, tags, deprecated } = own.value;
    // Some documents add a fragment to have two operations on one path.
    this.path = pathKey.replace(/#.*/s, '');
    this.name = asText(operationId) || `${method.toLowerCase()}${pathKey.replaceAll('{', 'by_')}`;
    this.summary = asText(summary ?? item.value.summary) ?? '';
    this.description = asText(description) ?? '';
    this.tags = asTexts(tags);
    if (this.tags.length === 0)
      this.tags = [this.path.split('/').find((part) => !FILLER_SEGMENT.test(part)) ?? 'default'];
    this.deprecated = asFlag(deprecated) ?? false;
  }

  get #root(): Fields {
    return this.#context.references.root.value;
  }

  /** Any one of them will do. Missing if the document says nothing. */
  get security(): SecurityRequirement[] | undefined {
    const written = this.#own.value.security ?? this.#root.security;
    return written ? readRequirements(written) : undefined;
  }

  /** With its variables filled in. It is a bare path if the document names no host and was not fetched from one. */
  get server(): string {
    const { file } = this.#context.references.root;
    const lists = [this.#own.value, this.#item.value, this.#root].map((level) => asList(level.servers));
    const servers = this.#root.swagger
      ? swaggerServers(this.#root, this.#own.value, file)
      : lists.find((list) => list.length);
    const urls = (servers ?? []).map(asRecord).map(({ url, variables }) =>
      (asText(url) ?? '').replace(/\{([^{}]+)\}/g, (placeholder, name: string) => {
        const variable = asRecord(asRecord(variables)[name]);
        return (
          asText(this.#context.serverVariables[name] ?? variable.default ?? asList(variable.enum)[0]) ?? placeholder
        );
      }),
    );
    // The query was for fetching the document, and may be a credential.
    const base = isUrl(file) ? file.replace(/\?.*/s, '') : undefined;
    const [first = '/'] = urls;
    if (isUrl(first)) return first;
    if (base) return URL.parse(first, base)?.href ?? first;
    return urls.find(isUrl) ?? first.replace(/^\/\//, 'https://');
  }

  /** Fails if a parameter or the body cannot be read. */
  signature(): Promise<ResolvedSignature> {
    this.#signature ??= this.#readSignature();
    return this.#signature;
  }

  /** What the document promises on success. */
  async response(): Promise<{ status: string; contentType?: string; schema?: ApiSchema } | undefined> {
    const success = await this.#success();
    if (!success) return undefined;
    const { status, content, file } = success;
    const [contentType] = preferJson(Object.keys(content));
    const media = await this.#context.references
      .follow({ value: content[contentType ?? ''], file })
      .catch(() => undefined);
    const written = media?.value.schema && { value: media.value.schema, file: media.file };
    return { status, contentType, schema: written ? await this.#context.graph.link(written as Located) : undefined };
  }

  async #readSignature(): Promise<ResolvedSignature> {
    const { references, graph } = this.#context;
    const { method } = this;
    const written = await this.#writtenParameters();
    const declared = written.filter(({ value }) => asWord(value.in) === 'path').map(({ value }) => value.name);
    const { path, placeholders } = readPathTemplate(this.path, new Set(declared));
    const parameters: ApiParameter[] = [];
    for (const { value, file } of written) {
      if (/^(body|formdata)$/.test(asWord(value.in))) continue;
      const parameter = await this.#readParameter({
        value: this.#root.swagger ? swaggerParameter(value) : value,
        file,
      });
      if (parameter.in === 'path') {
        const placeholder = placeholders.get(parameter.name);
        if (placeholder) parameters.push(pathParameter(parameter, placeholder, value));
        placeholders.delete(parameter.name);
      } else if (parameter.in !== 'header' || !RESERVED_HEADERS.test(parameter.name)) parameters.push(parameter);
    }
    for (const [name, placeholder] of placeholders) {
      parameters.push(pathParameter({ name, in: 'path', required: true, schema: { type: 'string' } }, placeholder));
    }

    const { requestBody, consumes = this.#root.consumes } = this.#own.value;
    const body = requestBody
      ? await references.follow({ ...this.#own, value: requestBody })
      : swaggerBody(written, asTexts(consumes));
    const bodies = body ? await readBodies(body, method, references, graph) : [];
    return {
      method,
      path,
      parameters,
      bodies,
      accept: preferJson(Object.keys((await this.#success())?.content ?? {})).join(', ') || '*/*',
      needsAuthorization: written.some(
        ({ value }) =>
          asFlag(value.required) && asWord(value.in) === 'header' && asWord(value.name) === 'authorization',
      ),
      warnings: graph.faultsIn([...parameters, ...bodies].map(({ schema }) => schema)),
    };
  }

  /** An operation's own parameter replaces its path's of the same name and location. */
  async #writtenParameters(): Promise<Located<Fields>[]> {
    const parameters = new Map<string, Located<Fields>>();
    for (const { value: level, file } of [this.#item, this.#own]) {
      const { $ref } = asRecord(level.parameters);
      const list =
        typeof $ref === 'string'
          ? await this.#context.references.target($ref, file)
          : { value: level.parameters, file };
      if (list.value && !Array.isArray(list.value)) throw faulty('Its parameters are not a list.');
      for (const value of asList(list.value)) {
        const parameter = await this.#context.references.follow({ value, file: list.file });
        const location = asWord(parameter.value.in);
        const name = (location === 'header' ? asWord : asText)(parameter.value.name);
        if (value) parameters.set(`${location} ${name}`, parameter);
      }
    }
    return [...parameters.values()];
  }

  async #readParameter({ value, file }: Located<Fields>): Promise<ApiParameter> {
    const name = asText(value.name);
    const location = LOCATIONS.find((known) => known === asWord(value.in));
    if (name === undefined) throw faulty('One of its parameters has no name.');
    if (!location) throw faulty(`Its parameter "${name}" has no known location.`);
    const [contentType, media] = Object.entries(asRecord(value.content))[0] ?? [];
    const holder = await this.#context.references.follow({ value: media ?? value, file });
    const schema = await this.#context.graph.link({
      value: holder.value.schema ?? { type: value.type },
      file: holder.file,
    });
    return {
      name,
      in: location,
      required: location === 'path' || asFlag(value.required) === true,
      schema: described(schema, value.description),
      ...serializationOf({ ...value, contentType }),
    };
  }

  /** A fault here costs only the description of the response. */
  async #success() {
    const { references } = this.#context;
    const { responses, produces = this.#root.produces } = this.#own.value;
    const all = await references.follow({ ...this.#own, value: responses }).catch(() => undefined);
    const statuses = Object.keys(all?.value ?? {});
    const status = statuses.find((code) => code.startsWith('2')) ?? statuses.find((code) => code === 'default');
    const response =
      all && status && (await references.follow({ ...all, value: all.value[status] }).catch(() => undefined));
    if (!response) return undefined;
    const { content, schema } = response.value;
    return {
      status,
      file: response.file,
      content: schema ? contentOf(asTexts(produces), { schema }) : asRecord(content),
    };
  }
}

function preferJson(types: string[]): string[] {
  const json = types.find((type) => type === 'application/json') ?? types.find((type) => bodyKind(type) === 'json');
  return json ? [json] : types;
}

function faulty(message: string): PosternError {
  return new PosternError('invalid_operation', message);
}
