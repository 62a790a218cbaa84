import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { tempDir } from '../support/files';
import { closedPort } from '../support/network';
import { needsProgram } from './programs';

export const STATE_KEY = 'the key of these tests, which is long enough';

/** Gives the function that starts a state server for one test. `settings(port)` gives more of its arguments. */
export function needsValkey() {
  const program = needsProgram('valkey-server', 'redis-server');
  return async (settings = () => []) => {
    const [port, folder] = [await closedPort(), tempDir()];
    const socket = join(folder, 's');
    const args = ['--bind', '127.0.0.1', '--port', port, '--unixsocket', socket, '--save', '', '--appendonly', 'yes'];
    let child = null;
    async function start() {
      child = spawn(program, [...args, ...settings(port)].map(String), { cwd: folder });
      let log = '';
      child.stdout.on('data', (text) => (log += text));
      await vi.waitUntil(() => /ready to accept connections/i.test(log), 60_000);
    }
    onTestFinished(() => void child.kill('SIGKILL'));
    await start();
    const client = join(dirname(program), program.includes('valkey-server') ? 'valkey-cli' : 'redis-cli');
    /** Runs a command, and gives the lines of its answer. */
    const ask = (...command) =>
      execFileSync(client, ['-s', socket, '--raw', ...command.map(String)], { encoding: 'latin1' })
        .split('\n')
        .filter(Boolean);
    return {
      port,
      url: `redis://127.0.0.1:${port}`,
      ask,
      records: (kind) => ask('KEYS', `*:${kind}:*`).filter((key) => ask('TYPE', key)[0] === 'string'),
      /** With the data that it had. */
      start,
      stop: () => child.kill('SIGTERM') && once(child, 'close'),
      hang: () => child.kill('SIGSTOP'),
      resume: () => child.kill('SIGCONT'),
    };
  };
}
