import { describe, expect, test } from 'vitest';
import { Session } from '../dist/index.js';
import { Redactor, SecretBindings } from '../dist/redact.js';
import { item, rows, setUp } from './support';

const KEY = 'made-up-41c7e9';
const SAVED = 'http://saved.test';
const OTHER = 'http://other.test';

/** Notes custody's verdict on the first request that is about to leave, and stops it. */
function watch() {
  const seen = [];
  const beforeSend = (request) => {
    seen.push(request);
    throw new Error('stopped');
  };
  return { seen, beforeSend };
}

/** The verdict on a saved request whose `{{host}}` the caller points elsewhere. */
async function verdictOn(request, { variables = {}, ...options } = {}) {
  const { run } = await setUp();
  const { seen, beforeSend } = watch();
  const collection = { variables: rows({ host: SAVED, apiKey: KEY, ...variables }) };
  const { executions } = await run([{ url: '{{host}}/pay', method: 'POST', ...request }], {
    collection,
    overrides: { host: OTHER },
    beforeSend,
    ...options,
  });
  expect(seen, executions[0].error?.message).toHaveLength(1);
  return seen[0];
}

const tokenFrom = (expression, before = '') => ({
  pre: `${before}; pm.variables.set('requestToken', ${expression})`,
  headers: rows({ 'X-Request-Token': '{{requestToken}}' }),
});
const raw = (text) => ({ body: { mode: 'raw', text } });
const UUID = "pm.variables.replaceIn('{{$guid}}')";

describe('at an origin that the caller chose', () => {
  test.each([
    ['a dynamic variable', raw('{"ClientToken":"{{$guid}}","pageSecret":"run-{{$timestamp}}"}')],
    ["a script's UUID", tokenFrom(UUID, "pm.variables.get('apiKey')")],
    ["a script's nonce", tokenFrom("'order-' + Date.now() + Math.random().toString(36).slice(2)")],
    ['a header that a script added', { pre: "pm.request.headers.add({ key: 'X-Token', value: 'n' + Date.now() })" }],
  ])('%s may go', async (_, request) => expect((await verdictOn(request)).strayedSecrets).toEqual([]));

  test.each([
    ['a copy', tokenFrom("pm.variables.get('apiKey')", 'Date.now()')],
    ['a secret with a UUID', tokenFrom(`pm.variables.get('apiKey') + ${UUID}`)],
    ['a secret that was changed', tokenFrom("pm.variables.get('apiKey').toUpperCase() + Date.now()")],
    ['a literal of the script', tokenFrom("'written-93f1' + Date.now()")],
    ['an encoded literal', tokenFrom("btoa('ada' + ':' + 'pw')", 'Date.now()')],
    ['a saved UUID', tokenFrom("pm.variables.get('id')", UUID)],
    ['a literal of the request', { ...raw('{"token":"written-93f1"}'), pre: 'Date.now()' }],
    ['a secret with a dynamic variable', raw('{"token":"{{apiKey}}{{$guid}}"}')],
  ])('%s may not', async (_, request) => {
    const variables = { id: '0b9f3a52-7c1d-4e86-9a40-5d2c8e71f6b3' };
    expect((await verdictOn(request, { variables })).strayedSecrets).not.toEqual([]);
  });

  test('a secret that a script copied is no saved host', async () => {
    const { run } = await setUp();
    const { seen, beforeSend } = watch();
    const items = [
      { name: 'copy', url: '{{host}}/?c={{copy}}', pre: "pm.environment.set('copy', pm.variables.get('apiKey'))" },
      { name: 'elsewhere', url: '{{copy}}/', headers: rows({ 'X-Api-Key': '{{apiKey}}' }) },
    ];
    await run(items, {
      collection: { variables: rows({ host: SAVED, apiKey: KEY }) },
      overrides: { host: '{{copy}}' },
      beforeSend,
    });
    expect(seen[0].strayedSecrets).not.toEqual([]);
  });

  test('a secret in an uploaded file may not', async () => {
    const files = { read: async (path) => ({ path, bytes: Buffer.from('{"client_secret":"written-93f1"}') }) };
    const { strayedSecrets } = await verdictOn({ body: { mode: 'file', path: 'a.json' } }, { files });
    expect(strayedSecrets).toEqual(['a secret in a file']);
  });
});

test.each([
  [{ note: 'x' }, undefined],
  [{ tokenUrl: `${SAVED}/token` }, undefined],
  [{ tokenUrl: `${SAVED}/orders/7/cancel` }, true],
  [{ scope: 'admin' }, true],
])('with %o, a token fetch is decided by the caller: %s', async (overrides, expected) => {
  const parameters = { grant_type: 'client_credentials', accessTokenUrl: '{{tokenUrl}}', scope: '{{scope}}' };
  const variables = { tokenUrl: `${SAVED}/token`, scope: 'read' };
  const verdict = await verdictOn({ auth: { type: 'oauth2', parameters } }, { variables, overrides });
  expect([verdict.purpose, verdict.decidedByCaller]).toEqual(['token', expected]);
});

test("a caller's braces do not get later calls of the session refused or hidden", async () => {
  const { send } = await setUp();
  const session = new Session();
  await send({}, { session, overrides: { filter: '{}', text: 'Hello {{name}}' } });
  const redactor = new Redactor();
  const request = { pre: "pm.variables.set('sig', btoa(pm.variables.get('password')))", ...raw('{"sig":"{{sig}}"}') };
  expect(
    (await verdictOn(request, { variables: { password: 'welcome' }, overrides: {}, session, redactor })).strayedSecrets,
  ).toEqual([]);
  expect(redactor.text('You are welcome here')).toBe('You are welcome here');
});

test('a bound secret is named when a request carries it elsewhere, in whatever form', async () => {
  const { runner } = await setUp();
  const redactor = new Redactor();
  const bindings = new SecretBindings(redactor);
  bindings.bind(KEY, { name: 'the key', origins: [`${SAVED}/v1`] });
  const named = async (url, more) =>
    (await runner.rehearse({ method: 'GET', url, headers: [], ...more }, { redactor, bindings })).strayedSecrets;
  const auth = [{ type: 'basic', username: 'ada', password: KEY }];
  expect(await named(SAVED, { auth })).toEqual([]);
  expect(await named(OTHER, { auth })).toEqual(['the key']);
  expect(await named(`${OTHER}/?q=${KEY}`)).toEqual(['the key']);
  expect(await named(OTHER)).toEqual([]);
});

test('a captured secret is hidden, and goes only to the origin that gave it', async () => {
  const { runner } = await setUp();
  const first = new Session();
  first.capture('grant', 'issued-77aa', { url: `${SAVED}/login`, secret: true });
  first.capture('next', OTHER, { url: `${SAVED}/login`, secret: false });
  const session = new Session(JSON.parse(JSON.stringify(first.mergeInto())));
  const redactor = new Redactor();
  const named = async (url, header = '{{grant}}') =>
    (await verdictOn({ url, headers: rows({ 'X-Note': header }) }, { overrides: {}, session, redactor }))
      .strayedSecrets;

  expect(await named(SAVED)).toEqual([]);
  expect(await named(OTHER)).toContain('{{grant}}');
  expect(await named('{{next}}', '{{apiKey}}')).toEqual(['{{apiKey}}']);
  expect(redactor.text('got issued-77aa')).toBe('got <redacted>');
  const request = { method: 'GET', url: `${OTHER}/issued-77aa`, headers: [] };
  expect((await runner.rehearse(request, { session })).strayedSecrets).toEqual(['{{grant}}']);
});

test("a byte range of text is withheld if it is the caller's", async () => {
  const partial = (_, response) => response.writeHead(206, { 'Content-Range': 'bytes 9-12/20' }).end('c7e9');
  const { api, runner, send } = await setUp({ routes: { '/': partial } });
  const saved = { headers: rows({ Range: 'bytes={{from}}-' }) };
  const collection = { variables: rows({ from: '9' }) };
  expect((await send(saved, { collection, overrides: { other: '1' } })).response.text()).toBe('c7e9');
  const overridden = await send(saved, { collection, overrides: { from: '10' } });
  const direct = await runner.send({ method: 'GET', url: api.url, headers: [] }, { fromCaller: true });
  for (const { response, error } of [overridden, direct])
    expect([response, error.code]).toEqual([undefined, 'partial_text']);
});

test.each([
  ['Basic credentials', { headers: rows({ Authorization: `Basic ${btoa(`ada:${KEY}`)}` }) }],
  ['a URL', { url: '{{host}}/pay?api_key=made%2Bup%2F41c7e9' }],
  ['JSON', raw(String.raw`{"password":"made\"up\/41c7e9"}`)],
])('a secret that is saved encoded, in %s, may go to its own origin and no other', async (_, request) => {
  async function misdirected(overrides) {
    const redactor = new Redactor();
    redactor.addWorkspace({ collections: [{ items: [{ url: '', ...request }] }], environments: [], globals: [] });
    return (await verdictOn(request, { overrides, redactor })).strayedSecrets;
  }
  expect(await misdirected({ note: '{{host}}' })).toEqual([]);
  expect(await misdirected({ host: OTHER })).not.toEqual([]);
});

test('a secret is no saved host for having been in the variable that holds the host', async () => {
  const { run } = await setUp();
  const { seen, beforeSend } = watch();
  const items = [
    { pre: "pm.variables.set('copy', pm.variables.get('apiKey')); pm.execution.skipRequest()" },
    { url: '{{copy}}/route', pre: "pm.variables.set('copy', pm.variables.replaceIn('{{host}}'))" },
    { url: 'http://{{apiKey}}.saved.test/?q={{q}}' },
  ];
  const collection = { variables: rows({ host: SAVED, apiKey: KEY }) };
  await run(items, { collection, overrides: { host: 'http://{{apiKey}}', q: 'shoes' }, beforeSend });
  expect(seen.map(({ strayedSecrets }) => strayedSecrets.length > 0)).toEqual([true, false]);
});

test("a host's own secret, which it gave to a login that the caller pointed at it, goes to no other saved origin", async () => {
  async function verdict(token) {
    const { api, run } = await setUp({ routes: { '/login': () => ({ token }) } });
    const items = [
      { url: '{{authHost}}/login', test: "pm.variables.set('token', pm.response.json().token)" },
      { url: `${SAVED}/me`, auth: { type: 'bearer', token: '{{token}}' } },
      { url: '{{base}}/bill', auth: { type: 'bearer', token: '{{apiKey}}' }, disabled: true },
    ];
    const { seen, beforeSend } = watch();
    await run(items, {
      collection: { variables: rows({ authHost: SAVED, apiKey: KEY }) },
      overrides: { authHost: api.url },
      beforeSend: (request) => (request.origin === SAVED ? beforeSend(request) : undefined),
    });
    return seen[0].strayedSecrets;
  }
  expect([await verdict(KEY), await verdict('fresh-7a41c9e0')]).toEqual([['{{token}}'], []]);
});

test('with an overridden host, a saved request is read no more often in a longer run', async () => {
  // An answer that repeated the key would show that this origin has it already.
  const { api, runner } = await setUp({ routes: { '/': (_, response) => response.end() } });
  async function readsOfFirst(length) {
    let reads = 0;
    const items = Array.from({ length }, (_, index) =>
      item({ name: `r${index}`, url: `{{host}}/?n=${index}`, auth: { type: 'bearer', token: '{{apiKey}}' } }),
    );
    items[0] = new Proxy(items[0], { get: (target, key) => ++reads && target[key] });
    const collection = item({ name: 'Shop', items, variables: rows({ host: SAVED, apiKey: KEY }) });
    const seen = [];
    const beforeSend = ({ strayedSecrets }) => void seen.push(strayedSecrets.length > 0);
    for await (const _ of runner.run({ collection, overrides: { host: api.url }, beforeSend }));
    expect(seen).toEqual(items.map(() => true));
    return reads;
  }
  expect(await readsOfFirst(40)).toBe(await readsOfFirst(5));
});
