import { expect, test } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { serve } from '../../../../test/support/cli';
import { request, workspace } from '../../../../test/support/easypostman';

/** One request for each body, named by its key. A body is JSON text, or a type and its content. */
async function setUp(bodies, ...flags) {
  const answer = (body) => (_request, response) => {
    const [type, content] = Array.isArray(body) ? body : ['application/json', body];
    response.writeHead(200, { 'Content-Type': type }).end(content);
  };
  const api = await startApi(Object.fromEntries(Object.entries(bodies).map(([id, body]) => [`/${id}`, answer(body)])));
  const dir = workspace(
    Object.keys(bodies).map((id) => request(id, `${api.url}/${id}`)),
    { variables: { token: 'saved-secret-1' } },
  );
  const server = await serve([dir, '--max-response-bytes', '1024', ...flags]);
  const run = async (requestId, input) => (await server.call('run_request', { requestId, ...input })).responses[0];
  return { api, run, ...server };
}

test('the budget is shared fairly, and cut at whole characters', async () => {
  const { call } = await setUp({
    big: ['text/plain', '你'.repeat(2000)],
    small: '"small"',
    other: ['text/plain', 'x'.repeat(2000)],
  });
  const { responses } = await call('run_collection', { collectionId: 'shop' });
  expect(responses).toMatchObject([
    { body: '你'.repeat(169), bodyBytes: 6000, bodyTruncated: true },
    { body: '"small"', bodyTruncated: false },
    { body: 'x'.repeat(508), bodyTruncated: true },
  ]);
});

test('one field of 5 MB is reached in two small calls and one request', async () => {
  const users = Array.from({ length: 50_000 }, (_, id) => ({ id, name: `User ${id}`, about: 'x'.repeat(60) }));
  const { api, call } = await setUp({ users: JSON.stringify({ users, total: 50_000 }) });
  const first = await call('run_request', { requestId: 'users' });
  const { responseId, outline, bodyBytes } = first.responses[0];
  expect(bodyBytes).toBeGreaterThan(5e6);
  expect(outline).toBe('{users: [50000 × {id: number, name: string, about: string}], total: number}');

  const second = await call('read_response', { responseId, select: 'users[?id==`41234`].name | [0]' });
  expect(second).toEqual({ body: '"User 41234"', bodyBytes: 12, bodyTruncated: false });
  expect(Buffer.byteLength(JSON.stringify([first, second]))).toBeLessThan(4000);
  expect(api.received).toHaveLength(1);
});

test('the pages of a body join up to all of it, redacted', async () => {
  const text = `${'é'.repeat(508)} saved-secret-1 ${'🙂'.repeat(900)}`;
  const { run, call, fail } = await setUp({ text: ['text/plain', text] });
  let page = await run('text');
  const { responseId } = page;
  let whole = page.body;
  while (page.nextOffset) {
    page = await call('read_response', { responseId, offset: page.nextOffset });
    whole += page.body;
  }
  expect(whole).toBe(text.replace('saved-secret-1', '<redacted>'));
  expect((await fail('read_response', { responseId, offset: 1e6 })).type).toBe('invalid_offset');
  expect((await fail('read_response', { responseId, select: 'a' })).type).toBe('invalid_select');
  expect((await fail('read_response', { responseId: 'nope' })).type).toBe('unknown_response');
});

test('a selection keeps large integers whole, and cannot probe a secret', async () => {
  const { run } = await setUp({
    json: '{"rows":[{"id":4634343214213523454,"n":1},{"id":4634343214213523455,"n":2}],"echo":"saved-secret-1"}',
  });
  const selected = async (select) => (await run('json', { select })).body;
  expect(await selected('rows[].id')).toBe('[4634343214213523454,4634343214213523455]');
  expect(await selected('rows[?id==`4634343214213523455`].n')).toBe('[2]');
  expect(await selected("starts_with(echo, 'saved')")).toBe('false');
});

test('a bad selection is refused before sending, and one that fails afterwards loses nothing', async () => {
  const { api, run, fail } = await setUp({ text: ['text/plain', 'plain'] });
  expect((await fail('run_request', { requestId: 'text', select: 'a[' })).type).toBe('invalid_select');
  expect((await fail('run_request', { requestId: 'text', select: `${'[@,@][] | '.repeat(40)}@` })).error).toContain(
    'repeats',
  );
  expect(api.received).toEqual([]);
  expect(await run('text', { select: 'a' })).toMatchObject({
    body: 'plain',
    warnings: [expect.stringContaining('unselected')],
  });
});

test('an image within the budget is an image block, and other binary content is described', async () => {
  const png = (size) => ['image/png', Buffer.alloc(size, 0x89)];
  const { client, run } = await setUp({ small: png(100), large: png(5000), fake: ['image/png', 'saved-secret-1'] });
  const blocks = async (requestId) =>
    (await client.callTool({ name: 'run_request', arguments: { requestId } })).content.slice(1);
  expect(await blocks('small')).toEqual([
    { type: 'image', mimeType: 'image/png', data: png(100)[1].toString('base64') },
  ]);
  expect([await blocks('large'), await blocks('fake')]).toEqual([[], []]);
  expect(await run('large')).toMatchObject({
    body: '[Binary content: image/png, 5000 bytes]',
    bodyBytes: 5000,
    bodyTruncated: false,
  });
});

test('where the download limit cuts a secret, no part of it is shown', async () => {
  const { run } = await setUp(
    { text: ['text/plain', `${'x '.repeat(507)}saved-secret-1`] },
    '--max-download-bytes',
    '1024',
  );
  expect(await run('text')).toMatchObject({
    body: 'x '.repeat(507),
    bodyTruncated: true,
    warnings: [expect.stringContaining('1024 bytes')],
  });
});
