import { PassThrough } from 'node:stream';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as OldHttpTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { ElicitRequestSchema, ToolListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { expect, onTestFinished } from 'vitest';
import { serveHttp, serveStdio } from '../../dist/index.js';
import { mountTools } from '../../dist/sdk-v1.js';

export const INFO = { name: 'test', version: '1.0.0' };
export const NEW = '2026-07-28';
export const OLD = ['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'];

export function startStdio(options) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const ended = serveStdio({ ...INFO, ...options, input, output });
  ended.catch(() => {});
  onTestFinished(() => void input.end());
  return { input, output, ended };
}

export async function startHttp(options) {
  const server = await serveHttp({ ...INFO, port: 0, ...options });
  onTestFinished(() => server.close());
  return server;
}

/** The 1.x client always asks for its newest revision, so the request is changed on its way. */
function askingFor(revision, transport) {
  const send = transport.send.bind(transport);
  transport.send = (message, options) => {
    if (message.method === 'initialize') message.params.protocolVersion = revision;
    return send(message, options);
  };
  return transport;
}

/** A client of either SDK behind one face. `answer` is what the person does when asked; without it, none can be. */
async function connectClient(revision, transport, answer) {
  const capabilities = answer ? { elicitation: {} } : {};
  const heard = { changes: 0, questions: [] };
  const onChange = () => void heard.changes++;
  const onQuestion = ({ params }) => {
    heard.questions.push(params.message);
    if (typeof answer === 'object') return answer;
    return { action: answer, ...(answer === 'accept' && { content: { confirm: true } }) };
  };
  const isNew = revision === NEW;
  const client = isNew
    ? new Client(INFO, { capabilities, versionNegotiation: { mode: { pin: NEW } } })
    : new OldClient(INFO, { capabilities });
  client.setNotificationHandler(
    isNew ? 'notifications/tools/list_changed' : ToolListChangedNotificationSchema,
    onChange,
  );
  if (answer) client.setRequestHandler(isNew ? 'elicitation/create' : ElicitRequestSchema, onQuestion);
  onTestFinished(() => client.close());
  await client.connect(isNew ? transport : askingFor(revision, transport));
  if (isNew) expect(client.getProtocolEra()).toBe('modern');
  if (isNew && client.getServerCapabilities().tools.listChanged) await client.listen({ toolsListChanged: true });

  const raw = (name, input = {}, options = {}) =>
    client.callTool({ name, arguments: input }, ...(isNew ? [options] : [undefined, options]));
  const expecting = (isError) => async (name, input, options) => {
    const result = await raw(name, input, options);
    expect(result.isError, JSON.stringify(result.content)).toBe(isError);
    return result.structuredContent;
  };
  const tools = async () => (await client.listTools()).tools;
  return { client, heard, raw, tools, call: expecting(false), fail: expecting(true) };
}

export function connectStdio(backends, { revision = NEW, answer } = {}) {
  const { input, output } = startStdio(backends);
  // Lines of JSON look the same from both ends, and this transport takes any pair of streams.
  return connectClient(revision, new StdioServerTransport(output, input), answer);
}

export function connectUrl(url, { revision = NEW, answer, headers, authProvider } = {}) {
  const Transport = revision === NEW ? StreamableHTTPClientTransport : OldHttpTransport;
  return connectClient(revision, new Transport(new URL(url), { requestInit: { headers }, authProvider }), answer);
}

export async function connectMounted(backends, { answer, server = new McpServer(INFO) } = {}) {
  const unmount = await mountTools(server, backends);
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  await server.connect(ours);
  return { unmount, ...(await connectClient(OLD.at(-1), theirs, answer)) };
}

/** Every way in which a client can reach the tools. */
export const ROUTES = [
  ...[...OLD, NEW].flatMap((revision) => [
    [`stdio, ${revision}`, (backends, options) => connectStdio(backends, { revision, ...options })],
    [
      `HTTP, ${revision}`,
      async (backends, options) => connectUrl((await startHttp(backends)).url, { revision, ...options }),
    ],
  ]),
  ['mounted on a 1.x server', connectMounted],
];
