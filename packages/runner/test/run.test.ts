import { expect, test, vi } from 'vitest';
import { EASYPOSTMAN, POSTMAN, Session } from '../dist/index.js';
import { item, setUp } from './support';

const named = (name, fields) => ({ name, url: `{{base}}/${name}`, ...fields });
const paths = (api) => api.received.map(({ path }) => path.slice(1));

test('a run tells its start, each execution with the totals so far, and its end', async () => {
  const { api, runner } = await setUp({ routes: { '/gone': (_request, response) => response.writeHead(404).end() } });
  const items = [
    item({ url: `${api.url}/gone` }),
    item({ url: api.url, test: "pm.test('a', () => {}); pm.test('b', () => pm.expect(1).to.equal(2))" }),
  ];
  const events = [];
  for await (const event of runner.run({ collection: item({ items }), iterations: 2 })) events.push(event);

  expect(events[0]).toEqual({ type: 'start', planned: 4, iterations: 2 });
  expect(
    events.slice(1, -1).map(({ execution, totals }) => [execution.iteration, execution.passed, totals.totalRequests]),
  ).toEqual([
    [1, true, 1],
    [1, false, 2],
    [2, true, 3],
    [2, false, 4],
  ]);
  expect(events.at(-1).summary).toMatchObject({
    passed: false,
    iterations: 2,
    failedRequests: 2,
    passedTests: 2,
    failedTests: 2,
  });
});

test('bail ends every iteration at the first failure', async () => {
  const { api, run } = await setUp();
  const { summary } = await run([named('a', { test: 'throw new Error("no")' }), named('b')], {
    iterations: 3,
    bail: true,
  });
  expect([paths(api), summary.iterations, summary.totalRequests]).toEqual([['a'], 1, 1]);
});

test('rows give iterations, the last repeats, and run variables last across them', async () => {
  const { api, run } = await setUp();
  const pre = "pm.variables.set('sum', Number(pm.variables.get('sum') ?? 0) + pm.iterationData.get('n'))";
  await run([{ url: '{{base}}/{{sum}}', pre }], { data: [{ n: 1 }, { n: 10 }], iterations: 3 });
  expect(paths(api)).toEqual(['1', '11', '21']);
});

test.each([
  [EASYPOSTMAN, 'collection folder request | request folder collection'],
  [POSTMAN, 'collection folder request | collection folder request'],
])("%#: scripts run in their application's order", async (dialect, order) => {
  const scripts = (name, pre = '') => ({ pre: `console.log('${name}'); ${pre}`, test: `console.log('${name}')` });
  const { send } = await setUp({ dialect });
  const folder = {
    ...scripts('folder'),
    items: [item({ url: '{{base}}', ...scripts('request', "console.log('|')") })],
  };
  const execution = await send(folder, { collection: scripts('collection') });
  expect(execution.console.map(({ text }) => text).join(' ')).toBe(order);
});

test('an error in a pre-request script fails the request, which EasyPostman does not send', async () => {
  for (const [dialect, sent] of [
    [EASYPOSTMAN, 0],
    [POSTMAN, 1],
  ]) {
    const { api, send } = await setUp({ dialect });
    const { error } = await send({ pre: '\nthrow new Error("no")' });
    expect(error).toMatchObject({
      message: expect.stringMatching(/^PreScript execution failed: .*no/),
      location: { line: 2 },
    });
    expect(api.received).toHaveLength(sent);
  }
});

test('setNextRequest jumps and ends, and skipRequest sends nothing', async () => {
  const { api, run } = await setUp();
  const { summary } = await run([
    named('a', { test: "pm.execution.setNextRequest('c')" }),
    named('b'),
    named('c', { pre: 'pm.execution.skipRequest()' }),
    named('d', { test: 'postman.setNextRequest(null)' }),
    named('e'),
  ]);
  expect(paths(api)).toEqual(['a', 'd']);
  expect(summary).toMatchObject({ passed: true, totalRequests: 2, skippedRequests: 1 });
});

test('a loop of setNextRequest ends at the limit, as a failure', async () => {
  const { run } = await setUp({ limits: { executions: 5 } });
  const { summary } = await run([named('a', { test: "postman.setNextRequest('a')" })]);
  expect(summary).toMatchObject({ passed: false, totalRequests: 5, stopped: { code: 'too_many_executions' } });
});

test('an abort hangs up on the request in flight, and the run still ends with its totals', async () => {
  const controller = new AbortController();
  const hungUp = vi.fn();
  const hang = (_request, response) => {
    response.on('close', hungUp);
    controller.abort();
  };
  const { run } = await setUp({ routes: { '/b': hang } });
  const { summary } = await run([named('a'), named('b'), named('c')], { signal: controller.signal });
  expect(summary).toMatchObject({ passed: false, totalRequests: 1, stopped: { code: 'aborted' } });
  await vi.waitFor(() => expect(hungUp).toHaveBeenCalled());
});

test('a run with another protocol, or with nothing, is refused before anything is sent', async () => {
  const { api, run } = await setUp();
  await expect(run([named('a'), named('b', { protocol: 'gRPC' })])).rejects.toThrow('Shop / b: gRPC');
  await expect(run([])).rejects.toMatchObject({ code: 'no_requests' });
  expect(api.received).toEqual([]);
});

test('only runs that share a session share what scripts set', async () => {
  const { api, run } = await setUp();
  const session = new Session();
  await run([named('login', { test: "pm.environment.set('who', 'me')" })], { session });
  await run([{ url: '{{base}}/{{who}}' }], { session });
  await run([{ url: '{{base}}/{{who}}' }]);
  expect(paths(api)).toEqual(['login', 'me', '%7B%7Bwho%7D%7D']);
});

test('a request with a problem fails alone, and neither it nor its scripts run', async () => {
  const { api, run } = await setUp();
  const problem = { file: 'orders/broken.http', line: 3, message: 'The method is missing.' };
  const { executions } = await run([named('broken', { problem, pre: 'console.log(1)' }), named('sound')]);

  expect(executions[0]).toMatchObject({
    passed: false,
    console: [],
    error: { code: 'cannot_run', message: 'orders/broken.http:3: The method is missing.' },
  });
  expect(executions[1].passed).toBe(true);
  expect(paths(api)).toEqual(['sound']);
});
