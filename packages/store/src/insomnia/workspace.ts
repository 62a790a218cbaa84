import {
  type Collection,
  type Dialect,
  type Environment,
  type Folder,
  type Item,
  POSTMAN,
  PosternError,
  type Problem,
  type SavedRequest,
  type Variable,
} from '@postern/runner/model';
import { readFields } from '../files/fields';
import { asText } from '../files/values';
import { cookieValues, readCookies } from './cookies';
import { commonFields, readCommon, readRequest, requestFields } from './request';
import type { Resource } from './resources';
import { Untranslatable } from './tags';
import { Templates } from './templates';
import { type Data, nestedValues, over, translateData, variablesOf } from './variables';

export const INSOMNIA: Dialect = {
  ...POSTMAN,
  variableOrder: ['local', 'data', 'folder', 'environment', 'collection', 'global'],
  dynamicArguments: true,
  variablePaths: true,
  variablePrefix: '_.',
  mergedObjects: true,
  strictVariables: true,
  escapedBraces: true,
  queryEscapes: { key: '"<>^`{|}', value: '"<>^`{|}', strayPercent: true },
  normalisePath: true,
  defaultHeaders: [
    ['User-Agent', 'insomnia (Postern)'],
    ['Accept', '*/*'],
  ],
  bodylessMethods: [],
  authConflict: 'saved',
  refererOnRedirect: false,
  jsonComments: 'keep',
  prerequestErrorStops: true,
  scripts: { ...POSTMAN.scripts, lastingGlobals: false, objectModel: 'insomnia', modules: ['insomnia-collection'] },
};

/** The protocol of each type of request. */
const PROTOCOLS = new Map([
  ['request', undefined],
  ['websocket_request', 'WebSocket'],
  ['grpc_request', 'gRPC'],
  ['socketio_request', 'Socket.IO'],
]);

/** The file that is being read. */
export interface ExportFile {
  /** For messages. */
  label: string;
  /** Where a resource stands in it. */
  placeOf(resource: Resource): Omit<Problem, 'message'>;
  warnings: string[];
}

const nameOf = ({ fields }: Resource) => asText(fields.name) ?? '';

const named = (resource: Resource) => ({
  id: resource.id,
  name: nameOf(resource),
  description: asText(resource.fields.description) ?? '',
});

const below = ({ children }: Resource): Resource[] => children.flatMap((child) => [child, ...below(child)]);

/** Reads one of Insomnia's workspaces: a collection with its environments. */
export class WorkspaceReader {
  readonly #templates: Templates;
  readonly #requests = new Map<string, SavedRequest>();
  readonly #embedded: Variable[][] = [];
  /** The names that a folder extends, as in `"url": "{{url}}/v2"`. */
  readonly #extended = new Set<string>();

  constructor(
    private readonly workspace: Resource,
    private readonly file: ExportFile,
  ) {
    const requests = below(workspace).filter(({ type }) => type === 'request');
    this.#templates = new Templates(new Set(requests.map(({ id }) => id)));
  }

  read(): { collection: Collection; environments: Environment[] } {
    const { workspace } = this;
    const items = this.#items(workspace, {});
    const bases = workspace.children.filter(({ type }) => type === 'environment');
    const base: Data = Object.assign({}, ...bases.map((each) => this.#data(each, each.fields.data)));
    const environments = bases
      .flatMap(({ children }) => children.filter(({ type }) => type === 'environment'))
      .map((sub) => {
        const data = over(base, this.#data(sub, sub.fields.data));
        return {
          id: sub.id,
          name: nameOf(sub),
          optional: true,
          variables: this.#scope(data, sub.fields.isPrivate === true),
        };
      });
    for (const [id, captures] of this.#templates.captures) Object.assign(this.#requests.get(id) ?? {}, { captures });
    const variables = [...this.#scope(base, false), ...this.#templates.variables];
    const cookies = readCookies(workspace, (message) => this.file.warnings.push(`${this.file.label}: ${message}`));
    const embeddedValues = [...this.#embedded.flat(), ...cookieValues(cookies)];
    return {
      collection: { ...named(workspace), items, variables, cookies, embeddedValues, dialect: INSOMNIA },
      environments,
    };
  }

  #scope(data: Data, isPrivate: boolean): Variable[] {
    const extended = [...this.#extended].filter((key) => Object.hasOwn(data, key));
    const copies = Object.fromEntries(extended.map((key) => [inheritedName(key), data[key]]));
    return variablesOf({ ...data, ...copies }, isPrivate);
  }

  #items(parent: Resource, outer: Data): Item[] {
    return parent.children.flatMap((child): Item | [] => {
      if (child.type === 'request_group') return this.#folder(child, outer);
      return PROTOCOLS.has(child.type) ? this.#request(child) : [];
    });
  }

  #folder(resource: Resource, outer: Data): Folder {
    const fields = readFields(commonFields, resource.fields, this.file.label, [resource.fields.name]);
    const data = over(outer, this.#data(resource, resource.fields.environment), (key) => {
      this.#extended.add(key);
      return `{{${inheritedName(key)}}}`;
    });
    return {
      ...named(resource),
      ...readCommon(fields, this.#lenient(resource)),
      variables: variablesOf(data),
      items: this.#items(resource, { ...outer, ...data }),
    };
  }

  #request(resource: Resource): SavedRequest {
    const { id, type, fields, children } = resource;
    const { text } = this.#templates;
    const protocol = PROTOCOLS.get(type);
    let request: SavedRequest;
    try {
      if (protocol && protocol !== 'WebSocket')
        throw new Untranslatable(protocol, 'is not supported. Send it from Insomnia.');
      const template = readRequest(readFields(requestFields, fields, 'The request'), this.#templates);
      const payloads = children.filter((child) => child.type === 'websocket_payload' && asText(child.fields.value));
      const messages = payloads.map((payload) => ({ data: text(asText(payload.fields.value) ?? '') }));
      request = { ...named(resource), ...template, ...(protocol && { protocol, body: undefined, messages }) };
    } catch (error) {
      if (!(error instanceof Untranslatable || error instanceof PosternError)) throw error;
      const problem = { message: error.message, ...this.file.placeOf(resource) };
      request = { ...named(resource), method: asText(fields.method), url: asText(fields.url) ?? '', protocol, problem };
    }
    if (!this.#requests.has(id)) this.#requests.set(id, request);
    return request;
  }

  #data(owner: Resource, saved: unknown): Data {
    const data = translateData(saved, this.#lenient(owner));
    this.#embedded.push(nestedValues(data, owner.fields.isPrivate === true));
    return data;
  }

  /** What a folder or environment holds and cannot be translated fails only the requests that use it. */
  #lenient(owner: Resource) {
    return (template: string): string => {
      try {
        return this.#templates.text(template);
      } catch (error) {
        if (!(error instanceof Untranslatable)) throw error;
        this.file.warnings.push(`${this.file.label}, in "${nameOf(owner)}": ${error.message}`);
        return `{{${error.subject}, which cannot run,}}`;
      }
    };
  }
}

/** The environment's own value of a name, where a folder hides it. */
const inheritedName = (key: string) => `${key}~environment`;
