// Streamable HTTP under load: 64 clients make 20,000 calls, beside a bare SDK server that makes the same request,
// and beside the same server checking each client's OAuth token.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Client } from 'undici';
import { startApi } from './support/api.mjs';
import { folderWith } from './support/files.mjs';
import { startIssuer } from './support/issuer.mjs';
import { fromRoot, interleaved, POSTERN, residentBytes, timed } from './support/measure.mjs';
import { mib, report } from './support/report.mjs';

const [CLIENTS, ROUNDS, CALLS_A_ROUND] = [64, 10, 2000];
const [OLD, NEW] = ['2025-11-25', '2026-07-28'];
const PUBLIC_URL = 'https://mcp.bench.test/mcp';
const INFO = { name: 'bench', version: '1.0.0' };

async function startServer(args) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'inherit', 'pipe'] });
  const [origin] = /http:\/\/[^/]+/.exec(await once(child.stderr, 'data'));
  return { origin, pid: child.pid, stop: () => child.kill('SIGKILL') };
}

/** Plain JSON-RPC, because an SDK client costs more than the server does, and would hide the difference. */
async function connect(origin, revision, token) {
  const connection = new Client(origin);
  const headers = { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' };
  if (token) headers.Authorization = `Bearer ${token}`;
  let id = 0;
  async function post(method, params) {
    const body = JSON.stringify({ jsonrpc: '2.0', id: id++, method, params });
    const response = await connection.request({ path: '/mcp', method: 'POST', headers, body });
    return { session: response.headers['mcp-session-id'], text: await response.body.text() };
  }

  let _meta;
  if (revision === OLD) {
    const { session } = await post('initialize', { protocolVersion: OLD, capabilities: {}, clientInfo: INFO });
    headers['Mcp-Session-Id'] = session;
  } else {
    Object.assign(headers, { 'Mcp-Method': 'tools/call', 'Mcp-Name': 'get_item' });
    _meta = { 'io.modelcontextprotocol/protocolVersion': NEW, 'io.modelcontextprotocol/clientCapabilities': {} };
  }
  headers['MCP-Protocol-Version'] = revision;

  return async (item) => {
    const { text } = await post('tools/call', { name: 'get_item', arguments: { id: item }, _meta });
    if (!text.includes(`/items/${item}\\"`) || text.includes('"isError":true'))
      throw new Error(`A call failed: ${text}`);
  };
}

/** Gives a function that makes one round of calls, and gives their number per second. */
async function load({ origin }, revision, issuer) {
  const clients = await Promise.all(
    Array.from({ length: CLIENTS }, async (_, index) =>
      connect(origin, revision, await issuer?.tokenFor(`user-${index}`)),
    ),
  );
  return async () => {
    let left = CALLS_A_ROUND;
    const work = async (call) => {
      while (left > 0) await call(left--);
    };
    return (1000 * CALLS_A_ROUND) / (await timed(() => Promise.all(clients.map(work))));
  };
}

export default async function () {
  const api = await startApi();
  const issuer = await startIssuer(PUBLIC_URL);
  const definition = {
    ...{ id: '1', name: 'get_item', description: 'One item', base_url: api.url, path: '/items/{id}', method: 'GET' },
    parameters: [{ name: 'id', in: 'path', type: 'integer', required: true }],
  };
  const file = { version: '1.0.0', info: { title: 'Bench', version: '1' }, apis: [definition] };
  const store = join(folderWith({ 'apis.json': file }), 'apis.json');

  for (const revision of [NEW, OLD]) {
    const serving = [POSTERN, '-t', 'http', '-p', '0', '-s', store];
    const postern = await startServer(serving);
    const checking = await startServer([...serving, '--oauth-issuer', issuer.url, '--public-url', PUBLIC_URL]);
    const bare = await startServer([fromRoot('bench/support/bare-http-server.mjs'), api.url]);
    try {
      const [ourRound, theirRound] = [await load(postern, revision), await load(bare, revision)];
      const memory = [];
      const rates = await interleaved(ROUNDS, {
        ours: () => ourRound().finally(() => memory.push(residentBytes(postern.pid))),
        theirs: theirRound,
        checked: await load(checking, revision, issuer),
      });
      const unit = (rate) => `${rate.toFixed(0)} calls/s`;
      report(`HTTP, ${CLIENTS} clients of MCP ${revision}`, {
        ...rates,
        peer: 'a bare SDK server',
        unit,
        atLeast: 0.8,
      });
      report('the same, checking OAuth tokens', {
        ours: rates.checked,
        theirs: rates.ours,
        peer: 'without',
        unit,
        atLeast: 0.9,
      });
      const [theirs, ours] = [memory.slice(0, ROUNDS / 2), memory.slice(ROUNDS / 2)].map((half) => Math.max(...half));
      report('its memory in the second 10,000 calls', { ours, theirs, peer: 'the first', unit: mib, atMost: 1.2 });
    } finally {
      postern.stop();
      checking.stop();
      bare.stop();
    }
  }
  issuer.stop();
  api.stop();
}
