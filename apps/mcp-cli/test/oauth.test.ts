import { readdirSync, readFileSync } from 'node:fs';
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
    'feed.http': `# @name feed\nWEBSOCKET ${url.replace('http', 'ws')}/feed\n\nhello\n`,
    'saved/README': '',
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

test.each([NEW, OLD[3]])('code, edits and streams give a reader of %s no way round', async (revision) => {
  const flags = ['feed.http', '--allow-edits', '--downloads', 'saved', '--audit-log', 'audit.jsonl'];
  const { connect, api, cwd } = await startTeam(revision, flags);
  const reader = await connect('ann', 'postern:read');
  const readOnly = await connectUrl((await startServer([...flags, '--read-only'], cwd)).url, { revision });
  expect(await reader.tools()).toEqual(await readOnly.tools());
  const [shop, feed] = (await reader.call('list_workspaces')).workspaces.map(({ id }) => ({ workspaceId: id }));
  const [{ id: requestId }] = (await reader.call('list_requests', feed)).requests;

  const attempts = [
    ['dropPets', {}],
    ['run_request', { ...feed, requestId }],
    ['run_request', { ...shop, requestId: 'write' }],
    ['run_collection', { ...shop, collectionId: 'shop', waitSeconds: 30 }],
    ['call_api', { name: 'dropPets', capture: { a: 'a' }, saveTo: 'dropped.json' }],
    ['call_api', { name: 'dropPets', stream: { seconds: 1 } }],
    ['add_api', { name: 'a', description: 'A', base_url: api.url, path: '/', method: 'GET' }],
  ];
  for (const [tool, input] of attempts) {
    const code = `return await tools.${tool}(${JSON.stringify(input)})`;
    expect(JSON.stringify(await reader.raw(tool, input))).toContain('postern:write');
    expect(JSON.stringify(await reader.raw('run_code', { code }))).toContain('postern:write');
  }
  await reader.fail('run_request', { ...shop, requestId: 'read', headers: { 'X-HTTP-Method-Override': 'DELETE' } });
  await reader.call('call_api', { name: 'listPets', capture: { path: 'path' }, saveTo: 'pets.json' });

  expect(new Set(api.received.map(({ method, path }) => `${method} ${path}`))).toEqual(
    new Set(['GET /long', 'GET /pets']),
  );
  expect(readdirSync(join(cwd, 'saved')).sort()).toEqual(['README', 'pets.json']);
  const audit = readFileSync(join(cwd, 'audit.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(audit[0]).toMatchObject({ outcome: 'refused', method: 'DELETE' });
  expect(new Set(audit.map(({ caller }) => caller))).toEqual(new Set(['ann']));
});

test("one caller's code leaves nothing for the next", async () => {
  const { connect } = await startTeam(NEW);
  await (await connect('ann')).call('run_code', { code: 'globalThis.left = Object.prototype.note = "by ann"' });
  const seen = await (await connect('bob')).call('run_code', { code: 'return [globalThis.left, {}.note]' });
  expect(JSON.stringify(seen)).not.toContain('by ann');
});

test('a confirmation counts only for the caller who was asked, and once', async () => {
  const { connect, url, api } = await startTeam(NEW, ['--confirm-writes']);
  const [ann, bob] = [await connect('ann'), await connect('bob')];
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': NEW,
    'io.modelcontextprotocol/clientCapabilities': { elicitation: {} },
  };
  async function drop({ token }, inputResponses) {
    const headers = {
      ...{ Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
      ...{ Accept: 'application/json, text/event-stream', 'MCP-Protocol-Version': NEW },
      ...{ 'Mcp-Method': 'tools/call', 'Mcp-Name': 'dropPets' },
    };
    const params = { name: 'dropPets', arguments: {}, inputResponses, _meta };
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params });
    return (await (await fetch(url, { method: 'POST', headers, body })).json()).result;
  }
  const [ticket] = Object.keys((await drop(ann)).inputRequests);
  const sentAfter = async (caller) => {
    await drop(caller, { [ticket]: { action: 'accept', content: { confirm: true } } });
    return api.received.length;
  };

  expect([await sentAfter(bob), await sentAfter(ann), await sentAfter(ann)]).toEqual([0, 1, 1]);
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
    ['call_api', { name: 'listPets', session }],
    ['run_code', { code: 'return 1', session }],
    ['get_run', { runId, cancel: true }],
  ]) {
    if (tool !== 'run_code') await bob.fail('run_code', { code: `await tools.${tool}(${JSON.stringify(input)})` });
    expect((await bob.fail(tool, input)).type).toMatch(/not_found|unknown|expired/);
    await annElsewhere.call(tool, input);
  }
});

test('a caller who opens many sessions pushes out only their own', async () => {
  const { connect } = await startTeam(NEW);
  const [ann, bob] = [await connect('ann'), await connect('bob', 'postern:read')];
  const use = (session) => ({ name: 'listPets', session });
  const [anns, bobs] = [await ann.call('call_api', use('new')), await bob.call('call_api', use('new'))];

  await bob.call('run_code', { code: "for (let n = 0; n < 150; n++) await call('listPets', {}, { session: 'new' })" });

  expect((await bob.fail('call_api', use(bobs.session))).type).toBe('unknown_session');
  await ann.call('call_api', use(anns.session));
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
