import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import fc from 'fast-check';
import { parse as parseToml } from 'smol-toml';
import { expect, onTestFinished, test } from 'vitest';
import { mutatedFile } from '../../../packages/store/test/mutations';
import { startApi } from '../../../test/support/api';
import { isolatedEnv, runCli } from '../../../test/support/cli';
import { tempDir, writeFiles } from '../../../test/support/files';
import { checks } from '../../../test/support/properties';

const CLIENTS = ['claude-desktop', 'claude-code', 'cursor', 'codex', 'vscode', 'gemini'];
const SECRET = 'sk_live_4f9a1c7e55';

async function config(client, args, options) {
  const { code, stdout, stderr } = await runCli(['config', client, ...args], options);
  expect(code, stderr).toBe(0);
  expect(stdout + stderr).not.toContain(SECRET);
  if (client === 'codex') return parseToml(stdout).mcp_servers.postern;
  return JSON.parse(stdout)[client === 'vscode' ? 'servers' : 'mcpServers'].postern;
}

async function start({ command, args }, env) {
  const client = new Client({ name: 'test', version: '1.0.0' });
  onTestFinished(() => client.close());
  await client.connect(
    new StdioClientTransport({ command, args, env: isolatedEnv({ PATH: '', ...env }), cwd: tempDir() }),
  );
  return async (name, input) => (await client.callTool({ name, arguments: input })).structuredContent;
}

test.each(CLIENTS)(
  'the server starts from what is printed for %s, in another folder and with no PATH',
  async (client) => {
    const api = await startApi();
    // Windows allows neither of these in a name, but has a backslash in every path.
    const folder = process.platform === 'win32' ? "Zoë's shop" : 'Zoë\'s "shop" \\new';
    const cwd = tempDir({
      [`${folder}/shop.json`]: { info: { name: 'Shop' }, item: [{ name: 'Ping', request: '{{base}}/ping' }] },
      'local.json': { name: 'Local', values: [{ key: 'base', value: api.url }] },
    });

    const call = await start(await config(client, [folder, '-e', 'local.json', '--read-only'], { cwd }));

    expect((await call('run_collection', { collectionId: 'Shop' })).run.status).toBe('SUCCESS');
    expect(api.received).toMatchObject([{ path: '/ping' }]);
  },
);

test('a budget is suggested unless one is given, and what the environment says becomes flags', async () => {
  const cwd = tempDir();
  const env = { MCP_OPENAPI_STORE: 'apis.json', MCP_OPENAPI_TOKEN: SECRET };
  const argsOf = async (client, args) => (await config(client, args, { cwd, env })).args.slice(1);
  expect(await argsOf('codex', ['-n'])).toEqual([
    '--nomg',
    '--store',
    join(cwd, 'apis.json'),
    '--max-response-bytes',
    '16384',
    '--results',
    'brief',
  ]);
  expect(await argsOf('cursor', ['mcp', 'serve', '--max-response-bytes=2048', '--token', SECRET])).toEqual([
    ...['mcp', 'serve', '--max-response-bytes', '2048', '--results', 'brief'],
  ]);
});

test('credentials are named, never shown, and reach the API', async () => {
  const api = await startApi();
  const cwd = tempDir({
    'api.json': {
      ...{ openapi: '3.0.0', info: { title: 'A', version: '1' }, servers: [{ url: api.url }], security: [{ key: [] }] },
      components: { securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
      paths: { '/me': { get: { operationId: 'me', responses: {} } } },
    },
  });
  const args = ['api.json', '--auth', 'key=SHOP_TOKEN', '--header', `X-Api-Key: ${SECRET}`, '--header', 'X-Team: blue'];
  const options = { cwd, env: { SHOP_TOKEN: SECRET } };

  const entry = await config('vscode', args, options);
  expect(entry.env).toEqual({ SHOP_TOKEN: `\${env:SHOP_TOKEN}`, POSTERN_X_API_KEY: `\${env:POSTERN_X_API_KEY}` });
  expect((await config('codex', args, options)).env_vars).toEqual(['SHOP_TOKEN', 'POSTERN_X_API_KEY']);

  await (await start(entry, { SHOP_TOKEN: 'first', POSTERN_X_API_KEY: 'second' }))('me', {});
  expect(api.received[0].headers).toMatchObject({
    authorization: 'Bearer first',
    'x-api-key': 'second',
    'x-team': 'blue',
  });
});

test('over HTTP, the URL is printed and the token named', async () => {
  const args = ['-t', 'http', '-p', '4000', '--token', SECRET];
  expect(await config('claude-code', args)).toEqual({
    type: 'http',
    url: 'http://127.0.0.1:4000/mcp',
    headers: { Authorization: `Bearer \${MCP_OPENAPI_TOKEN}` },
  });
  expect(await config('codex', [...args, '--public-host', 'mcp.team.test'])).toEqual({
    url: 'https://mcp.team.test/mcp',
    bearer_token_env_var: 'MCP_OPENAPI_TOKEN',
  });
  expect(await config('gemini', ['-t', 'http', '--host', '::1'])).toEqual({ httpUrl: 'http://[::1]:3000/mcp' });
});

test('a configuration file counts as its flags would', async () => {
  const cwd = tempDir({
    'http.json': { transport: 'http', port: 4000, token: SECRET },
    'own.json': { secrets: '.env', documents: [{ source: 'a.json', auth: { key: 'my-id:SHOP_KEY' } }] },
    '.env': 'my-id=me',
  });
  expect(await config('codex', ['--config', 'http.json'], { cwd })).toEqual({
    url: 'http://127.0.0.1:4000/mcp',
    bearer_token_env_var: 'MCP_OPENAPI_TOKEN',
  });
  expect((await config('codex', ['--config', 'http.json', '-t', 'stdio'], { cwd })).args).toContain('stdio');
  expect((await config('codex', ['--config', 'own.json'], { cwd })).env_vars).toEqual(['SHOP_KEY']);
});

test('a damaged configuration file is read, or refused with a message', async () => {
  const sample = {
    documents: [
      { source: 'a.json', baseUrl: 'https://api.test', auth: { key: 'KEY' }, headers: { A: 'b' }, include: 'a' },
    ],
    ...{ sources: ['b.json'], readOnly: true, headers: { C: 'd' }, allowHost: ['api.test'], tools: 'auto' },
    ...{ transport: 'stdio', host: '::1', port: 1, publicHost: 'mcp.test', redact: ['a'], dataDir: 'data' },
  };
  const cwd = tempDir();
  await fc.assert(
    fc.asyncProperty(mutatedFile('c.yaml', sample), fc.constantFrom([], ['-t', 'http']), async (content, flags) => {
      writeFiles(cwd, { 'c.yaml': content });
      const { code, stderr } = await runCli(['config', 'cursor', '--config', 'c.yaml', ...flags], { cwd });
      expect([0, 2], stderr).toContain(code);
    }),
    checks(5),
  );
});

test.each([
  [['emacs'], /claude-desktop, claude-code/],
  [['cursor', 'missing'], /missing does not exist/],
  [['cursor', '--nonsense'], /unknown option/],
  [['claude-desktop', '-t', 'http'], /only stdio/],
  [['cursor', '--auth', `key=${SECRET}`], /SCHEME=ENV_VAR/],
  [['cursor', '--header', SECRET], /Name: value/],
  [['cursor', '--ssl-client-passphrase', SECRET], /yourself/],
  [['cursor', '--base-url', `https://me:${SECRET}@api.test`], /credential in its URL/],
  [['cursor', `https://api.test/openapi.json?api_key=${SECRET}`], /credential in its URL/],
])('config %j is refused', async (args, reason) => {
  const { code, stdout, stderr } = await runCli(['config', ...args]);
  expect({ code, stdout, stderr }).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(reason) });
  expect(stderr).not.toContain(SECRET);
});
