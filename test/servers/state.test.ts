import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createEngine } from '../../packages/engine/dist/index.js';
import { parseAddress } from '../../packages/engine/src/state/valkey/address';
import { Connection } from '../../packages/engine/src/state/valkey/connection';
import { Sealing } from '../../packages/engine/src/state/valkey/sealing';
import { ValkeyState } from '../../packages/engine/src/state/valkey/store';
import { stateContract } from '../../packages/engine/test/state-contract';
import { startApi } from '../support/api';
import { request, workspace } from '../support/easypostman';
import { tempDir } from '../support/files';
import { certificate } from '../support/network';
import { needsValkey, STATE_KEY } from './valkey';

const startValkey = needsValkey();

function openStore({ url }, { retention, key = STATE_KEY } = {}) {
  const store = new ValkeyState(new Connection(parseAddress(url), {}, () => {}), new Sealing(key), retention);
  onTestFinished(() => store.close());
  return store;
}

describe('the state in Valkey', () =>
  stateContract(async (retention) => {
    const valkey = await startValkey();
    return [openStore(valkey, { retention }), openStore(valkey, { retention })];
  }));

describe('what the server holds', () => {
  async function withSession() {
    const valkey = await startValkey();
    const store = openStore(valkey);
    await store.update('session', 'annabel', 'first-id', () => ({ token: 'open-sesame' }));
    const read = (from = store) => from.get('session', 'annabel', 'first-id');
    return { valkey, store, read, key: valkey.records('session')[0] };
  }

  test('shows no owner, id or content, and all of it expires', async () => {
    const { valkey, store } = await withSession();
    await store.confirmations.spend('ticket-id', 60_000);
    valkey.ask('CONFIG', 'SET', 'rdbcompression', 'no');
    const keys = valkey.ask('KEYS', '*');
    expect(keys.flatMap((key) => [key, ...valkey.ask('DUMP', key)]).join()).not.toMatch(/annabel|-id|sesame|token/);
    expect(keys.filter((key) => !key.startsWith('postern:') || !(valkey.ask('TTL', key)[0] > 0))).toEqual([]);
  });

  test('cannot be read with another key, nor overwritten', async () => {
    const { valkey, read } = await withSession();
    const other = openStore(valkey, { key: `${STATE_KEY}!` });
    await expect(read(other)).rejects.toMatchObject({
      code: 'state_unreadable',
      message: expect.stringMatching(/another key/),
    });
    await expect(other.update('session', 'annabel', 'first-id', () => ({}))).rejects.toThrow(/POSTERN_STATE_KEY/);
    expect(await read()).toEqual({ token: 'open-sesame' });
  });

  test.each([
    ['its version', ['SETRANGE', 0, '9'], /another version/],
    ['its nonce', ['SETRANGE', 6, 'abcdefgh'], /changed or damaged/],
    ['its content', ['SETRANGE', 20, 'abcdefgh'], /changed or damaged/],
    ['its length', ['APPEND', 'x'], /changed or damaged/],
    ['all of it', ['SET', '{}'], /changed or damaged/],
  ])('is refused after a change to %s', async (_, [command, ...args], message) => {
    const { valkey, read, key } = await withSession();
    valkey.ask(command, key, ...args);
    await expect(read()).rejects.toThrow(message);
  });

  test.each([
    ['session', 'bob', 'first-id'],
    ['session', 'annabel', 'second-id'],
    ['run', 'annabel', 'first-id'],
  ])('is refused when it is copied to the %s of %s with the %s', async (...place) => {
    const { valkey, store, key } = await withSession();
    await store.update(...place, () => ({}));
    valkey.ask('COPY', key, ...valkey.records(place[0]).filter((each) => each !== key), 'REPLACE');
    await expect(store.get(...place)).rejects.toThrow(/changed or damaged/);
  });

  test('may lose any key, as when the server evicts, and the store goes on', async () => {
    const valkey = await startValkey();
    const room = { count: 2, bytes: 100 };
    const store = openStore(valkey, { retention: { run: { minutes: 1, each: room, all: { ...room, count: 3 } } } });
    for (let round = 0; round < 12; round++) {
      for (const owner of 'abab') await store.update('run', owner, `${round}${Math.random()}`, () => ({ round }));
      const keys = valkey.ask('KEYS', '*').sort();
      valkey.ask('DEL', keys[round % keys.length]);
    }
    await store.update('run', 'c', 'id', () => ({ last: true }));
    expect(await store.get('run', 'c', 'id')).toEqual({ last: true });
  });
});

describe('the way to the server', () => {
  /** Gives what becomes of a call in a new session. */
  async function trySession(options) {
    const sources = [workspace([request('ping', (await startApi()).url)])];
    const engine = await createEngine({ sources, stateKey: STATE_KEY, logLevel: 'silent', ...options });
    onTestFinished(engine.close);
    const call = engine.call('run_request', { requestId: 'ping', session: 'new' });
    return call.then(({ run }) => run.status).catch(({ message }) => message);
  }

  test('takes a user, a password and a database, and says which is wrong', async () => {
    const valkey = await startValkey();
    valkey.ask('ACL', 'SETUSER', 'app', 'on', '>p@ss/word', '~postern:*', '+@all', '-@dangerous');
    valkey.ask('ACL', 'SETUSER', 'narrow', 'on', '>p', '~other:*', '+@all');
    const at = (user, path = '') => trySession({ state: `redis://${user}127.0.0.1:${valkey.port}${path}` });
    expect(await at('app:p%40ss%2Fword@', '/3')).toBe('SUCCESS');
    expect(valkey.ask('INFO', 'keyspace').join()).toMatch(/^# Keyspace\s*,db3:[^:]*$/);

    valkey.ask('CONFIG', 'SET', 'requirepass', 'general');
    expect(await at(':general@')).toBe('SUCCESS');
    expect(await at('')).toContain('wants a password');
    expect(await at('app:wrong@')).toContain('refuses the user or the password');
    expect(await at('narrow:p@')).toContain('does not let this user');
    expect(await at(':general@', '/99')).toContain('has no database');
  });

  test('rediss:// verifies the certificate, and offers the client’s', async () => {
    const folder = tempDir(await certificate('valkey'));
    const [cert, key] = [join(folder, 'cert'), join(folder, 'key')];
    const files = ['--tls-cert-file', cert, '--tls-key-file', key, '--tls-ca-cert-file', cert];
    const { port } = await startValkey((tlsPort) => ['--port', 0, '--tls-port', tlsPort, ...files]);
    const options = { state: `rediss://127.0.0.1:${port}`, sslClientCert: cert, sslClientKey: key };
    expect(await trySession({ ...options, sslExtraCaCerts: cert })).toBe('SUCCESS');
    expect(await trySession({ ...options, insecure: true })).toMatch(/SELF_SIGNED.*sslExtraCaCerts/);
  });

  test('a server that is full, or no Valkey at all, is named as that', async () => {
    const { url } = await startValkey(() => ['--maxmemory', 1]);
    expect(await trySession({ state: url })).toContain('is out of memory');
    expect(await trySession({ state: `redis://127.0.0.1:${(await startApi()).port}` })).toContain('does not speak');
  });

  test('a connection that the server closes is opened again, with its scripts', async () => {
    const valkey = await startValkey();
    const store = openStore(valkey);
    await store.update('run', '', 'id', () => ({ kept: true }));
    valkey.ask('SCRIPT', 'FLUSH');
    await store.update('run', '', 'id', (latest) => latest);
    valkey.ask('CLIENT', 'KILL', 'TYPE', 'normal');
    expect(await vi.waitFor(() => store.get('run', '', 'id'))).toEqual({ kept: true });
  });
});
