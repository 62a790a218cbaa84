import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createRunner, directoryFiles, locateRequests, unsupportedScriptApis } from '../packages/runner/dist/index.js';
import { openWorkspace, readDataFile } from '../packages/store/dist/index.js';
import { startApi } from '../test/support/api';
import { tempDir } from '../test/support/files';
import { shared } from './location';

const load = async (path, options) => (await openWorkspace(path, { dataRoot: tempDir(), ...options })).load();
const entries = (folder) => readdirSync(shared('corpus', folder), { withFileTypes: true });

describe("newman's own collections", () => {
  const cases = entries('postman').filter((entry) => entry.isDirectory());

  beforeAll(async () => {
    const server = spawn(process.execPath, [shared('tools/echo-server.mjs')], { stdio: ['ignore', 'pipe', 'inherit'] });
    const ended = once(server, 'exit').then(() => Promise.reject(new Error('The echo server needs port 18080.')));
    await Promise.race([once(server.stdout, 'data'), ended]);
    return () => void server.kill();
  });

  test('are all there', () => expect(cases).toHaveLength(37));

  test.each(cases.map(({ name }) => name))('%s does what newman did', async (name) => {
    const dir = shared('corpus/postman', name);
    const present = (...files) => files.map((file) => join(dir, file)).filter(existsSync);
    const { collections, environments, globals } = await load(join(dir, 'collection.json'), {
      environmentFiles: present('environment.json'),
      globalsFiles: present('globals.json'),
    });
    const [dataFile] = present('data.csv', 'data.json');
    const runner = createRunner();
    onTestFinished(() => runner.close());

    const seen = { requests: 0, assertions: [], iterations: 0, failures: [] };
    for await (const { execution, summary } of runner.run({
      collection: collections[0],
      environment: environments.find(({ active }) => active),
      globals,
      data: dataFile && (await readDataFile(dataFile)),
      files: directoryFiles(dir),
    })) {
      if (summary) seen.iterations = summary.iterations;
      if (!execution) continue;
      const { tests, error } = execution;
      seen.requests++;
      seen.assertions.push(...tests.filter(({ passed, skipped }) => passed && !skipped).map((test) => test.name));
      seen.failures.push(...tests.filter(({ passed }) => !passed), ...(error ? [error] : []));
    }

    expect(seen).toEqual({ ...JSON.parse(readFileSync(join(dir, 'expected.json'), 'utf8')), failures: [] });
  });
});

test.each([
  ...entries('postman-wild').flatMap(({ name }) => (name.endsWith('.json') ? [`postman-wild/${name}`] : [])),
  ...entries('postman-v3').flatMap((entry) => (entry.isDirectory() ? [`postman-v3/${entry.name}`] : [])),
])('%s uses no script API that is missing', async (path) => {
  const { collections } = await load(shared('corpus', path));
  const owners = collections.flatMap(locateRequests).flatMap(({ request, parents }) => [request, ...parents]);
  const sources = [...new Set(owners.flatMap(({ scripts }) => Object.values(scripts ?? {}).flat()))].filter(Boolean);
  expect(owners).not.toEqual([]);
  expect(sources.flatMap(unsupportedScriptApis)).toEqual([]);

  // Beyond the scan's list: every `pm.a.b` and `postman.a` that is named must exist in a running script.
  const code = sources.join('\n').replace(/\/\*.*?\*\/|(?<!:)\/\/[^\n]*/gs, '');
  const names = [...new Set(code.match(/(?<![\w./-])(pm\.\w+(\.\w+)?|postman\.\w+)(?=[.(])/g))];
  const probe = names.map((name) => `if (${name} === undefined) console.log('${name}');`).join('\n');
  const api = await startApi();
  const request = { id: 'probe', name: 'Probe', method: 'POST', url: api.url, body: { mode: 'raw', text: '{}' } };
  const collection = { id: 'probe', name: 'Probe', items: [{ ...request, scripts: { test: [probe] } }] };
  const runner = createRunner();
  onTestFinished(() => runner.close());
  const executions = [];
  for await (const { execution } of runner.run({ collection })) if (execution) executions.push(execution);
  expect(executions).toMatchObject([{ passed: true, console: [] }]);
});
