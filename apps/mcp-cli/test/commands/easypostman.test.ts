import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { runCli, serve } from '../../../../test/support/cli';
import { group, request, rows, workspace } from '../../../../test/support/easypostman';
import { tempDir } from '../../../../test/support/files';

const plan = (ids, csvState?) => ({
  'functional_config.json': { rows: ids.map((requestItemId) => ({ requestItemId })), csvState },
});

/** Runs a line in an empty folder. `DIR` in it is a workspace of two collections, with these files. */
async function run(line, files = {}) {
  const api = await startApi();
  const at = (id, fields?) => request(id, `${api.url}/${id}{{who}}`, fields);
  const root = tempDir({
    'collections.json': [
      group('Shop', [at('a', { postscript: 'pm.test("ok", () => {})' }), group('Smoke', [at('b')])]),
      group('Admin', [
        group(
          'Smoke',
          [at('c', { postscript: 'pm.test("no", () => pm.expect(pm.variables.get("who")).to.not.equal("!"))' })],
          { id: 'inner' },
        ),
      ]),
    ],
    'environments.json': [
      { id: 'e1', name: 'Dev', variableList: rows({ who: '' }) },
      { id: 'e2', name: 'ci.json', variableList: rows({ who: '!' }) },
    ],
    'rows.csv': 'who\n01\n02',
    ...files,
  });
  const cwd = tempDir();
  const result = await runCli(
    line.split(' ').map((word) => word.replace('DIR', root)),
    { cwd },
  );
  const report = () => JSON.parse(readFileSync(join(cwd, 'out/r.json'), 'utf8'));
  return { ...result, root, report, urls: api.received.map(({ url }) => url.slice(1)).join(' ') };
}

describe('collection run', () => {
  test.each([
    ['DIR', 0, 'a b c'],
    ['-w DIR -c Admin -c Shop --folder Smoke', 0, 'b c'],
    ['DIR -d rows.csv -n 3', 0, 'a01 b01 c01 a02 b02 c02 a01 b01 c01'],
    ['DIR -c Admin -d rows.csv -n 3', 0, 'c01 c02 c01'],
    ['DIR -e ci.json -n 2 --bail', 1, 'a! b! c!'],
    ['DIR --out DIR/rows.csv/r.json', 1, ''],
    ['DIR -w DIR', 2, ''],
    ['DIR/collections.json', 2, ''],
    ['DIR -c Nope', 2, ''],
    ['DIR -e Nope', 2, ''],
    ['DIR --folder Nope', 2, ''],
    ['DIR -d none.csv', 2, ''],
  ])('%s ends with %i', async (line, code, urls) => {
    expect(await run(`collection run ${line}`)).toMatchObject({ code, urls });
  });

  test("ends with EasyPostman's line, and writes its report", async () => {
    const { stdout, report, root } = await run('collection run DIR -e e2 -n 2 --out out/r.json');
    expect(stdout).toMatch(
      /\nCollection run completed: status=FAILED iterations=2 total=6 passed=4 failed=2 tests=2\/4 elapsedMs=\d+\n$/,
    );
    const { requests, startTimeMs, endTimeMs, elapsedTimeMs, ...head } = report();
    expect(head).toMatchObject({
      schemaVersion: '2.1',
      workspaceName: basename(root),
      workspacePath: root,
      collections: ['Shop', 'Admin'],
      environment: 'ci.json',
      selectionMode: 'COLLECTIONS',
      iterationDataSource: '<none>',
    });
    expect(endTimeMs - startTimeMs).toBe(elapsedTimeMs);
    expect(requests.at(-1)).toMatchObject({ iteration: 2, path: 'Admin / Smoke / c', status: '200', passed: false });
  });
});

describe('functional run', () => {
  test('runs the selected requests in their order, for each saved row', async () => {
    const saved = plan(['c', 'a', ' ', 'c'], { sourceName: 'people.csv', headers: ['who'], rows: [{ who: 1 }, {}] });
    const { urls, stdout, report } = await run('functional run DIR --out out/r.json', saved);
    expect([urls, stdout]).toEqual([
      'c1 a1 c1 c a c',
      expect.stringContaining('Functional run completed: status=SUCCESS iterations=2 total=6'),
    ]);
    expect(report()).toMatchObject({
      collections: ['Admin', 'Shop'],
      selectionMode: 'FUNCTIONAL_CONFIG',
      iterationDataSource: 'functional_config.json (people.csv)',
    });
    expect((await run('functional run DIR -d rows.csv -n 1', saved)).urls).toBe('c01 a01 c01');
  });

  test.each([
    [{}, /functional_config.json does not exist/],
    [plan([]), /selects no request/],
    [plan(['a', 'gone']), /Request not found: gone/],
  ])('%j sends nothing, and says why', async (files, message) => {
    expect(await run('functional run DIR', files)).toMatchObject({
      code: 2,
      urls: '',
      stderr: expect.stringMatching(message),
    });
  });

  test('collections share the variables and the dynamic values of an iteration', async () => {
    const api = await startApi();
    const counts = 'pm.variables.set("n", Number(pm.variables.get("n")) + 1)';
    const collections = ['a', 'b'].map((id) =>
      group(id, [request(`r${id}`, `${api.url}/{{n}}/{{key}}`, { prescript: counts })]),
    );
    const root = tempDir({ 'collections.json': collections, ...plan(['ra', 'rb'], { rows: [{ key: '{{$guid}}' }] }) });
    await runCli(['functional', 'run', root, '-n', '2']);
    const sent = api.received.map(({ path }) => path.split('/'));
    expect(sent.map(([, n]) => n)).toEqual(['1', '2', '3', '4']);
    expect(sent.map(([, , key]) => sent.findIndex((other) => other[2] === key))).toEqual([0, 0, 2, 2]);
  });
});

test('data stays text, in a run and in the tools', async () => {
  const api = await startApi();
  const files = {
    'rows.csv': 'a,b,c,d\n01234,+4930,12.50,1e3',
    'rows.json': '[{"a": 12345678901234567890, "b": null, "c": 12.50, "d": [1, {"x": "y z"}]}]',
  };
  const root = workspace(
    [
      request('post', api.url, {
        method: 'PUT',
        body: '{{a}}|{{b}}|{{c}}|{{d}}',
        headersList: rows({ 'Content-Type': 'text/plain' }),
      }),
    ],
    { files },
  );
  const { call } = await serve([root]);
  for (const data of Object.keys(files)) {
    await runCli(['run', root, '-d', join(root, data)]);
    await call('run_collection', { collectionId: 'shop', data });
  }
  await call('run_collection', { collectionId: 'shop', data: [{ a: 1, b: null, c: true, d: [1, 'b'] }] });
  const [csv, json] = ['01234|+4930|12.50|1e3', '12345678901234567890||12.50|[1,{"x":"y z"}]'];
  expect(api.received.map(({ body }) => body)).toEqual([csv, csv, json, json, '1||true|[1,"b"]']);
});

test('a # in a saved parameter or a variable is data, and a typed one starts a fragment', async () => {
  const api = await startApi();
  const paramsList = rows({ color: '#fff', n: '1' });
  const urls = ['/a?n=1#top', '/b', '/c?color=#fff&n=1', '/d?lang={{lang}}&n=1#top'];
  const requests = urls.map((url, index) => request(url, api.url + url, index % 3 ? { paramsList } : {}));
  await runCli(['run', workspace(requests, { variables: { lang: 'C#' } })]);
  expect(api.received.map(({ url }) => url)).toEqual([
    '/a?n=1',
    '/b?color=%23fff&n=1',
    '/c?color=%23fff&n=1',
    '/d?lang=C%23&n=1',
  ]);
});
