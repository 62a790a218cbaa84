import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { mountTools } from '@postern/protocol/sdk-v1';
import { httpFileBackend } from '../http-file-backend/backend.js';

const server = new McpServer({ name: 'team-tools', version: '1.0.0' });
server.registerTool('today', { description: "Today's date" }, () => ({
  content: [{ type: 'text', text: new Date().toDateString() }],
}));

await mountTools(server, { workspaces: httpFileBackend(process.argv[2] ?? 'requests.http') });
await server.connect(new StdioServerTransport());
