import { describe, expect, test, vi } from 'vitest';
import { connectUrl, NEW, OLD } from '../../packages/protocol/test/support/clients';
import { callOnce } from '../../packages/protocol/test/support/requests';
import { startApi } from '../support/api';
import { serve, startCli } from '../support/cli';
import { bearer, group, request, workspace } from '../support/easypostman';
import { tempDir } from '../support/files';
import { startProxy } from '../support/network';
import { needsValkey, STATE_KEY } from './valkey';

const startValkey = needsValkey();
const PATIENCE = 60_000;
const TOKEN = 'tok-4f9c2e71d8a3b650';

/** An API whose `/slow` answers when it is let, a workspace for it, and a state server. */
async function startWorld(settings) {
  let release = null;
  const slow = new Promise((resolve) => (release = () => resolve({})));
  const api = await startApi({
    '/login': () => ({ accessToken: TOKEN }),
    '/echo': ({ headers }) => ({ seen: headers.authorization?.slice('Bearer '.length) }),
    '/large': () => ({ text: 'x'.repeat(5000), last: 'found' }),
    '/slow': () => slow,
  });
  const script = (postscript) => ({ postscript });
  const folder = workspace(
    [
      request('login', '{{base}}/login', script("pm.environment.set('jwt', pm.response.json().accessToken)")),
      request('echo', '{{base}}/echo', bearer('{{jwt}}')),
      request('set', '{{base}}/set', script("pm.environment.set(pm.variables.get('name'), 'set')")),
      request('show', '{{base}}/show?all={{all}}', {
        prescript:
          "pm.variables.set('all', Object.keys(pm.environment.toObject()).filter((key) => /^v/.test(key)).length)",
      }),
      request('large', '{{base}}/large'),
      request('pay', '{{base}}/pay', { method: 'POST' }),
      group('long', [
        request('first', '{{base}}/first'),
        request('slow', '{{base}}/slow', script("pm.environment.set('v', 1)")),
      ]),
    ],
    { variables: { base: 'http://api.test' } },
  );
  const [proxy, valkey] = [await startProxy(api.port), await startValkey(settings)];
  const env = { HTTP_PROXY: proxy.url, POSTERN_STATE_KEY: STATE_KEY };

  async function startReplica({ args = ['--state', valkey.url], revision = NEW, ...options } = {}) {
    const usual = [folder, '-t', 'http', '-p', '0', '--max-response-bytes', '1024', '--concurrency', '8'];
    const replica = startCli([...usual, ...args], { env: { ...env, ...options.env } });
    const [url] = await vi.waitUntil(() => /http:\/\/\S+\/mcp/.exec(replica.output.stderr), PATIENCE);
    const client = await connectUrl(url, { revision });
    const run = (requestId, input) => client.call('run_request', { requestId, ...input });
    const detach = (input) =>
      client.call('run_collection', { collectionId: 'shop', folder: 'long', waitSeconds: 0, ...input });
    return { ...replica, ...client, url, run, detach };
  }
  const startTwo = (options) =>
    Promise.all([startReplica(options), startReplica({ ...options, revision: OLD.at(-1) })]);
  const reached = (path) => vi.waitUntil(() => api.received.some((each) => each.path === path), PATIENCE);
  return { api, valkey, folder, env, startReplica, startTwo, reached, release };
}

describe('two replicas', () => {
  test('a login on one stays hidden and bound on the other', async () => {
    const { api, startTwo } = await startWorld();
    const [one, other] = await startTwo();
    const { session } = await one.run('login', { session: 'new' });

    const echoed = await other.run('echo', { session });
    expect(api.received.at(-1).headers.authorization).toBe(`Bearer ${TOKEN}`);
    expect(echoed.responses[0].body).toBe('{"seen":"<redacted>"}');
    const elsewhere = { requestId: 'echo', session, environmentOverrides: { base: 'http://other.test' } };
    expect((await other.fail('run_request', elsewhere)).error).toContain('other.test');
    expect(api.received).toHaveLength(2);
  });

  test('calls in one session at the same time lose no update', async () => {
    const { api, startTwo } = await startWorld();
    const replicas = await startTwo();
    const { session } = await replicas[0].run('login', { session: 'new' });
    const set = (_, index) => replicas[index % 2].run('set', { session, environmentOverrides: { name: `v${index}` } });
    await Promise.all(Array.from({ length: 60 }, set));

    await replicas[1].run('show', { session });
    expect(api.received.at(-1).query.all).toBe('60');
  });

  test('a call that changes nothing in its session only reads it', async () => {
    const { valkey, startReplica } = await startWorld();
    const { run } = await startReplica();
    const { session } = await run('login', { session: 'new' });
    await run('echo', { session });
    const stored = () => valkey.ask('GET', ...valkey.records('session'));
    const before = stored();
    await run('echo', { session });
    expect(stored()).toEqual(before);
  });

  test('a kept response is read on the other', async () => {
    const [one, other] = await (await startWorld()).startTwo();
    const [{ responseId }] = (await one.run('large')).responses;
    expect((await other.call('read_response', { responseId, select: 'last' })).body).toBe('"found"');
  });

  test('a run is shown, awaited and cancelled on the other', async () => {
    const { startTwo, reached, release } = await startWorld();
    const [one, other] = await startTwo();
    const [awaited, cancelled] = [(await one.detach()).runId, (await one.detach()).runId];
    await reached('/slow');

    expect((await other.call('get_run', { runId: awaited, waitSeconds: 0 })).run.status).toBe('RUNNING');
    expect((await other.call('get_run', { runId: cancelled, cancel: true })).run.status).toBe('CANCELLED');
    const waiting = other.call('get_run', { runId: awaited, waitSeconds: 30 });
    release();
    expect((await waiting).run).toMatchObject({ status: 'SUCCESS', totalRequests: 2 });
  });

  test.each([
    ['SIGKILL', { status: 'FAILED', error: expect.stringContaining('ended before the run did') }],
    ['SIGTERM', { status: 'CANCELLED' }],
  ])('a run says that its replica got %s', async (signal, run) => {
    const { startTwo, reached } = await startWorld();
    const [one, other] = await startTwo();
    const { runId } = await one.detach();
    await reached('/slow');
    one.child.kill(signal);
    await one.ended;
    expect((await other.call('get_run', { runId, waitSeconds: 40 })).run).toMatchObject(run);
    expect((await other.call('get_run', { runId, waitSeconds: 0 })).run).toMatchObject(run);
  });

  test('a confirmation that one asked for is honoured once by any, and not while that cannot be known', async () => {
    const { api, valkey, startTwo } = await startWorld();
    const replicas = await startTwo({ args: ['--state', valkey.url, '--confirm-writes'] });
    const pay = ({ url }, answer) => callOnce(url, { name: 'run_request', arguments: { requestId: 'pay' }, ...answer });
    async function agree() {
      const [ticket] = Object.keys((await pay(replicas[0])).inputRequests);
      return { inputResponses: { [ticket]: { action: 'accept', content: { confirm: true } } } };
    }
    const [first, second, third] = [await agree(), await agree(), await agree()];

    await pay(replicas[1], first);
    expect(api.received).toHaveLength(1);
    await Promise.all([first, second].flatMap((answer) => [...replicas, ...replicas].map((to) => pay(to, answer))));
    expect(api.received).toHaveLength(2);
    await valkey.stop();
    expect((await pay(replicas[1], third)).structuredContent.error).toMatch(/state server.*No request was sent/);
    expect(api.received).toHaveLength(2);
  });

  test('one with another key says so', async () => {
    const { startReplica } = await startWorld();
    const [one, other] = await Promise.all([
      startReplica(),
      startReplica({ env: { POSTERN_STATE_KEY: 'x'.repeat(32) } }),
    ]);
    const { session } = await one.run('login', { session: 'new' });
    expect(await other.fail('run_request', { requestId: 'echo', session })).toEqual({
      type: 'state_unreadable',
      error: expect.stringMatching(/POSTERN_STATE_KEY.*No request was sent/),
    });
  });
});

describe.each([
  ['is down', 'stop', 'start'],
  ['hangs', 'hang', 'resume'],
])('while the state server %s', (_, fail, recover) => {
  test('the calls that need it fail, the others go on, and it recovers by itself', async () => {
    const { api, valkey, startReplica } = await startWorld();
    const replica = await startReplica();
    const { session } = await replica.run('login', { session: 'new' });
    await valkey[fail]();

    for (const input of [{ session }, { session: 'new' }]) {
      expect(await replica.fail('run_request', { requestId: 'pay', ...input })).toEqual({
        type: 'state_unavailable',
        error: expect.stringMatching(/^The state server at 127.0.0.1:\d+ .* No request was sent.$/),
      });
    }
    expect(api.received).toHaveLength(1);
    expect((await replica.fail('read_response', { responseId: 'any' })).type).toBe('state_unavailable');
    expect((await replica.fail('get_run', { runId: 'any' })).type).toBe('state_unavailable');
    expect((await replica.run('pay')).run.status).toBe('SUCCESS');
    const unkept = { warnings: [expect.stringMatching(/not kept.*state server/)] };
    const [large] = (await replica.run('large')).responses;
    expect(large).toMatchObject({ statusCode: 200, bodyTruncated: true, ...unkept });
    expect(large).not.toHaveProperty('responseId');
    expect(await replica.call('run_code', { code: "return 'x'.repeat(5000)" })).toMatchObject(unkept);

    await valkey[recover]();
    await vi.waitUntil(() => replica.output.stderr.includes('answers again'), PATIENCE);
    await replica.run('echo', { session });
    expect(api.received.at(-1).headers.authorization).toBe(`Bearer ${TOKEN}`);
  });

  test('a call that has sent its request says so, and a run that ends meanwhile keeps its result', async () => {
    const { api, valkey, startTwo, release } = await startWorld();
    const [one, other] = await startTwo();
    const { runId, session } = await one.detach({ session: 'new' });
    const waiting = one.fail('run_request', { requestId: 'slow', session: 'new' });
    await vi.waitUntil(() => api.received.filter(({ path }) => path === '/slow').length === 2, PATIENCE);
    await valkey[fail]();
    release();
    expect((await waiting).error).toMatch(/state server.*A request had already been sent/);

    await valkey[recover]();
    const { run } = await vi.waitFor(() => other.call('get_run', { runId, waitSeconds: 30 }), PATIENCE);
    expect(run).toMatchObject({ status: 'SUCCESS', totalRequests: 2 });
    await other.run('show', { session });
    expect(api.received.at(-1).query.all).toBe('1');
  });
});

test('the password and the key reach no log and no result', async () => {
  const password = 'correct-horse-battery';
  const { valkey, startReplica } = await startWorld(() => ['--requirepass', password]);
  const url = (secret) => valkey.url.replace('//', `//:${secret}@`);
  const start = (secret) =>
    startReplica({ args: ['--log-level', 'debug'], env: { POSTERN_STATE_URL: url(secret), DEBUG: '*' } });
  const [right, wrong] = await Promise.all([start(password), start(`${password}-staple`)]);
  await right.run('login', { session: 'new' });
  const errors = [await wrong.fail('run_request', { requestId: 'login', session: 'new' })];
  await valkey.stop();
  errors.push(await right.fail('run_request', { requestId: 'login', session: 'new' }));

  expect(wrong.output.stderr).toContain('refuses the user or the password');
  const shown = JSON.stringify([errors, right.output, wrong.output]);
  for (const secret of [password, STATE_KEY]) expect(shown).not.toContain(secret);
});

test('the configuration file names the server too, and a session outlasts its process', async () => {
  const { api, valkey, folder, env } = await startWorld();
  const config = `${tempDir({ 'postern.json': { sources: [folder], state: valkey.url, stateKey: STATE_KEY } })}/postern.json`;
  const start = () => serve(['--config', config], { env: { HTTP_PROXY: env.HTTP_PROXY } });
  const first = await start();
  const { session } = await first.call('run_request', { requestId: 'login', session: 'new' });
  await first.client.close();

  await (await start()).call('run_request', { requestId: 'echo', session });
  expect(api.received.at(-1).headers.authorization).toBe(`Bearer ${TOKEN}`);
});
