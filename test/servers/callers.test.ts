import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { expect, test, vi } from 'vitest';
import { connectUrl, NEW, OLD } from '../../packages/protocol/test/support/clients';
import { startApi } from '../support/api';
import { startCli } from '../support/cli';
import { tempDir } from '../support/files';
import { startIssuer } from '../support/issuer';
import { closedPort } from '../support/network';
import { BROWSERS, openPage, signInAs } from './browser';
import { needsProgram } from './programs';

const chromium = needsProgram(...BROWSERS);

/** What a desktop client keeps while it registers itself and signs its user in. */
function desktopClient(redirectUrl) {
  const kept = {};
  const methods = ['ClientInformation', 'Tokens', 'CodeVerifier', 'DiscoveryState'].flatMap((name) => [
    [`save${name}`, (value) => void Object.assign(kept, { [name]: value })],
    [name.replace(/^./, (letter) => letter.toLowerCase()), () => kept[name]],
  ]);
  const clientMetadata = { redirect_uris: [redirectUrl], token_endpoint_auth_method: 'none' };
  const redirectToAuthorization = (url) => void Object.assign(kept, { page: url.href });
  return { kept, redirectUrl, clientMetadata, redirectToAuthorization, ...Object.fromEntries(methods) };
}

test.each([NEW, OLD[3]])('a client of %s that knows only the URL signs its user in, and writes', async (revision) => {
  const scopes = ['postern:read', 'postern:write'];
  const getResourceServerInfo = (_, audience) => ({ audience, scope: scopes.join(' '), accessTokenFormat: 'jwt' });
  const features = { registration: { enabled: true }, resourceIndicators: { enabled: true, getResourceServerInfo } };
  const [issuer, api, app] = [
    await startIssuer({ scopes: [...scopes, 'offline_access'], features }),
    await startApi(),
    await startApi(),
  ];
  const item = [{ id: 'order', name: 'Order', request: { method: 'POST', url: api.url } }];
  const cwd = tempDir({ 'shop.json': { info: { name: 'Shop' }, item } });
  const port = await closedPort();
  const url = `http://127.0.0.1:${port}/mcp`;
  const flags = ['--oauth-issuer', issuer.url, '--public-url', url, '--audit-log', 'audit.jsonl'];
  const { output } = startCli(['shop.json', '-t', 'http', '-p', `${port}`, ...flags], { cwd });
  await vi.waitUntil(() => output.stderr.includes(url), 30_000);
  const authProvider = desktopClient(`${app.url}/back`);

  await expect(connectUrl(url, { revision, authProvider })).rejects.toThrow('Unauthorized');
  await signInAs('ann', await openPage(chromium, authProvider.kept.page));
  const { query } = await vi.waitUntil(() => app.received[0], 30_000);
  await new StreamableHTTPClientTransport(new URL(url), { authProvider }).finishAuth(new URLSearchParams(query));
  await (await connectUrl(url, { revision, authProvider })).call('run_request', { requestId: 'order' });

  expect(JSON.parse(readFileSync(join(cwd, 'audit.jsonl'), 'utf8'))).toMatchObject({ caller: 'ann', outcome: 'sent' });
  expect(api.received[0].headers).not.toHaveProperty('authorization');
});
