import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { INFO, NEW, OLD } from './clients';

const PING = { jsonrpc: '2.0', id: 1, method: 'ping' };
export const INITIALIZE = {
  ...PING,
  method: 'initialize',
  params: { protocolVersion: OLD[3], capabilities: {}, clientInfo: INFO },
};
export const GENERATIONS = [OLD[3], NEW];

/** Not `fetch`, which cannot set Host. */
export async function open(url, { method = 'POST', body = INITIALIZE, headers } = {}) {
  const usual = { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' };
  const outgoing = request(url, { method, agent: false, headers: { ...usual, Connection: 'keep-alive', ...headers } });
  outgoing.end(method !== 'POST' ? undefined : typeof body === 'string' ? body : JSON.stringify(body));
  return (await once(outgoing, 'response'))[0];
}

export async function send(url, options) {
  const response = await open(url, options);
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

export const startSession = async (url, headers) => ({
  'Mcp-Session-Id': (await send(url, { headers })).headers['mcp-session-id'],
});
export const ping = async (url, headers) => (await send(url, { body: PING, headers })).status;

/** One round of a tool call in MCP 2026-07-28, from a client that can ask its person. */
export async function callOnce(url, params, headers) {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': NEW,
    'io.modelcontextprotocol/clientInfo': INFO,
    'io.modelcontextprotocol/clientCapabilities': { elicitation: {} },
  };
  const body = { ...PING, method: 'tools/call', params: { ...params, _meta } };
  const routing = { 'MCP-Protocol-Version': NEW, 'Mcp-Method': 'tools/call', 'Mcp-Name': params.name };
  return JSON.parse((await send(url, { body, headers: { ...routing, ...headers } })).text).result;
}
