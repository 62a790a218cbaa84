import { describe, expect, test } from 'vitest';
import { apiContract, workspaceContract } from '../dist/testing.js';
import { memoryApis, memoryWorkspaces } from './support/backends';

const call = { name: 'get_user' };

describe('a sound workspace backend', () => {
  for (const { name, run } of workspaceContract(() => ({ workspaces: memoryWorkspaces() }))) test(name, run);
});

describe('a sound API backend', () => {
  for (const { name, run } of apiContract(() => ({ apis: memoryApis(), call }))) test(name, run);
});

const sound = memoryWorkspaces();
const workspaces = (faults, secrets) => workspaceContract(() => ({ workspaces: memoryWorkspaces(faults), secrets }));
const apis = (faults) => apiContract(() => ({ apis: memoryApis(faults), call }));

test.each([
  ['shows a secret', workspaces({}, ['pong']), /showed secrets\[0\]/],
  [
    'ignores the offset',
    workspaces({ listRequests: (input) => sound.listRequests({ ...input, offset: 0 }) }),
    /deep-equal/,
  ],
  ['leaves out a field', workspaces({ listWorkspaces: () => ({ workspaces: [{ id: 'a' }] }) }), /malformed/],
  ['throws a plain error', workspaces({ runCollection: () => JSON.parse('') }), /other than a ToolError/],
  [
    'ignores the signal',
    workspaces({ runRequest: (input) => sound.runRequest(input, new AbortController()) }),
    /signal was ignored/,
  ],
  [
    'lists a bad name',
    apis({ directTools: { list: () => [{ name: 'a b', method: 'GET', description: '', inputSchema: {} }], has() {} } }),
    /a letter/,
  ],
])('a backend that %s fails', async (_, contract, reason) => {
  const failures = await Promise.all(contract.map(({ run }) => run().catch((error) => error.message)));
  expect(failures.join('\n')).toMatch(reason);
});
