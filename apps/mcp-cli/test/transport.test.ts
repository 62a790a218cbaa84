import { createServer } from 'node:net';
import { describe, expect, test, vi } from 'vitest';
import { connectUrl, NEW, OLD } from '../../../packages/protocol/test/support/clients';
import { listen, startApi } from '../../../test/support/api';
import { runCli, startCli } from '../../../test/support/cli';
import { tempDir } from '../../../test/support/files';

const PATIENCE = 30_000;
const GENERATIONS = [OLD.at(-1), NEW];

const workspace = (url = 'http://127.0.0.1') =>
  tempDir({ 'shop.json': { info: { name: 'Shop' }, item: [{ id: 'r', name: 'Ping', request: `${url}/ping` }] } });

async function startHttp(args, options) {
  const cli = startCli([...args, '-t', 'http', '-p', '0'], options);
  const [url] = await vi.waitUntil(() => /http:\S+\/mcp/.exec(cli.output.stderr), PATIENCE);
  return { ...cli, url };
}

test('the token comes from the flag before the environment, and never reaches the API', async () => {
  const api = await startApi();
  const { url } = await startHttp([workspace(api.url), '--token', 'from-flag'], {
    env: { MCP_OPENAPI_TOKEN: 'from-env' },
  });
  await expect(connectUrl(url, { headers: { Authorization: 'Bearer from-env' } })).rejects.toThrow();

  const { call } = await connectUrl(url, { headers: { Authorization: 'Bearer from-flag' } });
  await call('run_request', { requestId: 'r' });
  expect(JSON.stringify(api.received[0].headers)).not.toContain('from-flag');
});

test('a workspace and a store are served together, to both generations', async () => {
  const { url } = await startHttp([workspace(), '-s', 'apis.json'], { cwd: tempDir() });
  for (const revision of GENERATIONS) {
    const names = (await (await connectUrl(url, { revision })).tools()).map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(['run_request', 'add_api']));
  }
});

test('a port in use is one line', async () => {
  const port = await listen(createServer());
  const { code, stderr } = await runCli([workspace(), '-t', 'http', '-p', String(port)]);
  expect({ code, stderr }).toEqual({
    code: 1,
    stderr: expect.stringMatching(/^postern: port \d+ .* in use.*--port\.\n$/),
  });
});

test('listening beyond loopback warns unless there is a token', async () => {
  const open = await startHttp([workspace()], { env: { POSTERN_HOST: '0.0.0.0' } });
  const guarded = await startHttp([workspace(), '--host', '0.0.0.0', '--token', 't']);
  await vi.waitFor(() => expect(open.output.stderr).toMatch(/WARNING.*--token/), PATIENCE);
  guarded.child.kill();
  expect((await guarded.ended).stderr).not.toContain('WARNING');
});

test('an empty token, and a port without HTTP, are warned of', async () => {
  const open = await startHttp([workspace(), '--token', '']);
  await vi.waitFor(() => expect(open.output.stderr).toContain('WARNING: the token is empty'), PATIENCE);
  const { child, ended } = startCli([workspace(), '--port', '3001']);
  child.stdin.end();
  expect(await ended).toMatchObject({ code: 0, stderr: expect.stringContaining('Add --transport http') });
});

test('a line that is not JSON gets an error, and ends the process with 1', async () => {
  const { child, ended } = startCli([workspace()]);
  child.stdin.write('{oops\n');
  const { code, stdout } = await ended;
  expect([code, JSON.parse(stdout).error.code]).toEqual([1, -32700]);
});

// On Windows, a signal from another process ends this one at once.
describe.skipIf(process.platform === 'win32')('signals', () => {
  test.each(GENERATIONS)('SIGTERM lets the call of a %s client finish, and then exits with 0', async (revision) => {
    let answer = null;
    const api = await startApi({ '/ping': () => new Promise((resolve) => (answer = resolve)) });
    const { url, child, output, ended } = await startHttp([workspace(api.url)]);
    const running = (await connectUrl(url, { revision })).call('run_request', { requestId: 'r' });
    await vi.waitUntil(() => answer, PATIENCE);

    child.kill('SIGTERM');
    await vi.waitUntil(() => output.stderr.includes('finishing'), PATIENCE);
    answer({ done: true });

    expect((await running).responses[0].body).toBe('{"done":true}');
    expect((await ended).code).toBe(0);
  });

  test('SIGTERM does not wait for a background run that get_run follows', async () => {
    const api = await startApi({ '/ping': () => undefined });
    const { url, child, ended } = await startHttp([workspace(api.url), '--timeout-request', '0']);
    const { call } = await connectUrl(url);
    const { runId } = await call('run_collection', { collectionId: 'Shop', waitSeconds: 0 });
    call('get_run', { runId, waitSeconds: 600 }).catch(() => {});
    // By the end of this one, the first is waiting.
    await call('get_run', { runId, waitSeconds: 1 });
    child.kill('SIGTERM');
    expect((await ended).code).toBe(0);
  });

  test.each([
    ['SIGTERM', 0],
    ['SIGINT', 130],
  ])('on stdio, %s exits with %i', async (signal, code) => {
    const { child, output, ended } = startCli([workspace()]);
    child.stdin.write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
    await vi.waitUntil(() => output.stdout, PATIENCE);
    child.kill(signal);
    expect((await ended).code).toBe(code);
  });
});
