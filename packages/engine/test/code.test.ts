import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serve } from '../../../test/support/cli';
import { tempDir } from '../../../test/support/files';
import { KEY, shopDocument, shopEngine, shopFiles, TOKEN } from './agent-support';
import { openEngine } from './support';

const raw =
  (text, status = 200) =>
  (_, response) =>
    response.writeHead(status, { 'content-type': 'application/json', 'X-Total': '3' }).end(text);

test('code calls APIs and tools, and gets whole bodies whatever the budget', async () => {
  const rows = Array.from({ length: 3000 }, (_, id) => ({ id }));
  const { call, api } = await shopEngine({ maxResponseBytes: 1024 }, { '/file': raw(JSON.stringify(rows)) });
  const code = `const { status, headers, body } = await call('getFile');
    const { responses } = await tools.run_request({ requestId: 'Saved file' });
    await sleep(1);
    console.log('rows', body.length);
    return [status, headers['x-total'], body.at(-1), JSON.parse(responses[0].body).length, (await call('/items/7')).status];`;
  expect(await call('run_code', { code })).toEqual({
    calls: 3,
    logs: ['rows 3000'],
    result: [200, '3', { id: 2999 }, 3000, 200],
  });
  expect(api.received[0].headers.authorization).toBe(`Bearer ${KEY}`);

  const { result, resultTruncated, responseId } = await call('run_code', {
    code: `return (await call('getFile')).body`,
  });
  expect([result.length, resultTruncated]).toEqual([1024, true]);
  expect((await call('read_response', { responseId, select: 'length(@)' })).body).toBe('3000');
});

test('an error status does not throw, and is not passed over in silence', async () => {
  const { call } = await shopEngine({}, { '/items': raw('{"message":"title is required"}', 422) });
  const code = `for (const n of [1, 2]) var last = await call('addItem', { body: {} }); return last.status`;
  expect(await call('run_code', { code })).toMatchObject({
    result: 422,
    warnings: [expect.stringMatching(/^2 calls.*addItem 422.*title is required/)],
  });
});

test('an error that the code catches is not passed over either', async () => {
  const { call } = await shopEngine();
  const code = `await call('getItem', { id: 1, sort: 'name' }).catch(() => {}); return 1`;
  expect((await call('run_code', { code })).warnings).toEqual([expect.stringMatching(/^A call threw: getItem.*sort/)]);
});

test('a long id keeps its digits, and goes back as the number that it was', async () => {
  const body = '{"id":9007199254740993,"text":"9007199254740993","note":"a [9007199254740995]"}';
  const { call, api } = await shopEngine({}, { '/file': raw(body) });
  const code = `const { body } = await call('getFile'); await call('getItem', { id: body.id }); await call('addItem', { body }); return body.id`;
  expect((await call('run_code', { code })).result).toBe('9007199254740993');
  expect([api.received[1].path, api.received[2].body]).toEqual(['/items/9007199254740993', body]);
  await expect(call('run_code', { code: `await call('getItem', { id: 9007199254740993 })` })).rejects.toThrow(
    'Write it in quotes',
  );
});

test('calls overlap, sixteen at a time, and those that wait are dropped when the code fails', async () => {
  let [open, most] = [0, 0];
  const slow = async () => {
    most = Math.max(most, ++open);
    await expect.poll(() => most, { timeout: 20_000 }).toBe(16);
    open--;
    return {};
  };
  const { call, sent } = await shopEngine({}, { '/items': slow });
  const many = `Array.from({ length: 40 }, () => call('addItem', { body: {} }))`;
  expect((await call('run_code', { code: `return (await Promise.all(${many})).length` })).result).toBe(40);
  expect(most).toBe(16);
  await expect(call('run_code', { code: `const all = ${many}; throw new Error('no')` })).rejects.toThrow(
    '16 writes were already sent',
  );
  expect(sent()).toHaveLength(56);
});

test('a failure gives the line, the last logs and the writes', async () => {
  const { args, cwd } = await shopFiles();
  const { fail } = await serve(args, { cwd });
  const code = `\nawait call('addItem', { body: {} });\nconsole.log('added');\nawait call('getItem', {});`;
  expect(await fail('run_code', { code })).toEqual({
    error: expect.stringMatching(
      /id.*required.*\nAt line 4: await call\('getItem', \{\}\);\n1 write was already sent.*POST http.*\/items/s,
    ),
    ...{ type: 'invalid_arguments', line: 4, writes: 1, calls: 2, logs: ['added'] },
  });
  expect(await fail('run_code', { code: 'return (;' })).toMatchObject({ line: 1, calls: 0 });
  expect((await fail('run_code', { code: `call('nope')` })).type).toBe('unknown_api');
  expect((await fail('run_code', { code: `await tools.run_code({ code: '' })` })).type).toBe('unknown_tool');
  expect((await fail('run_code', { code: `return [call('listItems')]` })).error).toContain('holds a promise');
});

test.each(['return (', 'if (true) {', 'return 1 +', 'return 1 }'])(
  'a syntax error at the end of %s quotes only the code',
  async (last) => {
    const { call } = await shopEngine();
    await expect(call('run_code', { code: `const a = 1;\n${last}\n` })).rejects.toThrow(
      `unexpected end of the script. Check that its brackets and quotes are paired.\nAt line 2: ${last}\n`,
    );
  },
);

test('code sees no secret, and can use one through a capture', async () => {
  const { call, api } = await shopEngine();
  const code = `const login = await call('logIn', {}, { capture: { grant: 'access_token' } });
    const echo = await call('listItems', {}, { headers: { Authorization: 'Bearer {{grant}}' } });
    return [...JSON.stringify([login, echo, typeof process])].reverse().join('');`;
  const { result, session } = await call('run_code', { code });
  expect([...result].reverse().join('')).toMatch(/"access_token":"<redacted>".*"undefined"/);
  expect([...result].reverse().join('')).not.toContain(TOKEN);
  await call('call_api', { name: 'listItems', session, headers: { Authorization: 'token {{grant}}' } });
  expect(api.received.slice(1).map(({ headers }) => headers.authorization)).toEqual([
    `Bearer ${TOKEN}`,
    `token ${TOKEN}`,
  ]);
});

test('the policy, the filters and the audit log bind each step', async () => {
  const auditLog = join(tempDir(), 'audit.log');
  const { call, sent } = await shopEngine({ readOnly: true, exclude: 'getAdmin', auditLog });
  const code = `const attempts = [() => call('listItems'), () => call('addItem', { body: {} }), () => call('getAdmin', { area: 'a' }),
      () => tools.run_request({ requestId: 'Saved note' })];
    const codes = [];
    for (const attempt of attempts) codes.push(await attempt().then(({ status }) => status, (error) => error.code));
    return codes;`;
  expect((await call('run_code', { code })).result).toEqual([200, 'read_only', 'unknown_api', 'read_only']);
  expect(sent()).toEqual(['GET /items']);
  expect(readFileSync(auditLog, 'utf8').match(/(?<="outcome":")\w+/g)).toEqual(['sent', 'refused', 'refused']);
});

test('the person sees the code and is asked once, before anything is sent', async () => {
  const { call, sent } = await shopEngine({ confirmWrites: true });
  const asked = [];
  const confirm = async (question) => void asked.push([question, sent().length]);
  const code = `await call('listItems'); for (const n of [1, 2]) await call('addItem', { body: { n } }); return 1`;
  await call('run_code', { code }, { confirm });
  expect(asked).toEqual([[expect.stringContaining(code), 0]]);

  await call('run_code', { code: `return (await call('listItems')).status` }, { confirm });
  const hidden = `await (() => {})['con' + 'structor']('return c' + 'all')()('addItem', { body: {} })`;
  await expect(call('run_code', { code: hidden }, { confirm })).rejects.toMatchObject({
    type: 'confirmation_required',
  });
  expect([asked.length, sent()]).toEqual([1, ['GET /items', 'POST /items', 'POST /items', 'GET /items']]);
});

test.each([
  [{ maxCodeCalls: 3 }, `for (;;) await call('listItems')`, 'too_many_calls'],
  [{ timeoutCode: 300 }, 'await sleep(1e9)', 'code_timeout'],
  [{ timeoutScript: 200 }, 'for (;;) await null', 'script_timeout'],
  [{ maxScriptMemory: 32 }, 'const all = []; for (;;) all.push(new Array(1e5).fill(1))', 'script_memory'],
])('with %j, code that does not end is stopped', async (options, code, type) => {
  const { call } = await shopEngine(options);
  await expect(call('run_code', { code })).rejects.toMatchObject({ type });
});

test('code reports progress, and sends nothing more once it is cancelled', async () => {
  const { call, sent } = await shopEngine();
  const controller = new AbortController();
  const context = { signal: controller.signal, progress: () => controller.abort() };
  await expect(call('run_code', { code: `for (;;) await call('listItems')` }, context)).rejects.toMatchObject({
    type: 'cancelled',
  });
  expect((await call('run_code', { code: 'await sleep(100); return 1' })).result).toBe(1);
  expect(sent()).toHaveLength(1);
});

test('--no-code leaves the tool out, and so does an API of its name', async () => {
  const { args, cwd, api } = await shopFiles();
  const names = async ({ client }) => (await client.listTools()).tools.map(({ name }) => name);
  expect(await names(await serve([...args, '--no-code'], { cwd }))).not.toContain('run_code');

  const document = { ...shopDocument(api.url), security: [], paths: { '/run': { post: { operationId: 'run_code' } } } };
  const engine = await openEngine({ sources: join(tempDir({ 'api.json': document }), 'api.json') });
  expect((await engine.tools()).filter(({ name }) => name === 'run_code')).toHaveLength(1);
  expect((await engine.call('run_code')).statusCode).toBe(200);
});

test('the tool list of a searched document stays under 5,500 bytes, and the instructions name the API', async () => {
  const { cwd } = await shopFiles();
  const { client } = await serve(['api.json', '--tools', 'search', '--downloads', '.'], { cwd });
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toContain('run_code');
  expect(JSON.stringify({ tools }).length).toBeLessThan(5500);
  expect(client.getInstructions()).toContain('Harbour Shop');
});
