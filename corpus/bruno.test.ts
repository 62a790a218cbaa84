import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createRunner, directoryFiles, locateRequests } from '../packages/runner/dist/index.js';
import { openWorkspace } from '../packages/store/dist/index.js';
import { startApi } from '../test/support/api';
import { tempDir } from '../test/support/files';
import { shared } from './location';

const cases = readdirSync(shared('corpus/bruno'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => [name, JSON.parse(readFileSync(shared('corpus/bruno', name, 'expected.json'), 'utf8'))]);

/** A copy of a collection that names a free port in place of the recorded one. */
function copyOf(name, recordedPort, port) {
  const dir = tempDir();
  cpSync(shared('corpus/bruno', name), dir, { recursive: true });
  for (const path of readdirSync(dir, { recursive: true }).filter((each) => /\.(bru|yml)$/.test(each))) {
    writeFileSync(join(dir, path), readFileSync(join(dir, path), 'utf8').replaceAll(`:${recordedPort}`, `:${port}`));
  }
  return dir;
}

async function run(dir, { environment, envVar = [] }, chooses = () => true) {
  const { collections, environments, warnings } = await (await openWorkspace(dir)).load();
  expect(warnings).toEqual([]);
  const [collection] = collections;
  const all = locateRequests(collection);
  const runner = createRunner();
  onTestFinished(() => runner.close());
  const executions = [];
  for await (const { execution } of runner.run({
    collection,
    requests: all.filter(({ request }) => chooses(request)),
    environment: environments.find(({ name }) => name === environment),
    overrides: Object.fromEntries(envVar.map((pair) => pair.split('='))),
    files: directoryFiles(dir),
  })) {
    if (execution) executions.push(execution);
  }
  const failures = executions.flatMap(({ requestId, error, tests }) =>
    [...(error ? [error] : []), ...tests.filter(({ passed }) => !passed)].map(({ name, message }) =>
      [requestId, name, message].join(' | '),
    ),
  );
  expect(failures).toEqual([]);
  return { executions, requests: all.map(({ request }) => request) };
}

test('all the collections are there', () => expect(cases).toHaveLength(7));

test.each(cases.filter(([, { results }]) => results))('%s passes as it did in Bruno', async (name, expected) => {
  const server = spawn(process.execPath, [shared('tools/bruno-server.mjs'), '0']);
  onTestFinished(() => void server.kill());
  const [port] = /\d+$/m.exec((await once(server.stdout, 'data')).toString());

  const { executions } = await run(copyOf(name, 18090, port), expected);

  const isAssertion = (each) => /^re[sq]\b\S*: /.test(each);
  const results = executions.map(({ requestId, response, skipped, tests }) => {
    const names = tests.map((each) => each.name);
    return {
      file: requestId,
      status: skipped ? 'skipped' : response.status,
      tests: names.filter((each) => !isAssertion(each)).sort(),
      assertions: names.filter(isAssertion).length,
    };
  });
  expect(results).toEqual(expected.results.map((result) => ({ ...result, tests: result.tests.toSorted() })));
  expect({
    requests: results.length,
    tests: results.flatMap(({ tests }) => tests).length,
    assertions: results.reduce((sum, { assertions }) => sum + assertions, 0),
    failed: 0,
  }).toEqual(expected.totals);
});

test.each(cases.filter(([, { requests }]) => requests))('%s sends what Bruno sent', async (name, recorded) => {
  const api = await startApi(
    Object.fromEntries(recorded.requests.map(({ url }) => [url.split('?')[0], () => expected.reply])),
  );
  const { port } = api;
  const expected = JSON.parse(JSON.stringify(recorded).replaceAll(':18091', `:${port}`));

  const { executions, requests } = await run(copyOf(name, 18091, port), expected, ({ protocol }) => !protocol);

  const sockets = requests.filter(({ protocol }) => protocol === 'WebSocket');
  expect(sockets.map(({ id }) => id)).toEqual(expected.webSockets ?? []);
  expect(executions.map(({ requestId }) => requestId)).toEqual(expected.requests.map(({ file }) => file));
  const comparable = (request) => {
    // The boundary of a form is random.
    const boundary = /boundary=(.+)/.exec(request.headers['content-type'])?.[1] ?? 'no boundary';
    const { method, url, headers, body = '' } = JSON.parse(JSON.stringify(request).replaceAll(boundary, 'B'));
    const { pathname, searchParams } = new URL(url, api.url);
    const content = /json/.test(headers['content-type']) && body ? JSON.parse(body) : body;
    return { method, pathname, query: [...searchParams], headers, content };
  };
  const varying = (index) => (expected.requests[index]?.varies?.includes('body') ? { body: '' } : {});
  expect(api.received.map((request, index) => comparable({ ...request, ...varying(index) }))).toMatchObject(
    expected.requests.map(comparable),
  );
});
