import { once } from 'node:events';
import { describe, expect, test, vi } from 'vitest';
import { fullBackends, memoryApis, memoryWorkspaces, responseEntry } from './support/backends';
import { ROUTES } from './support/clients';

const NEW_API = { name: 'fresh', description: 'New', base_url: 'https://shop.test', path: '/', method: 'get' };

describe.each(ROUTES)('%s', (_, connect) => {
  test('lists the tools, and returns the same object as text and as structure', async () => {
    const { tools, raw } = await connect(fullBackends());
    const listed = await tools();
    expect(listed).toHaveLength(26);
    expect(listed.find(({ name }) => name === 'run_request').inputSchema).toMatchObject({
      required: ['requestId'],
      properties: { requestId: { type: 'string', minLength: 1 } },
    });

    const { content, structuredContent } = await raw('run_request', { requestId: 'ping' });
    expect(content).toEqual([{ type: 'text', text: JSON.stringify(structuredContent) }]);
    expect(structuredContent.responses[0].body).toBe('pong');
  });

  test('reports progress that always rises, and aborts a cancelled call', async () => {
    const aborted = vi.fn();
    const runRequest = async (_, { progress, signal }) => {
      for (const done of [0, 0, 1]) progress({ progress: done, total: 2, message: 'working' });
      await once(signal, 'abort');
      aborted();
      throw signal.reason;
    };
    const { raw, call } = await connect({ workspaces: memoryWorkspaces({ runRequest }) });
    const controller = new AbortController();
    const seen = [];
    const onprogress = ({ progress }) => seen.push(progress) === 3 && controller.abort();

    await expect(
      raw('run_request', { requestId: 'ping' }, { signal: controller.signal, onprogress }),
    ).rejects.toThrow();

    expect(seen).toEqual([0, 0.001, 1]);
    await vi.waitFor(() => expect(aborted).toHaveBeenCalled(), 10_000);
    expect(await call('list_workspaces')).toMatchObject({ count: 1 });
  });

  test('announces a new API, which is then a tool', async () => {
    const { call, heard, tools } = await connect({ apis: memoryApis() });
    await call('add_api', NEW_API);
    // An old HTTP client opens its stream for announcements in the background.
    await vi.waitFor(async () => {
      await call('enable_api', { name: 'fresh' });
      expect(heard.changes).toBeGreaterThan(0);
    }, 10_000);
    expect((await tools()).at(-1)).toMatchObject({ name: 'fresh', annotations: { readOnlyHint: true } });
    expect(await call('fresh')).toMatchObject({ statusCode: 200 });
  });

  test.each([
    ['accept', undefined, ['Send it?', 'Really?']],
    [{ action: 'accept', content: {} }, 'confirmation_declined', ['Send it?']],
    [{ action: 'accept', content: { confirm: false } }, 'confirmation_declined', ['Send it?']],
    ['decline', 'confirmation_declined', ['Send it?']],
    ['cancel', 'confirmation_declined', ['Send it?']],
    [undefined, 'confirmation_unavailable', []],
  ])('a call that needs confirming, when the answer is %j', async (answer, type, questions) => {
    const send = vi.fn(responseEntry);
    const callApi = async (_, { confirm }) => {
      await confirm('Send it?', 'Drop the flag.');
      await confirm('Really?');
      return send();
    };
    const { raw, heard } = await connect({ apis: memoryApis({ callApi }) }, { answer });

    const { structuredContent } = await raw('add_user');

    expect(structuredContent.type).toBe(type);
    expect(heard.questions).toEqual(questions);
    expect(send).toHaveBeenCalledTimes(type ? 0 : 1);
    if (!answer) expect(structuredContent.error).toMatch(/cannot ask.*Drop the flag/);
  });

  test('a bad argument is a tool error', async () => {
    const { fail } = await connect({ workspaces: memoryWorkspaces() });
    expect(await fail('run_request')).toEqual({
      error: 'Invalid arguments: requestId is required.',
      type: 'invalid_arguments',
    });
  });
});
