import { PosternError } from '@postern/runner/model';

/** How a client starts or reaches Postern. It holds no secret. */
export type Server = {
  /** The environment variables that hold its secrets. For a URL, the one with the token. */
  variables: string[];
  /** What else the person should know. */
  notes: string[];
} & ({ command: string; args: string[] } | { url: string });

interface Client {
  file: string;
  variablesGo: string;
  /** For `--max-response-bytes`: it leaves room for the rest of a result below the size at which the client cuts. */
  budget: number;
  render(server: Server): string;
}

interface JsonFormat {
  root?: string;
  /** Whether an entry names its transport. */
  typed?: boolean;
  urlKey?: string;
  /** How the client's configuration refers to an environment variable. */
  reference(variable: string): string;
}

function json(server: Server, { root = 'mcpServers', typed, urlKey = 'url', reference }: JsonFormat): string {
  const [first] = server.variables;
  const env = Object.fromEntries(server.variables.map((variable) => [variable, reference(variable)]));
  const entry =
    'url' in server
      ? { [urlKey]: server.url, headers: first && { Authorization: `Bearer ${reference(first)}` } }
      : { command: server.command, args: server.args, env: first && env };
  const type = 'url' in server ? 'http' : 'stdio';
  return JSON.stringify({ [root]: { postern: typed ? { type, ...entry } : entry } }, null, 2);
}

function toml(server: Server): string {
  const [first] = server.variables;
  const entry =
    'url' in server
      ? { url: server.url, bearer_token_env_var: first }
      : { command: server.command, args: server.args, env_vars: first && server.variables };
  // A JSON string, or a list of them, is valid TOML.
  const lines = Object.entries(entry).flatMap(([key, value]) => (value ? `${key} = ${JSON.stringify(value)}` : []));
  return ['[mcp_servers.postern]', ...lines].join('\n');
}

const KIB = 1024;
const IN_ENVIRONMENT = 'in the environment that the client starts in';
const plainReference = (variable: string) => `\${${variable}}`;
const envReference = (variable: string) => `\${env:${variable}}`;

export const CLIENTS = {
  'claude-desktop': {
    file: 'claude_desktop_config.json (Settings, Developer, Edit Config), and restart Claude',
    variablesGo: 'in place of the placeholder, or keep it in a file named by --secrets',
    budget: 32 * KIB,
    render(server) {
      if (!('url' in server)) return json(server, { reference: (variable) => `<the value of ${variable}>` });
      throw new PosternError('invalid_option', "Claude Desktop's file takes only stdio servers. Leave out -t http.");
    },
  },
  'claude-code': {
    file: '.mcp.json in your project',
    variablesGo: IN_ENVIRONMENT,
    budget: 32 * KIB,
    render: (server) => json(server, { typed: true, reference: plainReference }),
  },
  cursor: {
    file: '~/.cursor/mcp.json, or .cursor/mcp.json in your project',
    variablesGo: IN_ENVIRONMENT,
    budget: 32 * KIB,
    render: (server) => json(server, { reference: envReference }),
  },
  codex: { file: '~/.codex/config.toml', variablesGo: IN_ENVIRONMENT, budget: 16 * KIB, render: toml },
  vscode: {
    file: '.vscode/mcp.json in your project',
    variablesGo: IN_ENVIRONMENT,
    budget: 32 * KIB,
    render: (server) => json(server, { root: 'servers', typed: true, reference: envReference }),
  },
  gemini: {
    file: '~/.gemini/settings.json, or .gemini/settings.json in your project',
    variablesGo: IN_ENVIRONMENT,
    budget: 24 * KIB,
    render: (server) => json(server, { urlKey: 'httpUrl', reference: plainReference }),
  },
} satisfies Record<string, Client>;

export type ClientName = keyof typeof CLIENTS;
