import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Client } from 'undici';
import { folderWith } from './files.mjs';

export const [OLD, NEW] = ['2025-11-25', '2026-07-28'];
const INFO = { name: 'bench', version: '1.0.0' };

/** An API store with the one API `get_item`. */
export function itemStore({ url }) {
  const definition = {
    ...{ id: '1', name: 'get_item', description: 'One item', base_url: url, path: '/items/{id}', method: 'GET' },
    parameters: [
      { name: 'id', in: 'path', type: 'integer', required: true },
      { name: 'after', in: 'query', type: 'string' },
    ],
  };
  const file = { version: '1.0.0', info: { title: 'Bench', version: '1' }, apis: [definition] };
  return join(folderWith({ 'apis.json': file }), 'apis.json');
}

export async function startServer(args) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'inherit', 'pipe'] });
  const [origin] = /http:\/\/[^/]+/.exec(await once(child.stderr, 'data'));
  return { origin, pid: child.pid, stop: () => child.kill('SIGKILL') };
}

/**
 * Gives a function that calls one tool, and gives the text of the answer. It is plain JSON-RPC, because an SDK client
 * costs more than the server does, and would hide the difference.
 */
export async function connect(origin, name, { revision = NEW, token } = {}) {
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
    Object.assign(headers, { 'Mcp-Method': 'tools/call', 'Mcp-Name': name });
    _meta = { 'io.modelcontextprotocol/protocolVersion': NEW, 'io.modelcontextprotocol/clientCapabilities': {} };
  }
  headers['MCP-Protocol-Version'] = revision;

  return async (input) => {
    const { text } = await post('tools/call', { name, arguments: input, _meta });
    if (text.includes('"isError":true')) throw new Error(`A call failed: ${text}`);
    return text;
  };
}
