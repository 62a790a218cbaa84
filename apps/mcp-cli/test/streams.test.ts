import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { echo, startWebSocket } from '../../../packages/runner/test/wire/servers';
import { startApi } from '../../../test/support/api';
import { runCli, serve } from '../../../test/support/cli';
import { request, workspace } from '../../../test/support/easypostman';
import { tempDir } from '../../../test/support/files';

const TOKEN = 'k9Zq4TtR7wXb2LmV8cHs';
const LONG = { seconds: 20 };
const dataOf = ({ messages }) => messages.map(({ data }) => data);
const events = (texts) => texts.map((text) => `data: ${text}\n\n`).join('');
const numbered = Array.from({ length: 200 }, (_, n) => `{"n":${n},"text":"${'é'.repeat(20)}"}`);

/** An API whose `/open` streams these events and stays open, and whose `/closed` then ends. */
function startEvents(texts) {
  const start = (response) => response.writeHead(200, { 'Content-Type': 'text/event-stream' });
  return startApi({
    '/open': (_request, response) => void start(response).write(events(texts)),
    '/closed': (_request, response) => start(response).end(events(texts)),
  });
}

async function serveEvents(texts, ...flags) {
  const { url } = await startEvents(texts);
  const saved = [request('open', `${url}/open`, { protocol: 'SSE' }), request('closed', `${url}/closed`)];
  const server = await serve([workspace(saved, { variables: { token: TOKEN } }), ...flags]);
  const run = async (requestId, input, options) =>
    (await server.call('run_request', { requestId, ...input }, options)).responses[0];
  return { ...server, run };
}

describe('results', () => {
  test('messages stand for the body, with secrets hidden, and progress is told', async () => {
    const { run } = await serveEvents([
      `hello ${TOKEN}\nid: ${TOKEN}`,
      '{"password":"n3w-Pa55-w0rd","n":1}',
      'end',
      'late',
    ]);
    const told = [];
    const entry = await run(
      'open',
      { stream: { ...LONG, until: 'end' } },
      { onprogress: ({ message }) => told.push(message) },
    );
    expect(dataOf(entry)).toEqual(['hello <redacted>', '{"password":"<redacted>","n":1}', 'end']);
    expect(entry).toMatchObject({ streamEnd: 'until', body: '', bodyTruncated: false });
    expect([entry.messages[0].id, told[0]]).toEqual(['<redacted>', expect.stringContaining('Listening')]);
  });

  test('select sees an empty list if nothing came', async () => {
    const { run } = await serveEvents([]);
    expect(await run('closed', { select: 'length([].data)' })).toMatchObject({ body: '0' });
  });

  test('a stream of the wrong type, and a WebSocket without a scheme, are told what they lack', async () => {
    const api = await startApi({
      '/': (_request, response) => void response.writeHead(200, { 'Content-Type': 'text/plain' }).write(events(['a'])),
    });
    const { call } = await serve([
      workspace([
        request('plain', api.url, { protocol: 'SSE', requestTimeoutMs: 500 }),
        request('bare', api.url.replace('http://', ''), { protocol: 'WEBSOCKET' }),
      ]),
    ]);
    const run = async (requestId) => (await call('run_request', { requestId })).responses[0];
    expect((await run('plain')).warnings).toEqual([expect.stringContaining('has the type text/plain')]);
    expect((await run('bare')).error).toContain('ws:// or wss://');
  });

  test('collection run takes the bounds, and a failure shows what came', async () => {
    const { url } = await startEvents(['one', 'two', 'three']);
    const postscript = 'pm.test("fails", () => pm.expect(1).to.equal(2))';
    const source = workspace([request('open', `${url}/open`, { protocol: 'SSE', postscript })]);
    const { stdout } = await runCli(['collection', 'run', source, '--stream-events', '2']);
    expect(stdout).toMatch(/response +200 OK {2}one . two\n.*tests=0\/2/s);
  });

  test("select joins a model's deltas, keeps every digit, and hides a secret that they spell", async () => {
    const deltas = ['Key: ', TOKEN.slice(0, 9), TOKEN.slice(9)].map(
      (text) => `{"id":4634343214213523454,"delta":"${text}"}`,
    );
    const { run, call } = await serveEvents([...deltas, '[DONE]']);
    const { body, responseId } = await run('closed', { select: "join('', [].data.delta)" });
    const again = async (select) => (await call('read_response', { responseId, select })).body;
    expect(body).toBe('"Key: <redacted>"');
    expect([await again('messages[0].data.id'), await again('length(messages)'), await again('[-1].data')]).toEqual([
      '4634343214213523454',
      '4',
      '"[DONE]"',
    ]);
  });

  test('a stream that is open at the time-out advises bounds, and the tool that takes them', async () => {
    const { url } = await startEvents(['one']);
    const get = { operationId: 'watch', responses: { 200: { description: '', content: { 'text/event-stream': {} } } } };
    const document = {
      openapi: '3.0.3',
      info: { title: 't', version: '1' },
      servers: [{ url }],
      paths: { '/open': { get } },
    };
    const { call } = await serve(['api.json', '--timeout-request', '500'], { cwd: tempDir({ 'api.json': document }) });
    expect((await call('watch')).warnings.join(' ')).toMatch(/"stream" with maxEvents.*--stream-seconds.*call_api/);
    expect((await call('call_api', { name: 'watch', stream: { seconds: 1 } })).warnings).toBeUndefined();
  });

  test('read_response outlines what a selection missed', async () => {
    const { run, call } = await serveEvents(['{"n":1}']);
    const { responseId } = await run('closed', { select: '[0].data.n' });
    expect(await call('read_response', { responseId, select: '[].data.m' })).toMatchObject({
      body: '[]',
      outline: expect.stringContaining('n: number'),
    });
  });

  test('read_response pages through the messages, within the budget', async () => {
    const { run, call } = await serveEvents(['x'.repeat(5000), ...numbered], '--max-response-bytes', '2048');
    const pages = [await run('open', { stream: { ...LONG, maxEvents: 201 } })];
    const { responseId, omittedMessages, messages } = pages[0];
    expect([omittedMessages, messages[0].truncated]).toEqual([200, true]);
    while (pages.at(-1).bodyTruncated)
      pages.push(await call('read_response', { responseId, offset: pages.at(-1).nextOffset }));
    expect(pages.slice(1).flatMap(dataOf)).toEqual(numbered);
    for (const page of pages) expect(Buffer.byteLength(JSON.stringify(page.messages))).toBeLessThanOrEqual(2050);
  });

  test('a request without bounds keeps its body, which messages take nothing from', async () => {
    const text = events(numbered);
    const { run, call } = await serveEvents(numbered, '--max-response-bytes', String(Buffer.byteLength(text) + 500));
    const entry = await run('closed');
    expect(entry).toMatchObject({ body: text, bodyTruncated: false, streamEnd: 'closed' });
    expect([entry.messages.length > 0, entry.messages.length + entry.omittedMessages]).toEqual([true, 200]);
    expect((await call('read_response', { responseId: entry.responseId })).body).toBe(text);
  });

  test("call_api and run_code's call take stream", async () => {
    const { url } = await startEvents(['1', '2', '3']);
    const document = {
      openapi: '3.0.3',
      info: { title: 'T', version: '1' },
      servers: [{ url }],
      paths: { '/open': { get: { operationId: 'watch' } } },
    };
    const { call } = await serve([join(tempDir({ 'api.json': document }), 'api.json')]);
    const stream = { ...LONG, maxEvents: 2 };
    expect(dataOf(await call('call_api', { name: 'watch', stream }))).toEqual(['1', '2']);
    const code = `return (await call('watch', {}, { stream: ${JSON.stringify(stream)} })).messages.map(({ data }) => data)`;
    expect((await call('run_code', { code })).result).toEqual(['1', '2']);
  });
});

describe('a message is a write', () => {
  async function serveSocket(body, ...flags) {
    const peer = await startWebSocket((socket) => echo(socket).send('news'));
    const root = workspace([request('s', peer.url, { protocol: 'WEBSOCKET', body })], { variables: { token: TOKEN } });
    return { peer, ...(await serve([root, ...flags])) };
  }
  const input = (maxEvents, send) => ({ requestId: 's', stream: { ...LONG, maxEvents, send } });

  test('send needs --allow-edits, and follows the saved message', async () => {
    expect((await (await serveSocket('')).fail('run_request', input(1, ['two']))).error).toContain('--allow-edits');
    const { peer, call } = await serveSocket('enter {{token}}', '--allow-edits');
    const [entry] = (await call('run_request', input(3, ['two']))).responses;
    expect(peer.messages).toEqual([`enter ${TOKEN}`, 'two']);
    expect(dataOf(entry)).toEqual(['enter <redacted>', 'two', 'news', 'enter <redacted>', 'two']);
  });

  test('--read-only listens, and refuses to send', async () => {
    expect(dataOf((await (await serveSocket('', '--read-only')).call('run_request', input(1))).responses[0])).toEqual([
      'news',
    ]);
    const { peer, fail } = await serveSocket('delete all', '--read-only');
    expect([(await fail('run_request', input(1))).type, peer.handshakes]).toEqual(['read_only', []]);
  });

  test.each([
    ['saved', undefined],
    ['', ['given']],
  ])('--confirm-writes asks before %j or %j is sent', async (body, send) => {
    const { peer, fail } = await serveSocket(body, '--confirm-writes', '--allow-edits');
    expect([(await fail('run_request', input(1, send))).type, peer.handshakes]).toEqual([
      'confirmation_unavailable',
      [],
    ]);
  });
});

test("postern run has flags for the bounds, sends Postman's first draft, and reports the messages", async () => {
  const [peer, api] = [await startWebSocket(echo), await startEvents(['<b>one</b>', 'two'])];
  const message = (content, order) => ({ $kind: 'websocket-message', content, order, contentType: 'text' });
  const cwd = tempDir({
    'Shop/A.request.yaml': {
      $kind: 'websocket-request',
      url: peer.url,
      queryParams: { room: 'blue' },
      messages: './.resources/A',
    },
    'Shop/.resources/A/a.message.yaml': message('leave', 2),
    'Shop/.resources/A/b.message.yaml': message('join', 1),
    'Shop/B.request.yaml': { $kind: 'http-request', url: `${api.url}/open` },
  });
  const flags = ['--stream-events', '1', '--stream-seconds', '20'];
  const reports = ['--reporter-html-export', 'r.html', '--reporter-junit-export', 'r.xml'];
  const { code, stdout } = await runCli(['run', 'Shop', ...flags, ...reports], { cwd });
  expect([code, peer.messages, peer.handshakes[0].url]).toEqual([0, ['join'], '/?room=blue']);
  expect(stdout).toContain('2 messages, stopped at the count');
  for (const name of ['r.html', 'r.xml'])
    expect(readFileSync(join(cwd, name), 'utf8')).toMatch(/→ .* join[\s\S]*← .*;b&.*;one/);

  const { run } = JSON.parse((await runCli(['run', 'Shop', ...flags, '--json'], { cwd })).stdout);
  expect(run.requests.map(dataOf)).toEqual([['join', 'join'], ['<b>one</b>']]);
  expect((await runCli(['run', 'Shop', '--stream-seconds', 'soon'], { cwd })).stderr).toContain('--stream-seconds');
});
