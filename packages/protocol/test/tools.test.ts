import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { describe, expect, test, vi } from 'vitest';
import { ToolError } from '../dist/index.js';
import { fullBackends, memoryApis, memoryResponses, memoryWorkspaces, responseEntry } from './support/backends';
import { connectMounted, connectStdio, INFO } from './support/clients';
import { expectAcceptedByClients } from './support/profile';

const argumentsByTool = (tools) =>
  Object.fromEntries(tools.map(({ name, inputSchema }) => [name, Object.keys(inputSchema.properties).sort()]));

describe('what is offered', () => {
  test('a minimal workspace backend gets the six tools of EasyPostman and no further arguments', async () => {
    const { tools, client } = await connectStdio({ workspaces: memoryWorkspaces() });
    expect(argumentsByTool(await tools())).toEqual({
      list_workspaces: [],
      list_collections: ['workspaceId'],
      list_environments: ['workspaceId'],
      list_requests: ['collectionId', 'limit', 'offset', 'query', 'workspaceId'],
      run_request: ['environmentId', 'environmentOverrides', 'requestId', 'workspaceId'],
      run_collection: ['bail', 'collectionId', 'environmentId', 'environmentOverrides', 'iterations', 'workspaceId'],
    });
    expect(client.getServerCapabilities().tools.listChanged).toBe(false);
    expect(client.getInstructions()).toMatch(/list_requests/);
    expect(client.getInstructions()).not.toMatch(/get_api|session|read_response/);
  });

  test('features and optional methods bring their arguments and tools', async () => {
    const offered = argumentsByTool(await (await connectStdio(fullBackends())).tools());
    expect(offered.run_request).toEqual(
      expect.arrayContaining(['session', 'data', 'select', 'body', 'query', 'pathVariables']),
    );
    expect(offered.preview_request).toEqual(offered.run_request);
    expect(offered.run_collection).toEqual(
      expect.arrayContaining(['session', 'data', 'folder', 'detail', 'waitSeconds']),
    );
    expect(offered.call_api).toEqual(['arguments', 'dryRun', 'headers', 'name', 'select']);
    expect(offered.get_run).toEqual(['cancel', 'runId', 'waitSeconds']);
  });

  test('every tool is one that clients accept', async () => {
    for (const tool of await (await connectStdio(fullBackends())).tools()) {
      expectAcceptedByClients(tool.inputSchema);
      expect(tool.description.length).toBeLessThan(1024);
      expect(Object.keys(tool.annotations).filter((key) => key.endsWith('Hint'))).toHaveLength(4);
    }
  });

  test('annotations follow the method, and a read-only backend', async () => {
    const features = { readOnly: true };
    const readOnly = async (backends) =>
      (await (await connectStdio(backends)).tools())
        .filter((tool) => tool.annotations.readOnlyHint)
        .map(({ name }) => name);
    const usual = await readOnly({ workspaces: memoryWorkspaces(), apis: memoryApis() });
    const limited = await readOnly({ workspaces: memoryWorkspaces({ features }), apis: memoryApis({ features }) });
    expect(usual.filter((name) => !name.startsWith('list_'))).toEqual(['get_api', 'get_var', 'get_user']);
    expect(limited.filter((name) => !usual.includes(name))).toEqual(['run_request', 'run_collection', 'call_api']);
  });

  test('a tool that is gone is neither listed nor callable', async () => {
    const variables = { ...memoryApis().variables, setVariable: undefined, deleteVariable: undefined };
    const { tools, raw } = await connectStdio({ apis: memoryApis({ management: undefined, variables }) });
    expect((await tools()).map(({ name }) => name).join()).not.toMatch(/add_api|set_var|delete_/);
    for (const name of ['add_api', 'set_var', 'constructor'])
      await expect(raw(name)).rejects.toMatchObject({ code: -32602 });
  });

  test('in search mode the whole list is at most 4,500 bytes', async () => {
    const apis = { ...fullBackends().apis, directTools: undefined, management: undefined, variables: undefined };
    const list = await (await connectStdio({ apis, responses: memoryResponses })).client.listTools();
    expect(list.tools.map(({ name }) => name)).toEqual([
      'search_apis',
      'list_apis',
      'get_api',
      'call_api',
      'read_response',
    ]);
    expect(Buffer.byteLength(JSON.stringify(list))).toBeLessThanOrEqual(4500);
  });

  test('a list too large for one message comes in pages', async () => {
    const inputSchema = { type: 'object', properties: {}, description: 'x'.repeat(4000) };
    const many = Array.from({ length: 3000 }, (_, n) => ({
      name: `t${n}`,
      description: 'é'.repeat(2000),
      method: 'GET',
      inputSchema,
    }));
    const apis = memoryApis({ directTools: { list: () => many } });
    const { tools, client } = await connectStdio({ apis });
    const listed = (await tools()).filter(({ name }) => /^t\d/.test(name));
    expect(listed.map(({ name }) => name)).toEqual(many.map(({ name }) => name));
    expect(listed[0].description).toHaveLength(1023);
    await expect(client.listTools({ cursor: 'nonsense' })).rejects.toMatchObject({ code: -32602 });
  });

  test('mounted tools stand beside those of a 1.x server, and can be taken off', async () => {
    const server = new McpServer(INFO);
    server.registerTool('own', {}, () => ({ content: [] }));
    const { tools, unmount } = await connectMounted({ workspaces: memoryWorkspaces() }, { server });
    expect(await tools()).toHaveLength(7);
    unmount();
    expect((await tools()).map(({ name }) => name)).toEqual(['own']);
  });
});

describe('arguments', () => {
  test('ids are trimmed, blank and null mean left out, and JSON text is parsed', async () => {
    const { workspaces } = fullBackends();
    const { call } = await connectStdio({ workspaces });
    await call('run_request', {
      ...{ requestId: ' ping ', workspaceId: '  ', environmentId: null, environmentOverrides: '{" a ":" b "}' },
      ...{ data: '[{"n":1}]', body: '{"as":"text"}', query: { page: 2, tag: ['a'], gone: null } },
    });
    expect(workspaces.inputs).toEqual([
      {
        ...{ requestId: 'ping', environmentOverrides: { ' a ': ' b ' } },
        ...{ data: [{ n: 1 }], body: '{"as":"text"}', query: { page: '2', tag: ['a'], gone: null } },
      },
    ]);
  });

  const run = (input) => ['run_request', { requestId: 'ping', ...input }];
  const add = (input) => ['add_api', { name: 'a', description: '', base_url: 'b', path: '/', method: 'GET', ...input }];
  test.each([
    [run({ requestId: ' ' }), 'requestId is required'],
    [run({ requestId: 7 }), 'requestId must be of type string'],
    [run({ session: 'new' }), 'unknown argument session (it takes requestId, workspaceId,'],
    [run({ environmentOverrides: { a: 1 } }), 'environmentOverrides.a must be of type string'],
    [run({ environmentOverrides: { ' ': '' } }), 'names that are not blank'],
    [run({ environmentOverrides: { a: 'x'.repeat(65_537) } }), 'at most 65536 characters'],
    [run({ environmentOverrides: { ...Array(201).fill('') } }), 'at most 200 variables'],
    [['list_requests', { limit: 501 }], 'limit must be at most 500'],
    [['run_collection', { collectionId: 'shop', iterations: 0 }], 'iterations must be at least 1'],
    [['get_api', {}], 'give id or name'],
    [add({ name: 'my api!' }), 'name must be a letter followed by'],
    [add({ name: 'a'.repeat(65) }), 'at most 64 characters'],
    [add({ name: 'run_request' }), 'built-in tool'],
    [add({ method: 'FETCH' }), 'method must be one of GET, POST'],
    [add({ parameters: [{ name: 'p', in: 'cookie' }] }), 'parameters[0].in must be one of path, query'],
    [add({ authentication: { type: 'bearer' } }), 'authentication.token is required'],
    [add({ authentication: { type: 'oauth' } }), 'authentication.type must be none, api_key, bearer or basic'],
    [['update_api', { id: '1', new_name: 'add_api' }], 'new_name must not be that of a built-in tool'],
  ])('refusal %#', async ([name, input], reason) => {
    const { fail } = await connectStdio({ workspaces: memoryWorkspaces(), apis: memoryApis() });
    expect(await fail(name, input)).toEqual({ error: expect.stringContaining(reason), type: 'invalid_arguments' });
  });

  test('update_api passes on only the fields that were given', async () => {
    const apis = memoryApis();
    const updateApi = vi.spyOn(apis.management, 'updateApi');
    await (await connectStdio({ apis })).call('update_api', { name: 'get_user', new_name: 'b', method: 'put' });
    expect(updateApi.mock.calls[0][0].changes).toStrictEqual({ name: 'b', method: 'PUT' });
  });
});

describe('results', () => {
  test('totals come first, and a page says where the next one starts', async () => {
    const { call, raw } = await connectStdio({ workspaces: memoryWorkspaces() });
    const { text } = (await raw('run_collection', { collectionId: 'shop' })).content[0];
    expect(text).toMatch(/^\{"run":\{"schemaVersion".*"failedTests":0,"requests".*"responses":/);
    expect(await call('list_requests', { limit: 2 })).toMatchObject({
      matched: 3,
      count: 2,
      truncated: true,
      nextOffset: 2,
    });
    expect(await call('list_requests', { offset: 2 })).toMatchObject({ count: 1, truncated: false });
  });

  test("the API tools keep mcp-openapi's texts", async () => {
    const { raw } = await connectStdio({ apis: memoryApis() });
    const texts = async (name, input) => (await raw(name, input)).content.map(({ text }) => text);
    expect((await texts('list_apis')).map((text) => JSON.parse(text).length)).toEqual([3]);
    expect(JSON.parse((await texts('list_apis', { limit: 1 }))[1])).toMatchObject({ matched: 3, nextOffset: 1 });
    expect((await texts('list_apis_by_tag', { tag: 'users' }))[0]).toMatch(/^APIs with tag 'users':\n\[/);
    expect((await texts('get_api', { id: '1' }))[0]).toMatch(/^API Details:\n\{.*"input_schema"/);
    expect((await texts('get_user'))[0]).toBe('Status: 200 OK\n\nResponse:\n{"name":"get_user","arguments":{}}');
    for (const change of ['update', 'disable', 'enable', 'delete']) {
      expect(await texts(`${change}_api`, { id: '1' })).toEqual([`API 'get_user' ${change}d successfully`]);
    }
    expect(await texts('set_var', { key: 'K', value: '' })).toEqual(["Variable 'K' set successfully"]);
    expect(await texts('list_vars')).toEqual(['Variables:\nK = ']);
    expect(await texts('get_var', { key: 'K' })).toEqual(['K = ']);
  });

  test('a call is an error unless it gets 2xx, and its text carries every fact', async () => {
    const { raw } = await connectStdio({ apis: memoryApis() });
    const { isError, content, structuredContent } = await raw('call_api', {
      name: 'get_user',
      arguments: '{"status":404}',
    });
    expect([isError, content[0].text.split('\n')[0]]).toEqual([true, 'Status: 404 Not Found']);
    expect({ ...JSON.parse(content[1].text), body: content[0].text.split('\n').at(-1) }).toEqual(structuredContent);
  });

  test('a call with no response has an error and a type', async () => {
    const callApi = () => responseEntry({ statusCode: null, error: 'No answer.', errorType: 'timeout' });
    const { fail } = await connectStdio({ apis: memoryApis({ callApi }) });
    expect(await fail('get_user')).toMatchObject({ error: 'No answer.', type: 'timeout' });
  });

  test('a dry run sends nothing', async () => {
    const backends = fullBackends();
    const callApi = vi.spyOn(backends.apis, 'callApi');
    const { call } = await connectStdio(backends);
    expect(await call('call_api', { name: 'add_user', dryRun: true })).toMatchObject({ url: '/add_user' });
    expect(callApi).not.toHaveBeenCalled();
  });

  test('images are blocks, and no part of the JSON', async () => {
    const image = { data: 'iVBORw0KGgo=', mimeType: 'image/png' };
    const { raw } = await connectStdio({ apis: memoryApis({ callApi: () => responseEntry({ images: [image] }) }) });
    const { content, structuredContent } = await raw('get_user');
    expect(content.at(-1)).toEqual({ type: 'image', ...image });
    expect(structuredContent).not.toHaveProperty('images');
  });

  test('without onError, an unexpected throw is written to stderr', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const { fail } = await connectStdio({ apis: memoryApis({ listApis: () => Promise.reject(new Error('broken')) }) });
    await fail('list_apis');
    expect(logged.mock.calls).toEqual([[new Error('broken')]]);
    logged.mockRestore();
  });

  test('the message of an unexpected throw reaches only onError, which may translate it', async () => {
    const fault = () => Promise.reject(new Error('password hunter2'));
    const onError = vi.fn();
    const apis = memoryApis({ listApis: fault, directTools: { list: fault } });
    const { fail, tools } = await connectStdio({ apis, onError });

    expect(await fail('list_apis')).toEqual({ error: expect.not.stringContaining('hunter2'), type: 'internal_error' });
    await expect(tools()).rejects.toThrow(/failed unexpectedly/);
    expect(onError.mock.calls.map(([error]) => error.message)).toEqual(['password hunter2', 'password hunter2']);

    onError.mockReturnValue(new ToolError('store_down', 'Try later.'));
    expect(await fail('list_apis')).toEqual({ error: 'Try later.', type: 'store_down' });
  });
});
