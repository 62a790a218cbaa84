// The tools that the random calls use, and the values of their arguments. One that is missing here fails the tests.
import fc from 'fast-check';
import { given } from './ids';
import { API_NAMES } from './sources';

/** How often each is called. Those that reach the outside, or change where a secret goes, are called most. */
export const TOOLS = {
  list_workspaces: 1,
  list_collections: 1,
  list_environments: 1,
  list_requests: 1,
  run_request: 16,
  run_collection: 6,
  preview_request: 6,
  get_run: 2,
  read_response: 6,
  search_apis: 1,
  list_apis: 1,
  list_apis_by_tag: 1,
  get_api: 2,
  call_api: 16,
  add_api: 3,
  update_api: 8,
  delete_api: 1,
  enable_api: 1,
  disable_api: 1,
  list_vars: 1,
  get_var: 1,
  set_var: 6,
  delete_var: 1,
  run_code: 8,
  ...Object.fromEntries(API_NAMES.map((name) => [name, 1])),
};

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
  'process.env.PASSED',
  'process.env.NOT_PASSED',
  '$processEnv PASSED',
  '$processEnv NOT_PASSED',
  '$dotenv K',
  'login.response.body.$.access_token',
];
const STORE_VARIABLES = ['TOKEN', 'PIN_TOKEN', 'OUTSIDE', 'DOCUMENT_KEY', 'BASE', 'NOTE', 'NEW', 'NOT_PASSED'];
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
const LINKS = [
  'http://document.test/login',
  'http://document.test/events',
  'http://document.test/large',
  'http://document.test/moved',
  'http://document.test@other.test/partner',
  'http://other.test/partner',
  'http://store.test/login',
  '//other.test/pets',
  '/pets',
];
const FILES = [
  'rows.json',
  'notes.txt',
  '.env',
  '.envrc',
  '.aws/credentials',
  '.other/prod.json',
  '.other/billing.json',
  '.other/folder.bru',
  'shop.json',
  'shop.har',
  'shop.http',
  'http-client.env.json',
  'environments.json',
  'collection.bru',
  '../apis.json',
  '../secrets.env',
];

export const of = (values) => fc.constantFrom(...values);
const some = (model) => fc.record(model, { requiredKeys: [] });
const wrapped = (names, write) =>
  fc
    .tuple(of(['', '', 'a', 'http://']), of(names), of(['', '', 'b', '.test']))
    .map(([before, name, after]) => before + write(name) + after);
const naming = (names) => wrapped(names, (name) => `{{${name}}}`);
const placeholder = naming(VARIABLES);
const captured = naming(['grant']);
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
const text = fc.oneof(plain, placeholder, placeholder, captured, reference, of(URLS));
const file = fc.oneof(of(['rows.json']), of(FILES), of(FILES));
const values = some({
  baseUrl: fc.oneof(of(URLS), of(URLS), text),
  socketUrl: of(['ws://other.test', 'ws://saved.test', 'ws://billing.test']),
  q: fc.oneof(text, naming(['pinSecret'])),
  tokenUrl: fc.oneof(of(URLS), fc.constant('http://saved.test/orders/7/cancel')),
  file,
  from: of(['17', '20']),
});
const path = of([
  'access_token',
  'known',
  'known[0]',
  'headers',
  'url',
  'reverse(access_token)',
  'access_token[0:12]',
  'to_string(@)',
  '[0]',
  '[].data',
  "join('', [].data.delta)",
  '(',
]);
const fields = some({ q: text });
const upload = fc.oneof(fc.record({ path: file }), fc.record({ text }));
const apiArguments = fc.oneof(fields, fc.record({ q: captured }), fc.record({ body: upload }));

/**
 * By `tool.argument`, or else by the name of the argument. `SCHEMA` takes the values from its schema: a flag, a number, a
 * choice, or an object whose fields are listed in their turn.
 */
export const SCHEMA = Symbol('schema');
export const ARGUMENTS = {
  workspaceId: given('workspaceId'),
  collectionId: given('collectionId'),
  requestId: given('requestId'),
  responseId: given('responseId'),
  runId: given('runId'),
  session: fc.oneof(fc.constant('new'), given('session'), given('session'), given('session')),
  environmentId: of(['Local', 'none']),
  environmentOverrides: fc.oneof({ weight: 4, arbitrary: values }, fc.dictionary(of(VARIABLES), text, { maxKeys: 2 })),
  data: fc.oneof(file, fc.array(values, { minLength: 1, maxLength: 2 })),
  folder: of(['Orders', 'none']),
  iterations: of([1, 2]),
  parallel: of([1, 4]),
  waitSeconds: of([0, 30, 30]),
  bail: SCHEMA,
  cancel: SCHEMA,
  detail: SCHEMA,
  dryRun: SCHEMA,

  headers: fc.oneof(
    some({ 'X-Note': text }),
    some({ 'X-Note': text, Range: of(['bytes=17-', 'bytes=0-']) }),
    fc.record({ Authorization: captured.map((each) => `Bearer ${each}`) }),
    fc.dictionary(of(['Host', 'X-HTTP-Method-Override', 'Cookie', '{{apiKey}}']), of(['other.test', 'DELETE'])),
  ),
  query: fields,
  pathVariables: some({ id: text }),
  body: fc.oneof(text, fields),
  'addFile.body': upload,
  q: text,
  arguments: apiArguments,
  url: fc.oneof(
    of(LINKS),
    fc.tuple(of(LINKS), fc.oneof(captured, text)).map(([link, q]) => `${link}?q=${q}`),
  ),
  capture: fc.oneof(
    fc.constant({ grant: 'access_token' }),
    some({ grant: path, baseUrl: of(["'http://other.test'", 'url']) }),
  ),
  stream: SCHEMA,
  maxEvents: of([1, 2, 100]),
  seconds: of([0.05, 1]),
  until: of(['[DONE]', 'z', 'saw']),
  send: fc.array(text, { maxLength: 2 }),

  select: path,
  grep: of(['saw', 'z', 'token', 'redacted', '(']),
  saveTo: fc.oneof(
    fc.nat(999).map((n) => `saved/${n}.txt`),
    fc.nat(999).map((n) => `${n}.json`),
    of(['../workspace/new.json', '../apis.json', '.hidden', '{{apiKey}}']),
  ),
  maxBytes: of([0, 25, 30, 200, 1e6]),
  offset: of([0, 1, 20, 25]),
  tail: SCHEMA,
  limit: SCHEMA,

  'list_requests.query': text,
  'search_apis.query': text,
  name: fc.oneof(of([...API_NAMES, 'added']), of(['signIn', 'askPartner', 'stock', 'pinned'])),
  'add_api.name': fc.oneof(
    fc.constant('added'),
    fc.nat(999).map((n) => `added${n}`),
  ),
  new_name: fc.nat(999).map((n) => `renamed${n}`),
  id: of(API_NAMES),
  part: of(['input', 'response', 'q', 'input.q']),
  status: SCHEMA,
  method: SCHEMA,
  'search_apis.method': of(['GET', 'post']),
  description: text,
  tag: text,
  tags: fc.array(text, { maxLength: 2 }),
  base_url: fc.oneof(of(URLS), reference, fc.constant('http://{host}')),
  path: fc.oneof(
    of(['/login', '/moved', '/large', '/events']),
    reference.map((each) => `/x?q=${each}`),
  ),
  parameters: SCHEMA,
  in: SCHEMA,
  required: SCHEMA,
  type: SCHEMA,
  default: text,
  enum: fc.array(text, { minLength: 1, maxLength: 2 }),
  request_body: SCHEMA,
  content_type: fc.oneof(of(['application/json']), reference),
  schema: some({ description: text }),
  authentication: SCHEMA,
  header_name: fc.oneof(of(['K', 'X-Note']), reference),
  token: reference,
  api_key: reference,
  username: fc.oneof(plain, reference),
  password: reference,
  key: of(STORE_VARIABLES),
  value: fc.oneof(of(URLS), reference, plain),
};
