import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startApi } from '../../test/support/api';
import { tempDir, writeFiles } from '../../test/support/files';
import { connect, pack, ROOT, run } from './support';

const LIBRARIES = ['engine', 'protocol', 'runner', 'store'];
const TOOLS = ['@modelcontextprotocol/sdk', '@types/node', 'typescript', 'vitest'];

/** A user's project, with the examples in it and the libraries installed from their tarballs. */
const project = mkdtempSync(join(tmpdir(), 'postern-user-'));
const tarballs = {};

beforeAll(() => {
  for (const name of LIBRARIES) tarballs[name] = pack(`packages/${name}`, project);
  const tools = TOOLS.map(
    (name) => `${name}@${JSON.parse(readFileSync(join(ROOT, 'node_modules', name, 'package.json'))).version}`,
  );
  const compilerOptions = { module: 'nodenext', target: 'es2023', strict: true, rootDir: 'src', outDir: 'out' };
  writeFiles(project, {
    'package.json': { type: 'module' },
    'tsconfig.json': { compilerOptions: { ...compilerOptions, skipLibCheck: true }, include: ['src'] },
  });
  for (const example of ['vitest-run', 'jest-run', 'http-file-backend', 'sdk-v1-server']) {
    cpSync(join(ROOT, 'examples', example), join(project, 'src', example), { recursive: true });
  }
  run('npm', ['install', '--no-audit', '--no-fund', ...Object.values(tarballs), ...tools, 'jest@30'], project);
  run('npx', ['tsc'], project);
});

afterAll(() => rmSync(project, { recursive: true }));

test.each(LIBRARIES)('@postern/%s passes publint and arethetypeswrong', (name) => {
  expect(run('pnpm', ['publint', '--strict', tarballs[name]])).toContain('All good');
  run('pnpm', ['attw', '--profile', 'esm-only', tarballs[name]]);
});

test('the examples that are tests pass', () => {
  const report = JSON.parse(
    run(
      'npx',
      ['vitest', 'run', '--dir', 'src', '--exclude', '**/*.cjs', '--reporter', 'json', '--testTimeout', '60000'],
      project,
    ),
  );
  expect([report.testResults.length, report.numFailedTests]).toEqual([2, 0]);
});

test('the example for Jest passes', () => {
  const report = JSON.parse(run('npx', ['jest', '--json', '--testTimeout', '60000', 'src/jest-run'], project));
  expect([report.numPassedTests, report.numFailedTests]).toEqual([2, 0]);
});

test('the example backend has under 100 lines', () => {
  expect(readFileSync(join(ROOT, 'examples/http-file-backend/backend.ts'), 'utf8').split('\n').length).toBeLessThan(
    100,
  );
});

test.each([
  ['http-file-backend', 6],
  ['sdk-v1-server', 7],
])('the example %s serves a request', async (example, toolCount) => {
  const { url } = await startApi();
  const file = join(tempDir({ 'shop.http': `### Ping\nGET ${url}/ping\n` }), 'shop.http');
  const client = await connect({ command: process.execPath, args: [join(project, 'out', example, 'server.js'), file] });
  expect((await client.listTools()).tools).toHaveLength(toolCount);
  const { structuredContent } = await client.callTool({ name: 'run_request', arguments: { requestId: '1' } });
  expect(JSON.parse(structuredContent.responses[0].body)).toMatchObject({ path: '/ping' });
});

test.each(['esm', 'cjs'])("the runner works from a user's own %s bundle, with nothing external", (format) => {
  const contents = `
    import { createServer } from 'node:http';
    import { createRunner } from '@postern/runner';
    const api = createServer((_, response) => response.end('pong')).listen(0, '127.0.0.1', async () => {
      const test = ["pm.test('works', () => pm.expect(_.last(pm.response.text())).to.equal('g'))"];
      const items = [{ id: 'r', name: 'Ping', url: 'http://127.0.0.1:' + api.address().port, scripts: { test } }];
      const runner = createRunner();
      for await (const event of runner.run({ collection: { id: 'c', name: 'Shop', items } })) {
        if (event.type === 'end') console.log(JSON.stringify(event.summary));
      }
      await runner.close();
      api.close();
    });`;
  const outfile = join(tempDir(), format === 'esm' ? 'app.mjs' : 'app.cjs');
  // The settings that the runner's README gives.
  const js = "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);";
  const settings = { platform: 'node', mainFields: ['module', 'main'], banner: format === 'esm' ? { js } : {} };
  buildSync({ stdin: { contents, resolveDir: project }, bundle: true, format, outfile, ...settings });
  expect(JSON.parse(run('node', [outfile]))).toMatchObject({ passed: true, passedTests: 1 });
});
