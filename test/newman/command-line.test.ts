import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startApi } from '../support/api';
import { POSTERN, runCli } from '../support/cli';
import { tempDir } from '../support/files';
import { closedPort } from '../support/network';
import { item } from './compare';

const NEWMAN = createRequire(import.meta.url).resolve('newman/bin/newman.js');

test('postern run has every flag of newman run', async () => {
  const flagsOf = async (bin) =>
    (await runCli(['run', '--help'], { bin })).stdout.match(/(?<=^ {2}(-\w ?, )?)--?[\w-]+/gm);
  const [theirs, ours] = await Promise.all([NEWMAN, POSTERN].map(flagsOf));
  expect(theirs.length).toBeGreaterThan(30);
  expect(theirs.filter((flag) => !ours.includes(flag))).toEqual([]);
});

/** Runs one line with both programs, each in a folder of its own. */
async function both(line) {
  const api = await startApi({
    '/login': (_, response) => response.setHeader('Set-Cookie', 'sid=abc; Path=/').end('{"id":7}'),
  });
  const passes = 'pm.test("passes", () => {}); pm.environment.set("id", 7); pm.environment.unset("old");';
  const items = [
    { name: 'Login', request: `${api.url}/login?a=1`, pre: 'pm.globals.set("g", "one")', test: passes },
    {
      name: 'Fails',
      request: `${api.url}/login`,
      test: 'pm.test("fails", () => pm.expect(1).to.equal(2)); pm.test.skip("later")',
    },
    { name: 'Skipped', request: api.url, pre: 'pm.execution.skipRequest()' },
    { name: 'Throws', request: `${api.url}/login`, test: 'throw new Error("broken")' },
    { name: 'Down', request: `http://127.0.0.1:${await closedPort()}` },
  ];
  const files = {
    'c.json': { info: { name: 'Shop' }, item: [{ name: 'Folder', item: items.map(item) }] },
    'e.json': {
      name: 'CI',
      values: [
        { key: 'old', value: 'x' },
        { key: 'off', value: 'y', enabled: false },
      ],
    },
  };
  const results = [];
  for (const bin of [NEWMAN, POSTERN]) {
    const cwd = tempDir(files);
    const { code } = await runCli(['run', 'c.json', ...line.split(' ')], { bin, cwd });
    const read = (name) => JSON.parse(readFileSync(join(cwd, name), 'utf8'));
    results.push({ code, sent: api.received.splice(0).map(({ url }) => url), cwd, read });
  }
  return { results, api };
}

test('the json report and the exports say what those of newman say', async () => {
  const { results } = await both(
    '-n 2 -e e.json --env-var a=b -r json --reporter-json-export r.json --export-environment e.json --export-globals g.json --export-cookie-jar jar.json',
  );
  const [theirs, ours] = results.map(({ code, sent, read }) => {
    const { run, collection } = read('r.json');
    const values = (name) =>
      read(name)
        .values.map(({ key, value }) => [key, value])
        .sort();
    return {
      code,
      sent,
      name: collection.info.name,
      stats: run.stats,
      timings: Object.keys(run.timings),
      transfers: run.transfers,
      executions: run.executions.map(({ item, request, response, assertions, cursor, requestError }) => ({
        at: [item.name, cursor.iteration, cursor.position],
        request: [request.method, request.url.host, request.url.path?.join('/') ?? '', request.url.query],
        response: response && [response.code, response.status, response.stream, response.responseSize],
        assertions: assertions?.map(({ assertion, skipped, error }) => [assertion, skipped, error?.message]),
        hasError: Boolean(requestError),
      })),
      failures: run.failures.map(({ source, parent, at, error }) => [
        source.name,
        // newman gives no parent for a request's own error.
        at === 'request' || parent.name,
        at.split(':')[0],
        error.test,
      ]),
      environment: values('e.json'),
      globals: values('g.json'),
      cookies: read('jar.json').cookies.map(({ key, value, domain, path, hostOnly }) => [
        key,
        value,
        domain,
        path,
        hostOnly,
      ]),
    };
  });
  expect(ours).toEqual(theirs);
});

test.each(['--bail', '--bail failure', '--bail folder'])('%s stops where newman stops', async (line) => {
  const [theirs, ours] = (await both(`${line} -n 2`)).results.map(({ code, sent }) => ({ code, sent }));
  expect(ours).toEqual(theirs);
});

test('newman reads the files that Postern exports', async () => {
  const { results, api } = await both(
    '--export-environment e.json --export-collection out.json --export-cookie-jar jar.json',
  );
  const line = 'run out.json -e e.json --cookie-jar jar.json --folder Login';
  expect(await runCli(line.split(' '), { bin: NEWMAN, cwd: results[1].cwd })).toMatchObject({ code: 0 });
  expect(api.received).toMatchObject([{ headers: { cookie: 'sid=abc' } }]);
});
