// Runs the scenarios of the official MCP conformance suite that apply to any server against the built CLI.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SUITE = '@modelcontextprotocol/conformance@0.2.0-alpha.12';
const ANY_REVISION = ['tools-list', 'dns-rebinding-protection', 'server-sse-multiple-streams'];
const SCENARIOS = {
  '2025-11-25': ['server-initialize', 'ping', 'server-session-lifecycle', ...ANY_REVISION],
  '2026-07-28': ['http-header-validation', ...ANY_REVISION],
};

if (Number.parseInt(process.versions.node, 10) < 22) {
  console.error('The conformance suite needs Node 22 or later.');
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'postern-conformance-'));
const cli = fileURLToPath(new URL('../../../apps/mcp-cli/dist/postern.js', import.meta.url));
const server = spawn(process.execPath, [cli, '-t', 'http', '-p', '0', '-s', join(folder, 'apis.json')]);
try {
  const greeting = String(await once(server.stderr, 'data'));
  const url = /http:\S+/.exec(greeting)?.[0];
  if (!url) throw new Error(greeting);
  for (const [revision, scenarios] of Object.entries(SCENARIOS)) {
    for (const scenario of scenarios) {
      const command = `npx --yes ${SUITE} server --url ${url} --scenario ${scenario} --spec-version ${revision}`;
      const { status, stdout, stderr } = spawnSync(command, { shell: true, cwd: folder, encoding: 'utf8' });
      const totals = /Passed: [1-9].*/.exec(stdout)?.[0];
      console.log(`${revision} ${scenario}: ${status === 0 && totals ? totals : `FAILED\n${stdout}${stderr}`}`);
      if (status !== 0 || !totals) process.exitCode = 1;
    }
  }
} finally {
  server.kill();
  rmSync(folder, { recursive: true });
}
