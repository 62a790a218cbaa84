// The least that the SDK needs to answer `tools/list` on stdio.
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

const server = new McpServer({ name: 'empty', version: '1.0.0' });
server.registerTool('nothing', { description: 'Does nothing' }, () => ({ content: [] }));
await server.connect(new StdioServerTransport());
