import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { serve } from '../../../test/support/cli';
import { tempDir } from '../../../test/support/files';
import { KEY, shopEngine, shopFiles } from './agent-support';

const answering = (type, body, status = 200) => ({
  '/file': (_, response) => response.writeHead(status, { 'content-type': type }).end(body),
});
const LOG = `key ${KEY}\n${Array.from({ length: 9000 }, (_, n) => `step ${n} ${n % 4000 ? 'fine' : '[error]'}`).join('\n')}\n`;

describe('url', () => {
  test("is fetched as it is written, with the API's auth", async () => {
    const { call, api } = await shopEngine();
    await call('call_api', { url: `${api.url}/items?after=a%2Bb&x` });
    await call('call_api', { url: `${api.url}/not/described` });
    expect(api.received.map(({ url, headers }) => [url, headers.authorization])).toEqual(
      ['/items?after=a%2Bb&x', '/not/described'].map((url) => [url, `Bearer ${KEY}`]),
    );
  });

  test.each([
    [{}, ['http://stranger.test/items', '//stranger.test/items', 'file:///items', '/items?_method=DELETE'], []],
    [
      { exclude: 'name:getAdmin' },
      [
        '/admin/users',
        '/admin/users/1',
        '//admin/users',
        '/items/../admin/users',
        '/%61dmin/users',
        '/ADMIN/users',
        '/admin%2Fusers',
        '/admin;a/users',
        '/items/..%2Fadmin%2Fusers',
      ],
      ['/admin/status', '/items/1', '/other'],
    ],
    [
      { exclude: 'name:getStatus' },
      ['/admin/status', '/admin/status/', '/admin/status.json', '/admin/%73tatus'],
      ['/admin/users'],
    ],
    [{ exclude: 'path:/private/*' }, ['/private/a'], ['/public/a']],
    [{ include: 'name:listItems' }, ['/items/1', '/other'], ['/items?page=2']],
  ])('with %j, stays within the origin and the filters', async (options, refused, allowed) => {
    const { call, api, sent } = await shopEngine({ allowHost: '127.0.0.1', ...options });
    const whole = (path) => (/^\/(?!\/stranger)/.test(path) ? api.url + path : path);
    for (const path of refused)
      await expect(call('call_api', { url: whole(path) }), path).rejects.toMatchObject({ type: 'url_not_served' });
    for (const path of allowed) await call('call_api', { url: whole(path) });
    expect(sent()).toEqual(allowed.map((path) => `GET ${path}`));
  });
});

describe('saveTo', () => {
  test('writes binary exactly, and text redacted', async () => {
    const downloads = tempDir();
    const bytes = Buffer.from(Array.from({ length: 100_000 }, (_, index) => index % 251));
    const binary = await shopEngine({ downloads }, answering('application/zip', bytes));
    const entry = await binary.call('call_api', { name: 'getFile', saveTo: 'june/all.zip' });
    expect(entry).toMatchObject({ body: '', bodyBytes: 100_000, bodyTruncated: false });
    expect(readFileSync(entry.savedTo).equals(bytes)).toBe(true);
    const code = `return (await call('getFile', {}, { saveTo: 'again.zip' })).bodyBytes`;
    expect((await binary.call('run_code', { code })).result).toBe(100_000);

    const { call } = await shopEngine({ downloads }, answering('text/plain', LOG));
    await call('run_request', { requestId: 'Saved file', saveTo: 'a.log' });
    await call('read_response', {
      responseId: (await call('call_api', { name: 'getFile' })).responseId,
      saveTo: 'b.log',
    });
    for (const name of ['a.log', 'b.log'])
      expect(readFileSync(join(downloads, name), 'utf8') === LOG.replace(KEY, '<redacted>')).toBe(true);
  });

  test('never leaves the folder or replaces a file, and says so before sending', async () => {
    const root = tempDir({ 'downloads/mine.txt': 'mine', 'outside/theirs.txt': 'theirs' });
    const [downloads, outside] = [join(root, 'downloads'), join(root, 'outside')];
    symlinkSync(outside, join(downloads, 'door'), 'junction');
    const { call, sent } = await shopEngine({ downloads });
    for (const saveTo of [
      'mine.txt',
      '../outside/a',
      '..\\outside\\a',
      join(outside, 'a'),
      'door/a',
      'door',
      'mine.txt/a',
      '.git/config',
      '.',
    ]) {
      await expect(call('call_api', { name: 'getFile', saveTo }), saveTo).rejects.toMatchObject({
        type: 'invalid_save_to',
      });
    }
    expect([sent(), readdirSync(outside)]).toEqual([[], ['theirs.txt']]);
  });

  test('does not pass an error page off as the file', async () => {
    const downloads = tempDir();
    const { call } = await shopEngine({ downloads }, answering('text/plain', 'gone', 404));
    expect(await call('call_api', { name: 'getFile', saveTo: 'a.zip' })).toMatchObject({
      body: 'gone',
      warnings: [expect.stringContaining('not saved')],
    });
    expect(readdirSync(downloads)).toEqual([]);
  });
});

test('grep and tail pick lines of the redacted body, and maxBytes lowers the budget once', async () => {
  const { call } = await shopEngine({}, answering('text/plain', LOG));
  const { responseId, body, nextOffset } = await call('call_api', { name: 'getFile', maxBytes: 20 });
  const read = async (input) => (await call('read_response', { responseId, ...input })).body;
  expect(body + (await read({ offset: nextOffset, maxBytes: 9 }))).toBe('key <redacted>\nstep 0 [error]');
  expect(await read({ grep: '[error]' })).toBe('step 0 [error]\nstep 4000 [error]\nstep 8000 [error]');
  expect(await read({ grep: '[error]', tail: 1 })).toBe('step 8000 [error]');
  expect(await read({ tail: 2 })).toBe('step 8998 fine\nstep 8999 fine');
  expect(await read({ grep: 'key', tail: 5 })).toBe('key <redacted>');
  expect(await read({ grep: KEY.slice(0, 10) })).toBe('');
  expect(await read({})).toHaveLength(65_536);
});

test('with edits allowed, run_request takes headers, but none that reroute it', async () => {
  const { call, api } = await shopEngine({ allowEdits: true });
  await call('run_request', { requestId: 'Saved note', headers: { 'x-old': null, 'If-Match': '"7"' } });
  expect(api.received[0].headers).toMatchObject({ 'if-match': '"7"' });
  expect(api.received[0].headers).not.toHaveProperty('x-old');
  for (const headers of [{ Host: 'a.test' }, { Range: 'bytes=9-' }, { 'X-A': 'a\r\nX-B: b' }]) {
    await expect(call('run_request', { requestId: 'Saved note', headers })).rejects.toThrow('header');
  }
  expect(api.received).toHaveLength(1);
});

test('brief results keep what an agent acts on, in few bytes', async () => {
  const paged = (_, response) =>
    response
      .writeHead(404, { link: '</items?page=2>; rel="next"', 'x-ratelimit-remaining': '0', etag: '"a"' })
      .end('none');
  const { args, cwd } = await shopFiles({ ...answering('text/plain', 'ok'), '/items': paged });
  const { client, call, fail } = await serve([...args, '--results', 'brief'], { cwd });
  const size = async (name, input) => {
    const { content, structuredContent } = await client.callTool({ name, arguments: input });
    return Math.max(content.map(({ text }) => text).join('').length, JSON.stringify(structuredContent).length);
  };
  expect(await size('call_api', { name: 'getFile', session: 'new' })).toBeLessThan(150);
  expect(await size('run_request', { requestId: 'Saved file', session: 'new' })).toBeLessThan(250);
  expect(await fail('call_api', { name: 'listItems' })).toEqual({
    ...{ status: '404', statusCode: 404, body: 'none' },
    headers: { link: ['</items?page=2>; rel="next"'], 'x-ratelimit-remaining': ['0'] },
  });
  const { responses } = await call('run_request', { requestId: 'Saved note', maxBytes: 2 });
  expect(responses).toMatchObject([
    { body: 'no', responseId: expect.any(String), nextOffset: 2, warnings: expect.any(Array) },
  ]);
});
