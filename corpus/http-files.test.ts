import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createRunner, directoryFiles } from '../packages/runner/dist/index.js';
import { openWorkspace } from '../packages/store/dist/index.js';
import { startApi } from '../test/support/api';
import { tempDir } from '../test/support/files';
import { shared } from './location';

const RECORDED_HOST = '127.0.0.1:18091';

const cases = readdirSync(shared('corpus/http-files'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) => {
    const { files, ...setup } = JSON.parse(readFileSync(shared('corpus/http-files', name, 'expected.json'), 'utf8'));
    return Object.entries(files).map(([file, expected]) => ({
      title: `${name}/${file}`,
      name,
      file,
      expected,
      ...setup,
    }));
  });

/** A copy whose requests go to another port. Latin-1 keeps every other byte. */
function copyFor(name, host) {
  const dir = tempDir();
  cpSync(shared('corpus/http-files', name), dir, { recursive: true });
  for (const path of readdirSync(dir, { recursive: true }).map((each) => join(dir, String(each)))) {
    if (!statSync(path).isFile()) continue;
    const [address, port] = host.split(':');
    const text = readFileSync(path, 'latin1').replaceAll(RECORDED_HOST, `${address}:${port}`);
    writeFileSync(path, text.replace('@port = 18091', `@port = ${port}`), 'latin1');
  }
  return dir;
}

function comparable({ method, url, body = '' }, type = '', varies = [], host = RECORDED_HOST) {
  const decoded = (text) => decodeURIComponent(text).replaceAll(host, RECORDED_HOST);
  const request = { method, url: decoded(url), body: type.includes('urlencoded') ? decoded(body) : body };
  if (type.includes('json') && body) {
    const { operationName, ...json } = JSON.parse(body);
    request.body = json;
  }
  for (const field of varies) delete request[field];
  return request;
}

test('the files are all there', () => expect(cases).toHaveLength(35));

test.each(cases)('$title sends what httpyac sent', async ({ name, file, expected, environment, reply }) => {
  const api = await startApi(
    new Proxy({}, { get: () => () => reply, getOwnPropertyDescriptor: () => ({ configurable: true }) }),
  );
  const host = `127.0.0.1:${api.port}`;
  const dir = copyFor(name, host);
  const { collections, environments, globals, warnings } = await (await openWorkspace(dir)).load();
  const collection = collections.find((each) => each.name === file.replace(/\.\w+$/, ''));
  const runner = createRunner();
  onTestFinished(() => runner.close());

  const seen = { exit: 0, passed: 0, failed: 0, errors: [], warnings };
  const events = runner.run({
    collection: collection ?? { id: '', name: '', items: [] },
    environment: environments.find((each) => each.name === environment),
    globals,
    files: directoryFiles(dir),
    beforeSend: ({ url }) => expect(new URL(url).host).toBe(host),
  });
  for await (const { execution, summary } of collection ? events : []) {
    if (execution?.error) seen.errors.push(execution.error);
    if (summary)
      Object.assign(seen, { exit: summary.passed ? 0 : 1, passed: summary.passedTests, failed: summary.failedTests });
  }

  const { requests, ...totals } = expected;
  expect(seen).toEqual({ ...totals, errors: [], warnings: [] });
  expect(api.received).toHaveLength(requests.length);
  for (const [index, request] of requests.entries()) {
    const { headers, varies } = request;
    const received = api.received[index];
    const type = headers['content-type'];
    expect(comparable(received, type, varies, host)).toEqual(comparable(request, type, varies));
    expect(received.headers).toMatchObject(headers);
    expect(received.headers['content-type']).toBe(type);
    expect(received.url).not.toContain('%7B%7B');
  }
});
