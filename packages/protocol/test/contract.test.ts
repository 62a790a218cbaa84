import { describe, expect, test } from 'vitest';
import { startApi } from '../../../test/support/api';
import { checkArguments, responseEntry, runResult, ToolError } from '../dist/index.js';
import { apiContract, workspaceContract } from '../dist/testing.js';
import { memoryApis, memoryWorkspaces } from './support/backends';

const SECRET = 'shop-4f9a1c7e55';
const hide = (text) => text.replaceAll(SECRET, '<redacted>');

/** A backend that really sends, sound unless `fault` names what it gets wrong. */
async function workspaceWith(fault, template = '{{base}}/ID?team={{team}}') {
  const pong = ({ query }, response) => (query.team === 'x' ? response.destroy() : 'pong');
  const api = await startApi({ '/ping': pong, '/login': pong, '/orders': pong });
  const memory = memoryWorkspaces();
  const saved = { base: api.url, team: 'red' };
  const method = fault === 'lets a reader write' ? 'POST' : 'GET';
  const withUrl = (request) => ({
    ...request,
    method,
    url: template.replace('ID', request.id).replace('API', api.url),
  });
  const requests = memory.listRequests({ limit: 9, offset: 0 }).requests.map(withUrl);

  async function send(request, input, signal) {
    const overrides = fault === 'ignores overrides' ? {} : input.environmentOverrides;
    const values = Object.assign(fault === 'keeps overrides' ? saved : { ...saved }, overrides);
    const url = request.url.replace(/\{\{(\w+)\}\}/g, (_, name) => values[name]);
    const headers = { 'X-Key': SECRET };
    if (fault === 'reads the signal only at first') signal.throwIfAborted();
    const outcome = { request: { ...request, url }, durationMs: 1 };
    try {
      const reply = await fetch(url, { headers, signal: fault?.includes('the signal') ? undefined : signal });
      const text = await reply.text();
      const body = { 'shows what the API repeats': text, 'shows a secret in base64': btoa(`ann:${SECRET}`) }[fault];
      return { ...outcome, response: { statusCode: reply.status, headers: [], body: body ?? hide(text) } };
    } catch (error) {
      return { ...outcome, error: error.message };
    }
  }

  async function run(chosen, input, { signal, progress }) {
    if (!chosen.length || input.environmentId) throw new ToolError('not_found', 'No such id.');
    if (fault === 'shows a secret in its progress') progress({ progress: 0, message: SECRET });
    const outcomes = [];
    const bails = fault === 'always bails' || (input.bail && fault !== 'ignores bail');
    const iterations = fault === 'ignores iterations' ? 1 : (input.iterations ?? 1);
    for (let iteration = 1; iteration <= iterations; iteration++) {
      for (const request of chosen) {
        if (bails && outcomes.at(-1)?.error) break;
        outcomes.push({ ...(await send(request, input, signal)), iteration });
      }
    }
    const result = runResult({ workspace: { id: 'memory', name: 'Memory' }, input, outcomes });
    if (fault === 'calls a cancelled run a success' && signal.aborted) result.run.status = 'SUCCESS';
    return result;
  }

  function named(id) {
    const found = requests.filter((request) => request.id === id);
    return fault === 'runs another request' && found.length ? requests.slice(0, 1) : found;
  }

  const workspaces = memoryWorkspaces({
    listRequests(input) {
      const page = memory.listRequests(fault === 'ignores the offset' ? { ...input, offset: 0 } : input);
      return { ...page, requests: page.requests.map(withUrl) };
    },
    runRequest(input, context) {
      const environmentOverrides = fault === 'ignores overrides of one request' ? {} : input.environmentOverrides;
      return run(named(input.requestId), { ...input, environmentOverrides }, context);
    },
    runCollection(input, context) {
      const environmentOverrides = fault === 'ignores overrides of a collection' ? {} : input.environmentOverrides;
      const isDeaf = fault === 'cannot cancel a collection that has begun' && !context.signal.aborted;
      const signal = isDeaf ? new AbortController().signal : context.signal;
      return run(
        input.collectionId === 'shop' ? requests : [],
        { ...input, environmentOverrides },
        { ...context, signal },
      );
    },
    ...(fault === 'lets a reader write' && { features: { readOnlyCallers: true } }),
    ...(fault === 'leaves out a field' && { listWorkspaces: () => ({ workspaces: [{ id: 'a' }] }) }),
    ...(fault === 'throws a plain error' && { listEnvironments: () => JSON.parse('') }),
  });
  return { workspaces, secrets: [SECRET] };
}

const cancelled = () => Promise.reject(new ToolError('cancelled', 'No answer came.'));

async function apisWith(fault) {
  const { url, received } = await startApi();
  const memory = memoryApis();
  const schema = { type: 'object', properties: { q: { type: 'string' }, page: { type: 'integer' } }, required: ['q'] };
  const checked = {
    'takes a missing argument': { ...schema, required: [] },
    'takes any type': { ...schema, properties: { q: {}, page: {} } },
  };
  const apis = {
    ...memory,
    getApi: (input) => ({ api: { ...memory.getApi(input).api, input_schema: schema } }),
    async callApi(input, { signal }) {
      await memory.callApi({ name: input.name, arguments: {} }, new AbortController());
      const { base_url } = memory.getApi(input).api;
      if (input.name === 'never_answers')
        await fetch(base_url, fault === 'waits for an answer' ? {} : { signal }).catch(cancelled);
      const { q } = await checkArguments(checked[fault] ?? schema, input.arguments);
      const init = { headers: { 'X-Key': SECRET }, signal: fault === 'ignores the signal' ? undefined : signal };
      const text = await (await fetch(`${url}/?q=${fault === 'ignores its arguments' ? 'tea' : q}`, init)).text();
      const response = { statusCode: 200, headers: [], body: fault === 'shows a secret' ? text : hide(text) };
      return responseEntry({ request: { id: '1', name: input.name, path: '/' }, durationMs: 1, response });
    },
  };
  if (fault === 'shows a variable') memory.variables.setVariable({ key: 'key', value: SECRET });
  if (fault === 'lets a reader write') apis.features = { readOnlyCallers: true };
  if (fault === 'lists a bad name') memory.management.addApi({ name: 'a b', method: 'GET' });
  return {
    apis,
    received,
    secrets: [SECRET],
    call: { name: fault === 'lets a reader write' ? 'add_user' : 'get_user', arguments: { q: 'tea' } },
  };
}

describe.each([
  ['a sound workspace backend', workspaceContract(() => workspaceWith())],
  ['a workspace backend in memory', workspaceContract(() => ({ workspaces: memoryWorkspaces() }))],
  ['a sound API backend', apiContract(() => apisWith())],
  ['an API backend in memory', apiContract(() => ({ apis: memoryApis(), call: { name: 'get_user' } }))],
])('%s', (_, contract) => {
  for (const { name, run } of contract) test(name, run);
});

const failuresOf = async (contract) =>
  (await Promise.all(contract.map(({ run }) => run().catch((error) => error.message)))).join('\n');

test.each([
  ['ignores the offset', /deep-equal/],
  ['ignores iterations', /Not every request ran twice/],
  ['runs another request', /Another request ran/],
  ['ignores overrides', /override of team was ignored.*override of the base URL was ignored/s],
  ['ignores overrides of one request', /override of team was ignored/],
  ['ignores overrides of a collection', /override of the base URL was ignored/],
  ['cannot cancel a collection that has begun', /went on after it was cancelled/],
  ['lets a reader write', /read-only caller sent a write/],
  ['keeps overrides', /kept for the next call/],
  ['ignores bail', /bail was ignored/],
  ['always bails', /Without bail/],
  ['ignores the signal', /signal was ignored by run_request/],
  ['reads the signal only at first', /went on after it was cancelled/],
  ['calls a cancelled run a success', /cancelled run a success/],
  ['shows what the API repeats', /showed secrets\[0\]/],
  ['shows a secret in base64', /showed secrets\[0\]/],
  ['shows a secret in its progress', /showed secrets\[0\]/],
  ['leaves out a field', /malformed/],
  ['throws a plain error', /other than a ToolError/],
])('a workspace backend that %s fails', async (fault, reason) => {
  expect(await failuresOf(workspaceContract(() => workspaceWith(fault)))).toMatch(reason);
});

test('where no URL starts with a variable, the fixture can name a run that fails', async () => {
  const failing = { collectionId: 'shop', environmentOverrides: { team: 'x' } };
  const failures = (fault) =>
    failuresOf(
      workspaceContract(async () => {
        const fixture = await workspaceWith(fault, 'API/ID?team={{team}}');
        return { ...fixture, failing };
      }),
    );
  expect((await failures()).trim()).toBe('');
  expect(await failures('ignores bail')).toMatch(/bail was ignored/);
});

test.each([
  ['takes a missing argument', /accepted .*"arguments":\{\}/],
  ['takes any type', /accepted .*"page"/],
  ['ignores its arguments', /argument q was ignored/],
  ['ignores the signal', /signal was ignored/],
  ['waits for an answer', /went on after it was cancelled/],
  ['lets a reader write', /read-only caller sent a write/],
  ['shows a secret', /call_api showed secrets\[0\]/],
  ['shows a variable', /list_vars showed secrets\[0\]/],
  ['lists a bad name', /a letter/],
])('an API backend that %s fails', async (fault, reason) => {
  expect(await failuresOf(apiContract(() => apisWith(fault)))).toMatch(reason);
});
