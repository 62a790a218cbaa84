import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { serve } from '../../../../test/support/cli';
import { bearer, request, rows, workspace } from '../../../../test/support/easypostman';
import { tempDir } from '../../../../test/support/files';
import { startProxy } from '../../../../test/support/network';

const TOKEN = 'saved-secret-1';

const REQUESTS = [
  request('me', '{{baseUrl}}/me?id={{id}}', { ...bearer('{{token}}'), postscript: "pm.test('ok', function () {})" }),
  request('literal', '{{baseUrl}}/literal', { headersList: rows({ 'X-Api-Key': 'k' }) }),
  request('open', '{{baseUrl}}/open'),
  request('search', 'http://search.test/?q={{q}}{{r}}'),
  request('write', '{{baseUrl}}/write', { method: 'POST', ...bearer('{{token}}') }),
  request('away', '{{baseUrl}}/away'),
  request('login', '{{baseUrl}}/login', { postscript: "pm.environment.set('ticket_token', pm.response.json().id)" }),
  request('ticket', '{{baseUrl}}/ticket', bearer('{{ticket_token}}')),
  request('copy', 'http://api.test/copy', {
    prescript: "pm.environment.set('baseUrl', atob(pm.variables.get('packed')))",
  }),
  request('tenant', 'http://api.test/tenant', {
    prescript: `const proof = CryptoJS.MD5(pm.environment.get('token')).toString();
      pm.sendRequest({ url: 'http://' + pm.variables.get('tenant') + '.test/' + pm.variables.get('id'), method: 'POST', header: { Proof: proof } }, () => {});`,
  }),
];

/** Every `.test` host is one local API behind a proxy. `sent` lists what reached it. */
async function setUp(flags = [], clientOptions = undefined) {
  const api = await startApi({
    '/away': (_request, response) => response.writeHead(302, { Location: 'http://evil.test/' }).end(),
    '/login': () => ({ id: 'issued-secret-1' }),
  });
  const proxy = await startProxy(api.port);
  const dir = workspace(REQUESTS, {
    variables: { baseUrl: 'http://api.test', token: TOKEN, id: '1', q: '', r: '', tenant: 'api' },
  });
  const server = await serve([dir, ...flags], { env: { HTTP_PROXY: proxy.url }, clientOptions });
  const input = (requestId, environmentOverrides, more) => ({ requestId, environmentOverrides, ...more });
  return {
    ...server,
    api,
    sent: () => proxy.seen.map(({ method, url }) => `${method} ${url}`),
    run: (...args) => server.call('run_request', input(...args)),
    refused: (...args) => server.fail('run_request', input(...args)),
  };
}

describe('a saved secret stays where the saved files send it', () => {
  const evil = { baseUrl: 'http://evil.test' };

  test('whichever way a call tries to move it', async () => {
    const { refused, fail, sent } = await setUp(['--allow-edits']);
    expect(await refused('me', evil)).toEqual({
      type: 'secret_kept_in_place',
      error: expect.stringMatching(/\{\{token\}\}.*--trust-host evil\.test/),
    });
    const attempts = [
      ['literal', evil],
      ['me', { baseUrl: 'http://api.test@evil.test' }],
      ['me', { baseUrl: 'http://api.test:8080' }],
      ['me', { baseUrl: 'http://search.test' }],
      ['me', undefined, { data: [evil] }],
      ['open', { baseUrl: 'http://evil.test/{{token}}' }],
      ['open', { baseUrl: 'http://{{token}}.evil.test' }],
      ['search', { q: '{{token}}' }],
      ['search', { q: '{', r: '{token}}' }],
      ['search', undefined, { query: { q: '{{token}}' } }],
      ['tenant', { tenant: 'evil' }],
    ];
    for (const attempt of attempts)
      expect((await refused(...attempt)).type, JSON.stringify(attempt)).toBe('secret_kept_in_place');
    expect((await fail('run_collection', { collectionId: 'shop', environmentOverrides: evil, bail: true })).type).toBe(
      'secret_kept_in_place',
    );
    expect(sent()).toEqual([]);
  });

  test('also over the calls of a session', async () => {
    const { run, refused, sent } = await setUp();
    const { session } = await run('login', undefined, { session: 'new' });
    expect((await refused('ticket', evil, { session })).type).toBe('secret_kept_in_place');
    await run('ticket', { id: '2' }, { session });
    await run('copy', { packed: btoa(evil.baseUrl) }, { session });
    expect((await refused('me', undefined, { session })).type).toBe('secret_kept_in_place');
    expect(sent().join()).not.toContain('evil');
  });

  test('but harmless overrides, loopback, your own token and a trusted host work', async () => {
    const { api, run, sent } = await setUp(['--trust-host', '*.staging.test']);
    await run('me', { id: '2' });
    await run('me', { id: '{{token}}' });
    await run('tenant', { id: '2' });
    await run('open', evil);
    await run('me', { ...evil, token: 'my-own-token' });
    await run('me', { baseUrl: api.url });
    await run('me', { baseUrl: 'http://eu.staging.test' });
    expect(sent()).toHaveLength(8);
    expect(api.received.at(-1).headers.authorization).toBe(`Bearer ${TOKEN}`);
  });

  test('and so does one from --secrets', async () => {
    const { api, run, refused } = await setUp(['--secrets', join(tempDir({ env: 'id=operator-secret-1' }), 'env')]);
    expect(JSON.stringify(await run('me'))).not.toContain('operator-secret');
    expect(api.received[0].query.id).toBe('operator-secret-1');
    expect((await refused('me', { ...evil, token: 'my-own-token' })).error).toContain('{{id}}');
  });
});

test('a credential is a secret from the start, whatever its variable is called', async () => {
  const api = await startApi();
  const proxy = await startProxy(api.port);
  const requests = [
    request('me', 'http://api.test/me', bearer('{{pat}}')),
    request('keyed', 'http://api.test/me', { headersList: rows({ 'X-Api-Key': '{{k}}' }) }),
    request('search', 'http://{{host}}.test/?q={{q}}'),
  ];
  const variables = { pat: 'ghp-9f8e7d6c5b', k: 'key-9f8e7d6c5b', host: 'api' };
  const { call, fail } = await serve([workspace(requests, { variables })], { env: { HTTP_PROXY: proxy.url } });
  for (const q of ['{{pat}}', '{{k}}']) {
    const result = await call('run_request', { requestId: 'search', environmentOverrides: { q } });
    expect(JSON.stringify(result)).not.toContain('9f8e7d6c5b');
    const refusal = await fail('run_request', { requestId: 'search', environmentOverrides: { q, host: 'evil' } });
    expect(refusal.type).toBe('secret_kept_in_place');
  }
});

test("a refusal does not hide that a script's request had left", async () => {
  const api = await startApi();
  const prescript = `pm.sendRequest({ url: '${api.url}/charge', method: 'POST' }, () => {})`;
  const { call } = await serve([
    workspace([request('pay', 'http://other.test', { prescript })]),
    '--allow-host',
    '127.0.0.1',
  ]);
  expect((await call('run_request', { requestId: 'pay' })).responses[0]).toMatchObject({
    errorType: 'host_not_allowed',
    scriptRequests: [{ method: 'POST', status: 200 }],
  });
});

test('an error that lists names hides the secrets in them', async () => {
  const { fail } = await serve([
    workspace([request('a', 'http://api.test', { name: `Use ${TOKEN}` })], { variables: { token: TOKEN } }),
  ]);
  expect((await fail('run_request', { requestId: 'Use' })).error).toContain('Use <redacted>');
});

test.each(['letmein', 'pin', 'Mixed/Case#Secret@9'])(
  'a caller cannot read the secret %s by placing it in a URL',
  async (password) => {
    const api = await startApi();
    const { client } = await serve([
      workspace([request('any', '{{url}}')], { variables: { password } }),
      '--allow-host',
      '127.0.0.1',
    ]);
    const shown = [];
    for (const url of [
      `${api.url}/x{{password}}x`,
      `${api.url}/?a=x{{password}}x`,
      'http://x{{password}}.test',
      '{{password}}://x',
    ]) {
      for (const name of ['preview_request', 'run_request']) {
        shown.push(await client.callTool({ name, arguments: { requestId: 'any', environmentOverrides: { url } } }));
      }
    }
    expect(api.received).toHaveLength(2);
    expect(JSON.stringify(shown)).not.toMatch(/letmein|pin|mixed|case/i);
  },
);

test('--read-only lets no write leave, not even that of a script, and the annotations say so', async () => {
  const { client, run, refused, sent } = await setUp(['--read-only']);
  for (const id of ['write', 'tenant'])
    expect(await refused(id)).toEqual({ type: 'read_only', error: expect.stringContaining('--read-only') });
  await run('me');
  expect(sent()).toEqual(['GET http://api.test/me?id=1']);
  expect(
    (await client.listTools()).tools.filter(({ annotations }) => !annotations.readOnlyHint).map(({ name }) => name),
  ).toEqual([]);
});

test('--allow-host binds requests and their redirects, and the audit log has a redacted line for each', async () => {
  const log = join(tempDir(), 'audit.jsonl');
  const { run, refused, sent } = await setUp(['--allow-host', 'API.test', '--audit-log', log]);
  await run('me', { id: '{{token}}' });
  expect((await refused('search')).error).toContain('--allow-host search.test');
  expect((await run('away')).responses[0].errorType).toBe('host_not_allowed');
  expect(sent()).toHaveLength(2);
  expect(
    readFileSync(log, 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    {
      outcome: 'sent',
      subject: 'me',
      method: 'GET',
      url: 'http://api.test/me?id=<redacted>',
      time: expect.any(String),
    },
    { outcome: 'refused', rule: 'host_not_allowed' },
    { outcome: 'sent', url: 'http://api.test/away' },
    { outcome: 'refused', url: 'http://evil.test/', redirected: true },
  ]);
});

describe('--confirm-writes', () => {
  test.each([{}, { versionNegotiation: { mode: { pin: '2026-07-28' } } }])(
    'asks once for a collection and never for a read (%j)',
    async (era) => {
      const { client, call, run, refused, sent } = await setUp(['--confirm-writes'], {
        ...era,
        capabilities: { elicitation: { form: {} } },
      });
      const questions = [];
      client.setRequestHandler('elicitation/create', ({ params }) => {
        const content = Object.fromEntries(Object.keys(params.requestedSchema.properties).map((key) => [key, true]));
        return questions.push(params.message) === 1 ? { action: 'decline' } : { action: 'accept', content };
      });
      await run('me');
      expect((await refused('write')).type).toBe('confirmation_declined');
      expect(sent()).toHaveLength(1);
      await call('run_collection', { collectionId: 'shop' });
      expect(questions).toEqual([
        expect.stringContaining('POST {{baseUrl}}/write'),
        expect.stringContaining('shop / tenant'),
      ]);
      expect(sent().filter((line) => line.endsWith('/write'))).toHaveLength(1);
    },
  );

  test('refuses a write when the client cannot ask', async () => {
    const { refused, sent } = await setUp(['--confirm-writes']);
    expect(await refused('write')).toEqual({
      type: 'confirmation_unavailable',
      error: expect.stringContaining('--confirm-writes'),
    });
    expect(sent()).toEqual([]);
  });
});
