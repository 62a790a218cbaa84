import { randomUUID } from 'node:crypto';
import { checkArguments, clientSchema, runResult, ToolError } from '../../dist/index.js';

export const responseEntry = (fields = {}) => ({
  iteration: 1,
  requestId: 'ping',
  name: 'Ping',
  path: 'Shop / Ping',
  status: '200',
  statusCode: 200,
  protocol: 'http/1.1',
  durationMs: 1,
  headers: { 'Content-Type': ['text/plain'] },
  headersTruncated: false,
  body: 'pong',
  bodyBytes: 4,
  bodyTruncated: false,
  error: '',
  ...fields,
});

function found(item, what) {
  if (!item) throw new ToolError('not_found', `No such ${what}.`);
  return item;
}

/** The six required methods and nothing else. `inputs` records what the run methods were given. */
export function memoryWorkspaces(extras = {}) {
  const collection = { collectionId: 'shop', collectionName: 'Shop', method: 'GET', protocol: 'HTTP' };
  const requests = ['Ping', 'Login', 'Orders'].map((name) => {
    const id = name.toLowerCase();
    return { id, name, path: `Shop / ${name}`, url: `https://shop.test/${id}`, ...collection };
  });
  const inputs = [];
  const open = ({ workspaceId = 'memory' }) => found(workspaceId === 'memory' && { workspaceId }, 'workspace');

  function run(input, selected, { signal }) {
    signal.throwIfAborted();
    inputs.push(input);
    found(!input.environmentId && selected.length, 'request or environment');
    const response = { statusCode: 200, headers: [], body: 'pong' };
    const outcomes = Array.from({ length: input.iterations ?? 1 }, (_, index) =>
      selected.map((request) => ({ request, iteration: index + 1, durationMs: 1, response })),
    ).flat();
    return runResult({ workspace: { id: open(input).workspaceId, name: 'Memory' }, input, outcomes });
  }

  return {
    inputs,
    listWorkspaces: () => ({
      workspaces: [{ id: 'memory', name: 'Memory', description: '', type: 'LOCAL', current: true, available: true }],
    }),
    listCollections: (input) => ({
      ...open(input),
      collections: [{ id: 'shop', name: 'Shop', description: '', requestCount: requests.length }],
    }),
    listEnvironments: (input) => ({ ...open(input), environments: [] }),
    listRequests({ query = '', collectionId = 'shop', limit, offset, ...input }) {
      const all = requests.filter(
        (item) => item.collectionId === collectionId && item.id.includes(query.toLowerCase()),
      );
      return { ...open(input), matched: all.length, requests: all.slice(offset, offset + limit) };
    },
    runRequest: (input, context) =>
      run(
        input,
        requests.filter(({ id }) => id === input.requestId),
        context,
      ),
    runCollection: (input, context) => run(input, input.collectionId === 'shop' ? requests : [], context),
    ...extras,
  };
}

const SCHEMA = { type: 'object', properties: { status: { type: 'integer', default: 200 } } };

/** A store whose APIs answer with the status that they are asked for, and echo their input. */
export function memoryApis(extras = {}) {
  const definition = { description: 'An API', base_url: 'https://shop.test', path: '/', status: 'enabled', tags: [] };
  const apis = [
    { ...definition, id: '1', name: 'get_user', method: 'GET', tags: ['users'] },
    { ...definition, id: '2', name: 'add_user', method: 'POST', tags: ['users'] },
    { ...definition, id: '3', name: 'drop_order', method: 'DELETE' },
  ];
  const variables = {};
  const listeners = new Set();
  const enabled = () => apis.filter(({ status }) => status === 'enabled');
  const find = ({ id, name }, among = apis) =>
    found(
      among.find((api) => api.id === id || api.name === name),
      'API',
    );
  const changed = ({ id, name }) => {
    for (const announce of listeners) announce();
    return { id, name };
  };

  return {
    listeners,
    listApis({ status, tag, limit, offset }) {
      const all = apis.filter((api) => [api.status, 'all'].includes(status) && (!tag || api.tags.includes(tag)));
      return { matched: all.length, apis: all.slice(offset, offset + limit) };
    },
    getApi: (input) => ({ api: { ...find(input), input_schema: SCHEMA } }),
    async callApi(input, { signal }) {
      signal.throwIfAborted();
      find(input, enabled());
      const { status } = await checkArguments(SCHEMA, input.arguments);
      return responseEntry({ status: String(status), statusCode: status, body: JSON.stringify(input) });
    },
    directTools: {
      list: () => enabled().map((api) => ({ ...api, inputSchema: clientSchema(SCHEMA) })),
      has: (name) => enabled().some((api) => api.name === name),
    },
    management: {
      addApi(input) {
        if (apis.some(({ name }) => name === input.name)) throw new ToolError('name_taken', 'That name is taken.');
        apis.push({ ...definition, ...input, id: randomUUID() });
        return changed(apis.at(-1));
      },
      updateApi: (input) => changed(Object.assign(find(input), input.changes)),
      deleteApi: (input) => changed(apis.splice(apis.indexOf(find(input)), 1)[0]),
      setApiStatus: (input) => changed(Object.assign(find(input), { status: input.status })),
    },
    variables: {
      listVariables: () => ({ variables }),
      getVariable: ({ key }) => ({ key, value: variables[key] }),
      setVariable: ({ key, value }) => void Object.assign(variables, { [key]: value }),
      deleteVariable: ({ key }) => void delete variables[key],
    },
    watch(announce) {
      listeners.add(announce);
      return () => listeners.delete(announce);
    },
    ...extras,
  };
}

export const memoryResponses = {
  readResponse: ({ offset }) => ({ body: `from ${offset}`, bodyBytes: 100, bodyTruncated: true, nextOffset: 50 }),
};

/** Backends with every optional method and feature. */
export const fullBackends = () => ({
  workspaces: memoryWorkspaces({
    features: { session: true, data: true, select: true, edits: true, folder: true, detail: true },
    previewRequest: ({ requestId }) => ({ workspaceId: 'memory', method: 'GET', url: `/${requestId}`, headers: {} }),
    getRun: () => found(false, 'run'),
  }),
  apis: memoryApis({
    features: { select: true },
    previewApi: ({ name }) => ({ method: 'GET', url: `/${name}`, headers: {} }),
    searchApis: (input) => ({ apis: [input], matched: 1 }),
  }),
  responses: memoryResponses,
});
