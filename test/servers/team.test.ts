import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connectUrl, NEW, OLD } from '../../packages/protocol/test/support/clients';
import { startApi } from '../support/api';
import { startCli } from '../support/cli';
import { tempDir, writeFiles } from '../support/files';
import { closedPort } from '../support/network';
import { needsProgram } from './programs';

const NGINX = needsProgram('nginx');
const PATIENCE = 60_000;

async function startReplica(store) {
  const replica = startCli(['-t', 'http', '-p', '0', '-s', store, '--token', 'team', '--max-response-bytes', '1024']);
  const [url, address] = await vi.waitUntil(() => /http:\/\/(\S+)\/mcp/.exec(replica.output.stderr), PATIENCE);
  return { ...replica, url, address };
}

/** Runs deploy/nginx.conf with only its addresses changed. */
async function startNginx(replicas) {
  const [prefix, address] = [tempDir(), `127.0.0.1:${await closedPort()}`];
  const site = readFileSync(join(import.meta.dirname, '../../deploy/nginx.conf'), 'utf8')
    .replace(/127\.0\.0\.1:300(\d)/g, (_, number) => replicas[number - 1].address)
    .replace('8080', address);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const http = `access_log off; ${paths.join(' ')}\n${site}`;
  writeFiles(prefix, { 'nginx.conf': `daemon off; master_process off; pid nginx.pid; events {} http { ${http} }` });
  const nginx = spawn(NGINX, ['-p', prefix, '-c', 'nginx.conf', '-e', 'error.log'], { stdio: 'inherit' });
  onTestFinished(() => void nginx.kill('SIGKILL'));
  await vi.waitUntil(async () => (await fetch(`http://${address}/healthz`).catch(() => {}))?.ok, PATIENCE);
  return `http://${address}/mcp`;
}

async function startTeam() {
  const api = await startApi({ '/large': () => ({ text: 'x'.repeat(5000), last: 'found' }) });
  const store = join(tempDir(), 'apis.json');
  const replicas = [await startReplica(store), await startReplica(store)];
  const proxy = await startNginx(replicas);
  const connect = (name, revision, url = proxy) =>
    connectUrl(url, { revision, headers: { Authorization: 'Bearer team', 'X-Postern-Client': name } });
  const definition = (name) => ({ name, description: name, base_url: api.url, path: `/${name}`, method: 'GET' });
  return { store, replicas, connect, definition };
}

const revisionOf = (index) => (index % 2 ? NEW : OLD.at(-1));

describe('two replicas behind nginx', () => {
  test('an API that is added through one is announced to the clients of both', async () => {
    const { replicas, connect, definition } = await startTeam();
    const clients = await Promise.all([
      ...[0, 1, 2, 3].map((index) => connect(`c${index}`, revisionOf(index))),
      connect('direct', NEW, replicas[1].url),
    ]);
    await (await connect('writer', NEW, replicas[0].url)).call('add_api', definition('fresh'));

    await vi.waitFor(() => expect(clients.filter(({ heard }) => !heard.changes)).toEqual([]), PATIENCE);
    for (const { call } of clients) expect(await call('fresh')).toMatchObject({ statusCode: 200 });
  });

  test('a kept response is found through the proxy, and the other replica says why it has none', async () => {
    const { replicas, connect, definition } = await startTeam();
    const client = await connect('reader', NEW);
    await client.call('add_api', definition('large'));
    const input = { responseId: (await client.call('large')).responseId, select: 'last' };
    for (let count = 0; count < 4; count++) expect((await client.call('read_response', input)).body).toContain('found');

    const direct = await Promise.all(
      replicas.map(async ({ url }) => (await connect('', NEW, url)).raw('read_response', input)),
    );
    const errors = direct.flatMap(({ structuredContent }) => structuredContent.error ?? []);
    expect(errors).toEqual([expect.stringMatching(/rout/)]);
  });

  test('when one is killed under load, the calls that follow succeed and no acknowledged change is lost', async () => {
    const { store, replicas, connect, definition } = await startTeam();
    const acknowledged = [];
    let isDead = false;

    async function work(_, index) {
      const reconnect = () => connect(`c${index}`, revisionOf(index));
      const add = async ({ call }, name) => {
        await call('add_api', definition(name), { timeout: isDead ? PATIENCE : 15_000 });
        acknowledged.push(name);
      };
      let client = await reconnect();
      // A call that the kill interrupts may fail.
      for (let count = 0; !isDead; count++) await add(client, `before_${index}_${count}`).catch(() => {});
      // An older client is told that its session is gone, and starts again.
      if (revisionOf(index) !== NEW) client = await reconnect();
      await add(client, `after_${index}`);
      expect(await client.call(`after_${index}`)).toMatchObject({ statusCode: 200 });
    }

    const workers = Promise.all(Array.from({ length: 12 }, work));
    await vi.waitUntil(() => acknowledged.length >= 60, PATIENCE);
    replicas[0].child.kill('SIGKILL');
    await replicas[0].ended;
    isDead = true;
    await workers;

    const names = JSON.parse(readFileSync(store, 'utf8')).apis.map(({ name }) => name);
    expect(acknowledged.filter((name) => !names.includes(name))).toEqual([]);
  });
});
