import { describe, expect, test, vi } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { serve, startCli } from '../../../../test/support/cli';
import { group, request, workspace } from '../../../../test/support/easypostman';
import { tempDir } from '../../../../test/support/files';
import { closedPort } from '../../../../test/support/network';

const passes = "pm.test('ok', () => pm.response.to.have.status(200));";
const fails = "pm.test('created', () => pm.response.to.have.status(201));";

/** A route that answers only when told to. */
function gate() {
  const waiting = [];
  const closed = vi.fn();
  return {
    closed,
    route: (_request, response) => void waiting.push(response.on('close', closed)),
    reached: (count = 1) => vi.waitFor(() => expect(waiting).toHaveLength(count), 20_000),
    open: () => waiting.at(-1).end('{}'),
  };
}

test("a result has EasyPostman's fields", async () => {
  const api = await startApi({
    '/ping': (_request, response) => response.writeHead(200, { 'Content-Type': 'text/plain' }).end('pong'),
  });
  const { call } = await serve([workspace([request('ping', '{{baseUrl}}/ping', { postscript: passes })])]);
  const subject = {
    iteration: 1,
    name: 'ping',
    path: 'shop / ping',
    status: '200',
    durationMs: expect.any(Number),
    error: '',
  };
  expect(await call('run_request', { requestId: 'ping', environmentOverrides: { baseUrl: api.url } })).toEqual({
    workspaceId: expect.any(String),
    run: {
      ...{
        schemaVersion: '2.1',
        status: 'SUCCESS',
        workspaceName: expect.any(String),
        collections: ['shop'],
        environment: 'Local',
      },
      ...{ selectionMode: 'MCP_REQUEST', elapsedTimeMs: expect.any(Number), iterations: 1 },
      ...{ totalRequests: 1, passedRequests: 1, failedRequests: 0, totalTests: 1, passedTests: 1, failedTests: 0 },
      requests: [
        {
          ...subject,
          method: 'GET',
          url: `${api.url}/ping`,
          passed: true,
          tests: [{ name: 'ok', passed: true, message: '' }],
          testsTruncated: false,
          omittedTests: 0,
        },
      ],
    },
    responses: [
      {
        ...{ ...subject, requestId: 'ping', statusCode: 200, protocol: 'http/1.1' },
        ...{ headers: expect.objectContaining({ 'Content-Type': ['text/plain'] }), headersTruncated: false },
        ...{ body: 'pong', bodyBytes: 4, bodyTruncated: false },
      },
    ],
    ...{
      detailsTruncated: false,
      omittedRequestDetails: 0,
      omittedResponses: 0,
      environmentOverridesApplied: ['baseUrl'],
    },
  });
});

test('a failed entry explains itself, and a bad status without tests is flagged', async () => {
  const api = await startApi({ '/gone': (_request, response) => response.writeHead(404).end() });
  const prescript = `console.log('before'); pm.sendRequest('${api.url}/side', () => {});`;
  const requests = [
    request('order', `${api.url}/orders`, { method: 'POST', body: '{"n":1}', prescript, postscript: `\n${fails}` }),
    request('down', `http://127.0.0.1:${await closedPort()}`),
    request('gone', `${api.url}/gone`),
  ];
  const { run, responses } = await (await serve([workspace(requests)])).call('run_collection', {
    collectionId: 'shop',
  });
  expect(run).toMatchObject({ status: 'FAILED', failedRequests: 2 });
  expect(responses).toMatchObject([
    {
      sent: { method: 'POST', url: `${api.url}/orders`, body: '{"n":1}' },
      script: { phase: 'test', owner: 'order', line: 2, source: fails },
      console: ['before'],
      scriptRequests: [{ method: 'GET', url: `${api.url}/side`, status: 200 }],
    },
    {
      status: 'Error',
      statusCode: null,
      protocol: '',
      headers: {},
      body: '',
      bodyBytes: 0,
      errorType: 'connection_refused',
    },
    { warnings: [expect.stringContaining('404')] },
  ]);
});

test('under the caps, failures are kept first and in run order', async () => {
  const api = await startApi();
  const many = `for (let i = 0; i < 30; i++) pm.test('t' + i, () => pm.expect(i).to.be.below(29));`;
  const requests = Array.from({ length: 120 }, (_, i) =>
    request(`r${i}`, api.url, i === 110 ? { postscript: many } : {}),
  );
  const result = await (await serve([workspace(requests)])).call('run_collection', { collectionId: 'shop' });
  expect(result).toMatchObject({
    run: { totalRequests: 120 },
    detailsTruncated: true,
    omittedRequestDetails: 20,
    omittedResponses: 20,
  });
  expect(result.responses.slice(-2).map(({ requestId }) => requestId)).toEqual(['r98', 'r110']);
  const { tests, omittedTests } = result.run.requests.at(-1);
  expect([tests.length, tests.at(-1).name, omittedTests]).toEqual([20, 't29', 10]);
});

test('detail "failures" gives the totals, and like failures once', async () => {
  const api = await startApi();
  const requests = Array.from({ length: 90 }, (_, i) =>
    request(`r${i}`, api.url, { postscript: i % 3 ? passes : fails }),
  );
  const result = await (await serve([workspace(requests)])).call('run_collection', {
    collectionId: 'shop',
    detail: 'failures',
  });
  expect(result.run).toMatchObject({
    totalRequests: 90,
    failures: [{ count: 30, test: 'created' }],
    requests: [{ name: 'r0' }],
  });
  expect(JSON.stringify(result).length).toBeLessThan(4000);
});

test('a folder can be run alone, with rows given inline or in a file of the workspace', async () => {
  const api = await startApi();
  const folders = ['a', 'b'].map((id) =>
    group(id, [group(`${id}-same`, [request(`${id}1`, `${api.url}/${id}/{{n}}`)], { name: 'Same' })]),
  );
  const { call, fail } = await serve([workspace(folders, { files: { 'rows.csv': '\ufeffn\r\n"007"\r\n5\r\n' } })]);
  await call('run_collection', { collectionId: 'shop', folder: 'b/Same', data: 'rows.csv' });
  await call('run_request', { requestId: 'a1', data: [{ n: 1 }] });
  expect(api.received.map(({ url }) => url)).toEqual(['/b/007', '/b/5', '/a/1']);

  expect((await fail('run_collection', { collectionId: 'shop', folder: 'Same' })).error).toMatch(
    /shop \/ a \/ Same.*shop \/ b \/ Same/,
  );
  expect((await fail('run_request', { requestId: 'a1', data: 'notes.txt' })).type).toBe('invalid_data');
  expect((await fail('run_request', { requestId: 'a1', data: '../rows.csv' })).type).toBe('file_outside_workspace');
});

test("the files that hold a workspace's secrets cannot be uploaded", async () => {
  const api = await startApi();
  const upload = request('upload', api.url, { method: 'PUT', bodyType: 'binary', body: '{{file}}' });
  const { call } = await serve([workspace([upload], { files: { '.env': 'A=1', 'ok.txt': 'ok' } })]);
  const errorOf = async (file) =>
    (await call('run_request', { requestId: 'upload', environmentOverrides: { file } })).responses[0].errorType;
  expect([await errorOf('environments.json'), await errorOf('./.env'), await errorOf('ok.txt')]).toEqual([
    'file_private',
    'file_private',
    undefined,
  ]);
});

test("EasyPostman's settings apply, and a flag beats them", async () => {
  const api = await startApi({ '/': () => {} });
  const args = [
    workspace([request('hang', api.url)]),
    '--data-dir',
    tempDir({ 'easy_postman_settings.properties': 'request_timeout=150' }),
  ];
  const errorWith = async (...flags) =>
    (await (await serve([...args, ...flags])).call('run_request', { requestId: 'hang' })).responses[0].error;
  expect(await errorWith()).toContain('150 ms');
  expect(await errorWith('--timeout-request', '100')).toContain('100 ms');
});

test('while a script spins the lists answer, and after it the next run works', async () => {
  const slow = gate();
  const api = await startApi({ '/started': (_request, response) => slow.route(_request, response.end()) });
  const prescript = `pm.sendRequest('${api.url}/started', () => { for (;;); });`;
  const { call } = await serve([
    workspace([request('spin', api.url, { prescript }), request('ok', api.url, { postscript: passes })]),
    '--timeout-script',
    '2000',
  ]);
  const spinning = call('run_request', { requestId: 'spin' });
  await slow.reached();
  expect(await Promise.race([spinning, call('list_requests')])).toMatchObject({ matched: 2 });
  expect((await spinning).responses[0].error).toContain('--timeout-script');
  expect((await call('run_request', { requestId: 'ok' })).run.passedTests).toBe(1);
});

describe('turns', () => {
  async function setUp(...flags) {
    const slow = gate();
    const api = await startApi({ '/slow': slow.route });
    const dir = workspace([
      request('fast', `${api.url}/fast`),
      request('slow', `${api.url}/slow`),
      request('last', `${api.url}/last`),
    ]);
    return { slow, api, dir, ...(await serve([dir, ...flags])) };
  }

  test('a call waits for the run before it, and says so', async () => {
    const { slow, api, call } = await setUp();
    const first = call('run_request', { requestId: 'slow' });
    await slow.reached();
    const onprogress = vi.fn();
    const second = call('run_request', { requestId: 'fast' }, { onprogress });
    await vi.waitFor(
      () =>
        expect(onprogress).toHaveBeenCalledWith(
          expect.objectContaining({ message: expect.stringContaining('Waiting') }),
        ),
      20_000,
    );
    expect(api.received).toHaveLength(1);
    slow.open();
    await Promise.all([first, second]);
    expect(api.received).toHaveLength(2);
  });

  test('with --concurrency it does not', async () => {
    const { slow, call } = await setUp('--concurrency', '2');
    const first = call('run_request', { requestId: 'slow' });
    await slow.reached();
    expect((await call('run_request', { requestId: 'fast' })).run.status).toBe('SUCCESS');
    slow.open();
    await first;
  });

  test('cancelling hangs up on the request in flight, and frees the turn', async () => {
    const { slow, api, call } = await setUp();
    const controller = new AbortController();
    const onprogress = vi.fn();
    const running = call('run_collection', { collectionId: 'shop' }, { signal: controller.signal, onprogress });
    await slow.reached();
    await vi.waitFor(
      () => expect(onprogress).toHaveBeenCalledWith(expect.objectContaining({ progress: 1, total: 3 })),
      20_000,
    );
    controller.abort();
    await expect(running).rejects.toThrow();
    await vi.waitFor(() => expect(slow.closed).toHaveBeenCalled(), 20_000);
    await call('run_request', { requestId: 'fast' });
    expect(api.received.map(({ path }) => path)).toEqual(['/fast', '/slow', '/fast']);
  });

  test('a run that outlasts waitSeconds goes on, and get_run follows or cancels it', async () => {
    const { slow, call, fail } = await setUp();
    const { runId, run } = await call('run_collection', { collectionId: 'shop', waitSeconds: 0 });
    expect(run.status).toBe('RUNNING');
    await slow.reached();
    expect((await call('get_run', { runId })).run).toMatchObject({ status: 'RUNNING', totalRequests: 1 });
    slow.open();
    expect((await call('get_run', { runId, waitSeconds: 30 })).responses).toHaveLength(3);
    expect((await call('get_run', { runId })).run.status).toBe('SUCCESS');

    const start = async () => (await call('run_collection', { collectionId: 'shop', waitSeconds: 0 })).runId;
    const [active, queued] = [await start(), await start()];
    await slow.reached(2);
    expect((await call('get_run', { runId: queued, cancel: true })).run).toMatchObject({
      status: 'CANCELLED',
      totalRequests: 0,
    });
    expect((await call('get_run', { runId: active, cancel: true })).run).toMatchObject({
      status: 'CANCELLED',
      totalRequests: 1,
    });
    expect((await fail('get_run', { runId: 'nope' })).type).toBe('unknown_run');
  });

  test('the end of input ends a process that is running something, with only JSON-RPC on stdout', async () => {
    const slow = gate();
    const api = await startApi({ '/': slow.route });
    const { child, ended } = startCli([
      workspace([request('slow', api.url, { prescript: "console.log('noise')" })]),
      '--log-level',
      'debug',
    ]);
    const send = (id, method, params) =>
      child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
    send(1, 'initialize', {
      protocolVersion: '2024-11-05',
      capabilities: {},
      clientInfo: { name: 'test', version: '1' },
    });
    send(2, 'tools/call', { name: 'run_request', arguments: { requestId: 'slow' } });
    await slow.reached();
    child.stdin.end();
    const { code, stdout, stderr } = await ended;
    expect(code).toBe(0);
    for (const line of stdout.trimEnd().split('\n')) expect(JSON.parse(line)).toHaveProperty('jsonrpc', '2.0');
    expect(stderr).toContain(`sent GET ${api.url}`);
  });
});
