// The least that the SDK needs to offer one tool that makes one undici request, to both generations of client.
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { NodeStreamableHTTPServerTransport, toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { request } from 'undici';

function createMcpServer() {
  const server = new McpServer({ name: 'bare', version: '1.0.0' }, { capabilities: { tools: {} } });
  server.server.setRequestHandler('tools/call', async ({ params }) => {
    const { body } = await request(`${process.argv[2]}/items/${params.arguments.id}`);
    return { content: [{ type: 'text', text: await body.text() }] };
  });
  return server;
}

const stateless = toNodeHandler(createMcpHandler(createMcpServer));
const sessions = new Map();

async function startSession() {
  const transport = new NodeStreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: (id) => sessions.set(id, transport),
  });
  await createMcpServer().connect(transport);
  return transport;
}

const server = createServer(async (incoming, response) => {
  if (incoming.headers['mcp-method']) return stateless(incoming, response);
  const transport = sessions.get(incoming.headers['mcp-session-id']) ?? (await startSession());
  await transport.handleRequest(incoming, response);
});
server.listen(0, '127.0.0.1', () => console.error(`http://127.0.0.1:${server.address().port}/mcp`));
