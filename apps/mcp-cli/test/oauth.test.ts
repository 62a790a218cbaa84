import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { generate } from 'selfsigned';
import { expect, test, vi } from 'vitest';
import { connectUrl, NEW, OLD } from '../../../packages/protocol/test/support/clients';
import { listen, startApi } from '../../../test/support/api';
import { runCli, startCli } from '../../../test/support/cli';
import { tempDir } from '../../../test/support/files';
import { signToken, startServiceIssuer } from '../../../test/support/issuer';

const PUBLIC_URL = 'https://mcp.team.test/mcp';

const sources = (url = 'http://127.0.0.1') =>
  tempDir({
    'shop.json': {
      info: { _postman_id: 'shop', name: 'Shop' },
      item: [
        { id: 'read', name: 'Read', request: `${url}/long` },
        { id: 'write', name: 'Write', request: { method: 'POST', url: `${url}/orders` } },
      ],
    },
    'pets.json': {
      ...{ openapi: '3.0.3', info: { title: 'Pets', version: '1' }, servers: [{ url }] },
      paths: { '/pets': { get: { operationId: 'listPets' }, delete: { operationId: 'dropPets' } } },
    },
  });

async function startServer(args, cwd) {
  const cli = startCli(['shop.json', 'pets.json', '-s', 'apis.json', '-t', 'http', '-p', '0', ...args], { cwd });
  const [url] = await vi.waitUntil(() => /http:\S+\/mcp/.exec(cli.output.stderr), 30_000);
  return { ...cli, url };
}

async function startTeam(revision, flags = []) {
  const [issuer, api] = [await startServiceIssuer({}), await startApi({ '/long': () => 'x'.repeat(100_000) })];
  const cwd = sources(api.url);
  const server = await startServer(['--oauth-issuer', issuer.url, '--public-url', PUBLIC_URL, ...flags], cwd);
  async function connect(sub, scope = 'postern:write', aud = PUBLIC_URL) {
    const token = await signToken({ iss: issuer.url, aud, sub, scope });
    return { token, ...(await connectUrl(server.url, { revision, headers: { Authorization: `Bearer ${token}` } })) };
  }
  return { ...server, api, cwd, connect };
}

test.each([NEW, OLD[3]])('postern:read gives a client of %s what --read-only would', async (revision) => {
  const { connect, api, cwd } = await startTeam(revision);
  const reader = await connect('ann', 'postern:read');
  expect(await reader.tools()).toEqual(
    await (await connectUrl((await startServer(['--read-only'], cwd)).url, { revision })).tools(),
  );

  await reader.call('run_request', { requestId: 'read' });
  await reader.call('listPets');
  for (const [tool, input] of [
    ['run_request', { requestId: 'write' }],
    ['run_collection', { collectionId: 'shop' }],
    ['call_api', { name: 'dropPets' }],
    ['dropPets', {}],
    ['set_var', { key: 'a', value: 'b' }],
  ]) {
    expect(JSON.stringify(await reader.raw(tool, input))).toContain('postern:write');
  }
  expect(api.received.filter(({ method }) => method !== 'GET')).toEqual([]);

  await (await connect('bob')).call('dropPets');
  expect(api.received.at(-1).method).toBe('DELETE');
});

test("sessions, responses and runs are their caller's alone", async () => {
  const { connect } = await startTeam(NEW);
  const [ann, annElsewhere, bob] = [await connect('ann'), await connect('ann', 'postern:read'), await connect('bob')];
  const { session, responses } = await ann.call('run_request', { requestId: 'read', session: 'new' });
  const { runId } = await ann.call('run_collection', { collectionId: 'shop', iterations: 20, waitSeconds: 0 });

  for (const [tool, input] of [
    ['read_response', { responseId: responses[0].responseId }],
    ['get_run', { runId, waitSeconds: 30 }],
    ['run_request', { requestId: 'read', session }],
  ]) {
    expect((await bob.fail(tool, input)).type).toMatch(/not_found|unknown|expired/);
    await annElsewhere.call(tool, input);
  }
});

test('the audit log names the caller, and the token reaches no API and no log', async () => {
  const flags = ['--audit-log', 'audit.jsonl', '--log-level', 'debug', '--oauth-audience', 'app-id'];
  const { connect, api, cwd, output } = await startTeam(NEW, flags);
  await expect(connect('ann')).rejects.toThrow();
  const { call, token } = await connect('auth0|ann', 'postern:write', 'app-id');
  await call('run_request', { requestId: 'write' });

  const audit = readFileSync(join(cwd, 'audit.jsonl'), 'utf8');
  expect(JSON.parse(audit)).toMatchObject({ caller: 'auth0|ann', method: 'POST' });
  expect(JSON.stringify([audit, output, api.received])).not.toContain(token.split('.')[2]);
});

test('an issuer that cannot be read is named on stderr, and its certificate is checked even under --insecure', async () => {
  const { cert, private: key } = await generate([{ name: 'commonName', value: 'localhost' }]);
  const asked = vi.fn();
  const issuer = `https://127.0.0.1:${await listen(createServer({ cert, key }, asked))}`;
  const { output } = await startServer(['--oauth-issuer', issuer, '--public-url', PUBLIC_URL, '-k'], sources());
  await vi.waitFor(() => expect(output.stderr).toMatch(/OAuth issuer https:.* cannot be read: .*certificate/), 30_000);
  expect(asked).not.toHaveBeenCalled();
});

test.each([
  [['-t', 'http', '--oauth-issuer', 'https://id.test'], '--public-url'],
  [['-t', 'http', '--oauth-audience', 'app'], '--oauth-issuer'],
  [['-t', 'http', '--oauth-issuer', 'http://id.test', '--public-url', PUBLIC_URL], 'HTTPS'],
  [['-t', 'http', '--oauth-issuer', 'https://id.test', '--public-url', 'mcp.test'], '--public-url'],
  [['--oauth-issuer', 'https://id.test', '--public-url', PUBLIC_URL], '--transport http'],
])('%j is wrong usage', async (flags, message) => {
  const { code, stderr } = await runCli(['shop.json', ...flags], { cwd: sources() });
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(message) });
});
