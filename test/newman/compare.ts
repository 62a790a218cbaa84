import { join } from 'node:path';
import { promisify } from 'node:util';
import newman from 'newman';
import { expect } from 'vitest';
import { createRunner, directoryFiles } from '../../packages/runner/dist/index.js';
import { openWorkspace } from '../../packages/store/dist/index.js';
import { tempDir } from '../support/files';

const event = (listen, exec) => (exec ? [{ listen, script: { exec } }] : []);

/** A Postman item or folder, with `pre` and `test` as its scripts. */
export const item = ({ pre, test, ...rest }) => ({
  name: 'Request',
  ...rest,
  event: [...event('prerequest', pre), ...event('test', test)],
});

async function runNewman(collection, dir) {
  const seen = { tests: [], errors: 0 };
  await promisify((done) =>
    newman
      .run({ collection: join(dir, collection), environment: join(dir, 'environment.json'), workingDir: dir }, done)
      .on('assertion', (error, { assertion, skipped }) => seen.tests.push([assertion, skipped ? 'skipped' : !error]))
      .on('script', (error) => error && seen.errors++),
  )();
  return seen;
}

async function runPostern(collection, dir) {
  const options = { dataRoot: dir, environmentFiles: [join(dir, 'environment.json')] };
  const { collections, environments } = await (await openWorkspace(join(dir, collection), options)).load();
  const seen = { tests: [], errors: 0 };
  const runner = createRunner();
  const run = runner.run({ collection: collections[0], environment: environments[0], files: directoryFiles(dir) });
  for await (const { execution } of run) {
    seen.tests.push(...(execution?.tests ?? []).map((test) => [test.name, test.skipped ? 'skipped' : test.passed]));
    if (execution?.error) seen.errors++;
  }
  await runner.close();
  return seen;
}

const onTheWire = ({ method, url, headers, body }) => {
  const { 'user-agent': _agent, 'postman-token': _token, 'content-length': _length, ...rest } = headers;
  const boundary = /boundary=(.+)/.exec(headers['content-type'])?.[1] ?? '\0';
  return JSON.parse(JSON.stringify({ method, url, headers: rest, body }).replaceAll(boundary, 'BOUNDARY'));
};

/** Runs one collection with both programs, and gives the tests that each reported and the requests that it sent. */
export async function runBoth(api, collection) {
  const variables = { base: api.url, colour: 'green', count: 3 };
  const dir = tempDir({
    'collection.json': { info: { name: 'Shop' }, variable: [{ key: 'shop', value: 'north' }], ...item(collection) },
    'note.txt': 'A note',
    'environment.json': { name: 'Local', values: Object.entries(variables).map(([key, value]) => ({ key, value })) },
  });
  const results = [];
  for (const run of [runNewman, runPostern]) {
    results.push({ ...(await run('collection.json', dir)), sent: api.received.splice(0).map(onTheWire) });
  }
  const [theirs, ours] = results;
  return { theirs, ours };
}

export async function expectSameAsNewman(api, collection) {
  const { theirs, ours } = await runBoth(api, collection);
  expect(theirs.sent).not.toEqual([]);
  expect(ours).toEqual(theirs);
}
