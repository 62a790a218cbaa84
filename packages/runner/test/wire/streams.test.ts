import { once } from 'node:events';
import { createSecureServer } from 'node:http2';
import { setImmediate } from 'node:timers/promises';
import { constants, createGzip } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { listen } from '../../../../test/support/api';
import { certificate } from '../../../../test/support/network';
import { checks } from '../../../../test/support/properties';
import { EASYPOSTMAN } from '../../dist/index.js';
import { setUp } from '../support';

const SSE = 'text/event-stream';
const NDJSON = 'application/x-ndjson';
const LONG = { seconds: 20 };
const dataOf = ({ stream }) => stream.messages.map(({ data }) => data);

/** An API that streams `text`. It then ends, stays `open` or `breaks`. `closed` settles when the client has left. */
async function streaming(text, { type = SSE, after = 'ends', ...options } = {}) {
  const state = {};
  const route = (_request, response) => {
    state.closed = once(response, 'close');
    response.writeHead(200, { 'Content-Type': type }).write(text, () => after === 'breaks' && response.destroy());
    if (after === 'ends') response.end();
  };
  return Object.assign(state, await setUp({ routes: { '/': route }, ...options }));
}

describe('parsing', () => {
  test('the fields of an event are read as the standard says', async () => {
    const text =
      '\uFEFFdata:a\ndata\ndata:  b: c\nevent: price\nid: 1\n\n: note\nretry: x\n\nevent: lost\nid:  2\n\n' +
      'Data: no\ndata:\r\rid: a\0\r\ndata: id: 3\r\n\r\nid\ndata: é\n\ndata: unfinished\n';
    const { stream } = await (await streaming(text, { type: `${SSE}; charset=utf-16` })).send({});
    expect(stream.messages.map(({ data, event, id }) => [data, event, id])).toEqual([
      ['a\n\n b: c', 'price', '1'],
      ['', undefined, ' 2'],
      ['id: 3', undefined, ' 2'],
      ['é', undefined, undefined],
    ]);
  });

  test('a line of NDJSON stays as it is, and the last one counts only if the server closed', async () => {
    const text = '{"id": 4634343214213523454}\r\n \n\n{"n":2}';
    const read = async (after) =>
      dataOf(await (await streaming(text, { type: NDJSON, after })).send({}, { stream: { seconds: 0.5 } }));
    expect(await read('ends')).toEqual(['{"id": 4634343214213523454}', '{"n":2}']);
    expect(await read('open')).toEqual(['{"id": 4634343214213523454}']);
  });

  test('how a stream is cut into chunks changes nothing', { timeout: 0 }, async () => {
    let script = {};
    const route = async (_request, response) => {
      const { type, chunks, zips } = script;
      response.writeHead(200, { 'Content-Type': type, ...(zips && { 'Content-Encoding': 'gzip' }) });
      const out = zips ? createGzip({ flush: constants.Z_SYNC_FLUSH }) : response;
      if (zips) out.pipe(response);
      for (const chunk of chunks) {
        out.write(chunk);
        for (let turn = 0; turn < 3; turn++) await setImmediate();
      }
      out.end();
    };
    const { api, runner } = await setUp({ routes: { '/': route } });
    const words = [
      'data:',
      'data: ',
      'data',
      'id: ',
      'id',
      'event: ',
      ':',
      '\n',
      '\n\n',
      '\r',
      '\r\n',
      '\uFEFF',
      '€',
      '😀',
      'a',
      'end',
      '\0',
    ];
    const pieces = fc.array(
      fc.oneof({ weight: 20, arbitrary: fc.constantFrom(...words) }, fc.uint8Array({ maxLength: 2 })),
      { size: 'medium' },
    );
    const bounds = fc.constantFrom(undefined, { ...LONG, maxEvents: 2 }, { ...LONG, until: 'end' });
    const property = fc.asyncProperty(
      pieces,
      fc.array(fc.nat(400), { size: 'medium' }),
      fc.constantFrom(SSE, NDJSON),
      bounds,
      fc.boolean(),
      async (parts, cuts, type, stream, zips) => {
        const bytes = Buffer.concat(parts.map((part) => Buffer.from(part)));
        const ends = [...new Set(cuts.filter((cut) => cut < bytes.length)), bytes.length].sort((a, b) => a - b);
        const read = async (chunks, zips) => {
          script = { type, chunks, zips };
          const exchange = await runner.send({ method: 'GET', url: api.url, headers: [] }, { stream });
          return [
            exchange.response.text(),
            exchange.stream.end,
            exchange.stream.messages.map(({ ms, ...rest }) => rest),
          ];
        };
        expect(
          await read(
            ends.map((end, index) => bytes.subarray(ends[index - 1], end)),
            zips,
          ),
        ).toEqual(await read([bytes]));
      },
    );
    await fc.assert(property, checks(60));
  });
});

describe('bounds', () => {
  const many = Array.from({ length: 150 }, (_, n) => `data: ${n}\n\n`).join('');

  test.each([
    [{ ...LONG, maxEvents: 2 }, 2, 'maxEvents'],
    [{ ...LONG, until: '12' }, 13, 'until'],
    [{ maxEvents: 1000, seconds: 0.5 }, 150, 'seconds'],
  ])('%j is a success, and closes the connection', async (stream, count, end) => {
    const server = await streaming(many, { after: 'open' });
    const execution = await server.send({}, { stream });
    expect([dataOf(execution).length, execution.stream.end, execution.passed, execution.warnings]).toEqual([
      count,
      end,
      true,
      [],
    ]);
    expect(execution.response.text()).toBe(many.split(/(?<=\n\n)/, count).join(''));
    await server.closed;
  });

  test('the defaults bind a request that is saved as SSE, and no other', async () => {
    const { executions } = await (await streaming(many)).run([{ protocol: 'SSE' }, {}]);
    expect(executions.map((execution) => [dataOf(execution).length, execution.stream.end])).toEqual([
      [100, 'maxEvents'],
      [150, 'closed'],
    ]);
  });

  test('once a stream is open, seconds takes the place of the time-out', async () => {
    const { send } = await streaming(': open\n\n', { after: 'open' });
    const { durationMs, passed } = await send({ settings: { timeoutMs: 700 } }, { stream: { seconds: 1 } });
    expect([durationMs > 950, passed]).toEqual([true, true]);
  });

  test('until cannot be used to guess a secret', async () => {
    const { send } = await streaming('data: key k9Zq4TtR7wXb2LmV\n\ndata: last\n\n');
    const { stream } = await send({}, { secrets: { key: 'k9Zq4TtR7wXb2LmV' }, stream: { until: 'key k9' } });
    expect(stream.end).toBe('closed');
  });

  test.each([
    ['an event that never ends', `data: first\n\ndata: ${'x'.repeat(2000)}`],
    ['an id that every event repeats', `data: first\n\nid: ${'x'.repeat(500)}\n${'data:\n\n'.repeat(5)}`],
  ])('%s stops at the limit, which is named', async (_name, text) => {
    const server = await streaming(text, { after: 'open', limits: { downloadBytes: 1000 } });
    const execution = await server.send({ protocol: 'SSE' });
    expect([dataOf(execution)[0], execution.stream.end]).toEqual(['first', 'limit']);
    expect(execution.warnings).toEqual([expect.stringContaining('‹maxDownloadBytes›')]);
    await server.closed;
  });

  test('cancelling closes the connection, and progress is told meanwhile', async () => {
    const server = await streaming('data: 1\n\n', { after: 'open' });
    const controller = new AbortController();
    const onStreamProgress = (received) => received === 1 && controller.abort();
    const { summary } = await server.run([{}], { stream: LONG, signal: controller.signal, onStreamProgress });
    expect(summary.stopped.code).toBe('aborted');
    await server.closed;
  });

  test('over HTTP/2, a bound ends the stream and keeps the connection', async () => {
    const tls = await certificate('server');
    const sessions = new Set();
    const server = createSecureServer(tls, (request, response) => {
      sessions.add(request.stream.session);
      response.writeHead(200, { 'content-type': SSE }).write(many);
    });
    const request = { protocol: 'SSE', url: `https://127.0.0.1:${await listen(server)}` };
    const { summary } = await (await setUp({ network: { extraCaCerts: [tls.cert] } })).run([request, request]);
    expect([summary.passedRequests, sessions.size]).toEqual([2, 1]);
  });
});

test('a broken stream keeps what had arrived, and fails', async () => {
  const execution = await (await streaming('data: 1\n\ndata: 2', { after: 'breaks' })).send({ protocol: 'SSE' });
  expect([dataOf(execution), execution.stream.end, execution.error.code]).toEqual([['1'], 'broken', 'stream_broken']);
});

test('NDJSON that has not ended by the time-out fails, with its lines', async () => {
  const execution = await (await streaming('1\n', { type: NDJSON, after: 'open' })).send({
    settings: { timeoutMs: 700 },
  });
  expect([dataOf(execution), execution.error.code]).toEqual([['1'], 'timeout']);
});

describe('test scripts', () => {
  const text = 'data: {"n":1}\n\ndata: {"n":2}\n\n';
  const adding = `pm.environment.set('sum', Number(pm.environment.get('sum')) + pm.response.json().n);
    pm.test(pm.response.code + ' ' + pm.environment.get('sum'), () => {})`;
  const namesOf = ({ tests }) => tests.map(({ name }) => name);

  test("EasyPostman's run for each message, and never without one", async () => {
    const { send } = await streaming(text, { dialect: EASYPOSTMAN });
    expect(namesOf(await send({ protocol: 'SSE', test: adding }))).toEqual(['0 1', '0 3']);
    expect(namesOf(await send({ test: adding }))).toEqual(['200 1', '200 3']);
    const silent = await streaming(': nothing\n\n', { dialect: EASYPOSTMAN });
    expect(await silent.send({ protocol: 'SSE', test: 'throw 1' })).toMatchObject({ passed: true, tests: [] });
  });

  test("Postman's run once, on the whole body", async () => {
    const { send } = await streaming(text);
    expect(namesOf(await send({ test: 'pm.test(pm.response.text(), () => {})' }))).toEqual([text]);
  });
});
