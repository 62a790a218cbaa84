import { execFileSync } from 'node:child_process';
import { inspect } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startApi } from '../../../test/support/api';
import { closedPort } from '../../../test/support/network';
import { memoryState } from '../src/state/memory';
import { stateContract } from './state-contract';
import { collection, openEngine } from './support';

describe('the state in memory', () =>
  stateContract((retention) => {
    const store = memoryState(retention);
    onTestFinished(store.close);
    return [store, store];
  }));

const sources = [collection([['ping', 'http://127.0.0.1/']])];
const stateKey = 'k'.repeat(32);

test.each([
  'localhost:6379',
  'http://:hunter2@127.0.0.1',
  'redis://',
  'redis://:hunter2@127.0.0.1/main',
  'redis://:hunter2@127.0.0.1:99999',
  'redis://127.0.0.1?password=hunter2',
  'redis://localhost:1#hunter2@127.0.0.1',
  'redis://:hunter2%@127.0.0.1',
])('the URL %s is refused, and not quoted', async (state) => {
  const error = await openEngine({ sources, state, stateKey }).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 'invalid_option', setting: 'state' });
  expect(inspect(error)).not.toContain('hunter2');
});

test.each([undefined, 'k'.repeat(31), ' '.repeat(40)])('the key %j is refused', async (key) => {
  await expect(
    openEngine({ sources, state: `redis://127.0.0.1:${await closedPort()}`, stateKey: key }),
  ).rejects.toThrow(/32 characters or more in POSTERN_STATE_KEY/);
});

test('an engine starts without its state server, and sends nothing for a session that it could not keep', async () => {
  const api = await startApi();
  const state = `redis://127.0.0.1:${await closedPort()}`;
  const engine = await openEngine({ sources: [collection([['ping', api.url]])], state, stateKey });

  await expect(engine.call('run_request', { requestId: 'ping', session: 'new' })).rejects.toMatchObject({
    type: 'state_unavailable',
    message: expect.stringMatching(/state server at 127.0.0.1:\d+ cannot be reached.*No request was sent/),
  });
  expect(api.received).toEqual([]);
  expect((await engine.call('run_request', { requestId: 'ping' })).run.status).toBe('SUCCESS');
});

test('the client of the state server is loaded only for one', async () => {
  const code = `
    const engine = await require('@postern/engine').createEngine(JSON.parse(process.argv[1]));
    await engine.call('read_response', { responseId: 'any' }).catch(() => {});
    console.log(Object.keys(require.cache).some((path) => path.includes('iovalkey')));
    await engine.close();`;
  const loads = (options) => {
    const args = ['-e', `(async () => { ${code} })()`, JSON.stringify({ sources, logLevel: 'silent', ...options })];
    return JSON.parse(execFileSync(process.execPath, args, { cwd: import.meta.dirname, encoding: 'utf8' }));
  };
  expect([loads({}), loads({ state: `redis://127.0.0.1:${await closedPort()}`, stateKey })]).toEqual([false, true]);
});

test('a caller who opens many sessions ends only their own', async () => {
  const engine = await openEngine({ sources: [collection([['ping', (await startApi()).url]])] });
  const ping = (id, session) => engine.call('run_request', { requestId: 'ping', session }, { caller: { id } });
  const [ann, bob] = [await ping('ann', 'new'), await ping('bob', 'new')];
  for (let count = 0; count < 100; count++) await ping('bob', 'new');

  expect((await ping('ann', ann.session)).session).toBe(ann.session);
  await expect(ping('bob', bob.session)).rejects.toMatchObject({ type: 'unknown_session' });
});
