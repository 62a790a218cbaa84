import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { memoryApis, memoryWorkspaces } from './support/backends';
import { INFO, OLD, startStdio } from './support/clients';

const request = (id, method, params = {}) => JSON.stringify({ jsonrpc: '2.0', id, method, params });
const initialize = (protocolVersion = OLD.at(-1)) =>
  request(0, 'initialize', { protocolVersion, capabilities: {}, clientInfo: INFO });

/** Writes the chunks, ends the input, and gives the answers and the way in which serving ended. */
async function exchange(chunks, backends = { workspaces: memoryWorkspaces() }) {
  const { input, output, ended } = startStdio(backends);
  const written = text(output);
  for (const chunk of chunks) input.write(chunk);
  input.end();
  const fault = await ended.catch((error) => error.message);
  output.end();
  return {
    fault,
    answers: (await written)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  };
}

test.each(OLD)('revision %s is answered in kind', async (revision) => {
  const { answers } = await exchange([`${initialize(revision)}\n`]);
  expect(answers[0].result).toMatchObject({ protocolVersion: revision, serverInfo: INFO });
});

test('piped input is answered, with a BOM, CRLF, blank lines, split characters and no last line end', async () => {
  const list = request('é', 'tools/call', { name: 'list_workspaces' });
  const bytes = [...Buffer.from(`\ufeff${initialize()}\r\n\r\n${list}`)].map((byte) => Buffer.of(byte));
  const { fault, answers } = await exchange(bytes);
  expect(fault).toBeUndefined();
  expect(answers.map(({ id }) => id)).toEqual([0, 'é']);
});

test.each([
  ['invalid JSON', '{"password": hunter2', -32700, /not valid JSON/],
  ['an oversized line', `"${'x'.repeat(16 * 1024 * 1024)}"`, -32600, /16 MiB/],
])('%s gets an error and ends serving', async (_, line, code, reason) => {
  const { fault, answers } = await exchange([`${initialize()}\n`, `${line}\n`, `${request(1, 'ping')}\n`]);
  expect(fault).toMatch(reason);
  expect(answers).toHaveLength(2);
  expect(answers).toContainEqual({ jsonrpc: '2.0', error: { code, message: fault } });
});

test('JSON that is no JSON-RPC message gets an error, and serving goes on', async () => {
  const large = request(2, 'ping', { padding: 'x'.repeat(15 * 1024 * 1024) });
  const { fault, answers } = await exchange([['{"id":1}', '[]', 'null', large].join('\n')]);
  expect(fault).toBeUndefined();
  expect(answers.map(({ id, error }) => [id, error?.code])).toEqual([
    [1, -32600],
    [undefined, -32600],
    [undefined, -32600],
    [2, undefined],
  ]);
});

test('the end of the input cancels what runs and stops watching', async () => {
  const apis = memoryApis({
    async callApi(_, { signal }) {
      if (!signal.aborted) await once(signal, 'abort');
      throw signal.reason;
    },
  });
  const { answers } = await exchange([`${initialize()}\n${request(1, 'tools/call', { name: 'get_user' })}\n`], {
    apis,
  });
  expect(answers[1].result.structuredContent.type).toBe('cancelled');
  expect(apis.listeners.size).toBe(0);
});

test('a signal ends serving, and so does an output that breaks', async () => {
  const controller = new AbortController();
  const [first, second] = [startStdio({ signal: controller.signal }), startStdio({})];
  controller.abort();
  second.output.destroy(new Error('EPIPE'));
  expect(await Promise.all([first.ended, second.ended])).toEqual([undefined, undefined]);
});
