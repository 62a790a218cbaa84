import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

export const ADMIN = 'admin1';
const NOBODY = 65534;

const settings = (folder, port) => `
RUN_MODE = prod
WORK_PATH = ${folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = ${folder}/gitea.db
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Fatal
`;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A new Gitea on loopback, with one administrator. `api` is Gitea's own API, called as that user. */
export async function startGitea() {
  const folder = mkdtempSync(join(tmpdir(), 'postern-gitea-'));
  const port = await freePort();
  const file = join(folder, 'app.ini');
  writeFileSync(file, settings(folder, port));
  // Gitea refuses to run as root.
  const user = process.getuid?.() === 0 && { uid: NOBODY, gid: NOBODY };
  if (user) for (const path of [folder, file]) chownSync(path, NOBODY, NOBODY);
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, HOME: folder } };
  const password = randomBytes(16).toString('hex');
  const command = (...args) => execFileSync('gitea', [...args, '--config', file], options);
  command('migrate');
  command(
    ...['admin', 'user', 'create', '--admin', '--must-change-password=false'],
    ...['--username', ADMIN, '--password', password, '--email', `${ADMIN}@example.com`],
  );

  const child = spawn('gitea', ['web', '--config', file], { ...options, stdio: ['ignore', 'ignore', 'inherit'] });
  const ended = once(child, 'close');
  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${url}/api/healthz`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null) throw new Error(`Gitea ended with ${child.exitCode}.`);
    await setTimeout(200);
  }
  const login = `${ADMIN}:${password}`;
  return {
    url,
    login,
    async api(path, body, method = body ? 'POST' : 'GET') {
      const response = await fetch(`${url}/api/v1${path}`, {
        method,
        headers: { Authorization: `Basic ${btoa(login)}`, 'Content-Type': 'application/json' },
        body: JSON.stringify(body),
      });
      const text = await response.text();
      if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${text}`);
      return response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text;
    },
    async stop() {
      child.kill('SIGKILL');
      await ended;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
