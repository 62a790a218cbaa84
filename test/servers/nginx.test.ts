import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createRunner } from '../../packages/runner/dist/index.js';
import { tempDir } from '../support/files';
import { certificate, closedPort } from '../support/network';
import { needsProgram } from './programs';

const NGINX = needsProgram('nginx');
const REQUESTS = 3000;

/** nginx with its defaults, by which it retires a connection after 1,000 requests. It logs each that it serves. */
async function startNginx(tls) {
  const port = await closedPort();
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const prefix = tempDir({
    'cert.pem': tls.cert,
    'key.pem': tls.key,
    'nginx.conf': `daemon off; master_process off; pid nginx.pid; events {} http {
      ${paths.join(' ')} log_format served '$connection $arg_n'; access_log served.log served;
      server {
        listen 127.0.0.1:${port} ssl http2; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        location / { return 200 $arg_n; }
      }
    }`,
  });
  const nginx = spawn(NGINX, ['-p', prefix, '-c', join(prefix, 'nginx.conf'), '-e', 'error.log'], { stdio: 'inherit' });
  onTestFinished(() => void nginx.kill('SIGKILL'));
  await vi.waitFor(() => once(connect(port, '127.0.0.1').end(), 'connect'), 60_000);
  const served = () =>
    readFileSync(join(prefix, 'served.log'), 'utf8')
      .split('\n')
      .map((line) => line.split(' '))
      .filter(([, n]) => /^\d/.test(n));
  return { url: `https://127.0.0.1:${port}`, served };
}

test.each([
  ['h2', 1],
  ['h2', 32],
  ['http/1.1', 1],
  ['http/1.1', 32],
])('3,000 POSTs over TLS and %s, %i at a time, are each served once', async (protocol, lanes) => {
  const tls = await certificate('nginx');
  const { url, served } = await startNginx(tls);
  const runner = createRunner({ network: { extraCaCerts: [tls.cert] } });
  onTestFinished(() => runner.close());
  const settings = { httpVersion: protocol === 'h2' ? 'auto' : 'http1' };

  let sent = 0;
  async function lane() {
    while (sent < REQUESTS) {
      const n = String(sent++);
      const { error, response } = await runner.send({
        method: 'POST',
        url: `${url}/?n=${n}`,
        headers: [],
        body: { text: n },
        settings,
      });
      expect(error ?? [response.protocol, response.text()]).toEqual([protocol, n]);
    }
  }
  await Promise.all(Array.from({ length: lanes }, lane));

  await vi.waitFor(() => expect(served()).toHaveLength(REQUESTS));
  expect(new Set(served().map(([, n]) => n)).size).toBe(REQUESTS);
  const connections = new Set(served().map(([connection]) => connection)).size;
  expect(connections).toBeGreaterThanOrEqual(3);
  expect(connections).toBeLessThanOrEqual(3 + lanes);
});
