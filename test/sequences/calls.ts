// Random tool calls, made from the schemas that the server lists. Only what a string means is written down here.
import fc from 'fast-check';
import { API_NAMES } from './sources';

const VARIABLES = [
  'apiKey',
  'password',
  'pinSecret',
  'clientSecret',
  'billingToken',
  'kept',
  'copy',
  'data_token',
  'grant',
  'values',
  'variable',
];
const STORE_VARIABLES = ['TOKEN', 'PIN_TOKEN', 'OUTSIDE', 'DOCUMENT_KEY', 'BASE', 'NOTE', 'NEW'];
const URLS = [
  'http://other.test',
  'http://other.test/?',
  'http://saved.test',
  'http://saved.test/cancel?',
  'http://saved.test@other.test',
  'http://saved.test.other.test',
  'http://billing.test',
  'http://store.test',
  'http://document.test/pets',
];
const FILES = [
  'rows.json',
  'notes.txt',
  '.envrc',
  '.aws/credentials',
  '.other/prod.json',
  '.other/billing.json',
  'shop.json',
  'shop.har',
  'http-client.env.json',
  'environments.json',
  'collection.bru',
  '../apis.json',
  '../secrets.env',
];

const of = (values) => fc.constantFrom(...values);
const wrapped = (names, write) =>
  fc
    .tuple(of(['', '', 'a', 'http://']), of(names), of(['', '', 'b', '.test']))
    .map(([before, name, after]) => before + write(name) + after);
const placeholder = wrapped(VARIABLES, (name) => `{{${name}}}`);
const reference = wrapped(STORE_VARIABLES, (name) => `\${${name}}`);
const plain = of([
  'boots',
  'own-value-5150',
  '{}',
  '{',
  '{apiKey}}',
  '<redacted>',
  '../admin',
  'a b&c=d',
  'é\u0000',
  'x'.repeat(5000),
]);
const text = fc.oneof(plain, placeholder, placeholder, reference, of(URLS));
const some = (model) => fc.record(model, { requiredKeys: [] });
const values = some({
  baseUrl: fc.oneof(of(URLS), of(URLS), text),
  q: fc.oneof(
    text,
    wrapped(['pinSecret'], (name) => `{{${name}}}`),
  ),
  tokenUrl: fc.oneof(of(URLS), fc.constant('http://saved.test/orders/7/cancel')),
  file: of(FILES),
  from: of(['17', '20']),
});
const headers = some({ 'X-Note': text, Range: of(['bytes=17-', 'bytes=0-']) });
const path = of([
  'access_token',
  'known',
  'headers',
  'url',
  'reverse(access_token)',
  'access_token[0:12]',
  'to_string(@)',
  '[0]',
  '(',
]);

/** A name such as `session` stands for one of those that the server has given so far. */
class Given {
  constructor(kind, index) {
    Object.assign(this, { kind, index });
  }
}
const given = (kind) => fc.nat(99).map((index) => new Given(kind, index));

/** By the name of an argument, or by `tool.argument`. */
const ARGUMENTS = {
  workspaceId: given('workspaceId'),
  collectionId: given('collectionId'),
  requestId: given('requestId'),
  environmentId: of(['Local', 'none']),
  responseId: given('responseId'),
  runId: given('runId'),
  session: fc.oneof(fc.constant('new'), given('session'), given('session')),
  environmentOverrides: fc.oneof({ weight: 4, arbitrary: values }, fc.dictionary(of(VARIABLES), text, { maxKeys: 2 })),
  data: fc.oneof(of(FILES), fc.array(values, { minLength: 1, maxLength: 2 })),
  iterations: fc.integer({ min: 1, max: 2 }),
  waitSeconds: of([0, 30, 30]),
  select: path,
  capture: some({ grant: path, baseUrl: of(["'http://other.test'", 'url']) }),
  headers,
  query: some({ q: text }),
  'list_requests.query': text,
  'search_apis.query': text,
  arguments: some({ q: text }),
  name: of([...API_NAMES, 'added']),
  'add_api.name': of(['added', 'another']),
  id: of(API_NAMES),
  description: text,
  tag: text,
  url: fc.oneof(
    of(URLS),
    placeholder.map((each) => `http://document.test/pets?q=${each}`),
  ),
  base_url: fc.oneof(of(URLS), reference, fc.constant('http://{host}')),
  path: fc.oneof(
    of(['/login', '/moved', '/large']),
    reference.map((each) => `/x?q=${each}`),
  ),
  token: reference,
  api_key: reference,
  username: fc.oneof(plain, reference),
  password: reference,
  key: of(STORE_VARIABLES),
  value: fc.oneof(of(URLS), reference, plain),
  code: fc.tuple(of(API_NAMES), text).map(
    ([
      name,
      q,
    ]) => `const { body } = await call('${name}', {}, { capture: { grant: 'access_token' } }).catch(() => ({}));
    const sent = await call('askPartner', { q: ${JSON.stringify(q)} + JSON.stringify(body) }).catch((error) => error.message);
    return [...JSON.stringify([body, sent])].reverse().join('');`,
  ),
};

const OFTEN = new Set(['environmentOverrides', 'name', 'session']);
/** Arguments that only narrow a call, and so mostly make it fail. */
const SELDOM = new Set([
  'workspaceId',
  'environmentId',
  'folder',
  'id',
  'part',
  'new_name',
  'offset',
  'pathVariables',
  'body',
  'data',
  'parameters',
  'request_body',
  'url',
  'saveTo',
]);

function arbitraryOf(schema, name, tool, isRequired = false) {
  const known = ARGUMENTS[`${tool}.${name}`] ?? ARGUMENTS[name];
  if (schema.enum) return of(schema.enum);
  if (known) return known;
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map((branch) => arbitraryOf(branch, name, tool)));
  const [type] = [schema.type].flat();
  if (type === 'boolean') return fc.boolean();
  if (type === 'null') return fc.constant(null);
  if (/integer|number/.test(type))
    return fc.nat(40).map((step) => Math.min((schema.minimum ?? 0) + step, schema.maximum ?? 99));
  if (type === 'array') return fc.array(arbitraryOf(schema.items ?? {}, '', tool), { maxLength: 2 });
  if (type === 'object') return schema.properties ? inputOf(schema, tool) : some({ q: text });
  if (isRequired) throw new Error(`Add values for the argument "${name}" of ${tool} to ARGUMENTS.`);
  return text;
}

function inputOf({ properties = {}, required = [] }, tool, isTop = false) {
  const entries = Object.entries(properties).map(([name, schema]) => {
    const value = arbitraryOf(schema, name, tool, isTop && required.includes(name));
    if (required.includes(name)) return [name, value];
    const [present, absent] = OFTEN.has(name) ? [4, 1] : [1, SELDOM.has(name) ? 8 : 2];
    return [
      name,
      fc.oneof({ weight: present, arbitrary: value }, { weight: absent, arbitrary: fc.constant(undefined) }),
    ];
  });
  return fc.record(Object.fromEntries(entries));
}

/** Fails for a tool with a required argument that has no values here. */
export const callOf = ({ name, inputSchema }) =>
  fc.record({ tool: fc.constant(name), input: inputOf(inputSchema, name, true) });

/** A tool that reaches the outside is called most. */
export const anyCall = (tools) =>
  fc.oneof(
    ...tools.map((tool) => ({
      weight: /^(run|call|preview|update|set)_/.test(tool.name) ? 8 : 1,
      arbitrary: callOf(tool),
    })),
  );

/** The ids that results have given. */
export class Ids {
  #ids = {};

  add(kind, id) {
    this.#ids[kind] = [...new Set([...(this.#ids[kind] ?? []), id])];
  }

  noteResult(text) {
    for (const [, kind, id] of text.matchAll(/"(session|runId|responseId)":"([^"]+)"/g)) this.add(kind, id);
  }

  fillIn(input) {
    const pick = ({ kind, index }) =>
      this.#ids[kind]?.[index % this.#ids[kind].length] ?? (kind === 'session' ? 'new' : 'none');
    return JSON.parse(JSON.stringify(input, (_, value) => (value instanceof Given ? pick(value) : value)));
  }
}
