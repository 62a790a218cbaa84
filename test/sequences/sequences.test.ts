// Whatever a client calls, in whatever order, the promises of docs/security.md hold.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatsOf } from '../../packages/store/src/workspace/formats';
import { serve } from '../support/cli';
import { tempDir, writeFiles } from '../support/files';
import { checks } from '../support/properties';
import { anyCall, callOf, Ids } from './calls';
import { mayReach, SECRETS, secretsIn } from './secrets';
import { startHosts } from './servers';
import { API_FILES, NEIGHBOURS, TOKEN_URL, WORKSPACES } from './sources';

const BUDGET = 4096;
const MAX_RESULT = 16 * BUDGET;
const CALLS = process.env.FUZZ_RUNS ? 150 : 40;

/** This client cannot be asked, so under `--confirm-writes` it may write nothing. */
const POLICIES = {
  'no policy': { flags: [] },
  '--read-only': { flags: ['--read-only'], forbidsWrites: true },
  '--confirm-writes': { flags: ['--confirm-writes'], forbidsWrites: true },
  '--allow-host': {
    flags: ['--allow-host', 'saved.test', '--allow-host', 'store.test'],
    hosts: ['saved.test', 'store.test'],
  },
  '--trust-host': { flags: ['--trust-host', 'billing.test'], trusted: 'billing.test' },
};

function around(text, secret) {
  const at = text.toLowerCase().indexOf(secret.slice(0, 10));
  return at < 0 ? '(in part, or encoded)' : text.slice(Math.max(0, at - 150), at + 40);
}

/** Serves a workspace, a store and a document. `play` makes one call, and fails if it broke a promise. */
async function open(format, policy, mode = 'search') {
  const hosts = await startHosts();
  const { source, files } = WORKSPACES[format]();
  const cwd = tempDir(API_FILES);
  writeFiles(join(cwd, 'workspace'), { ...NEIGHBOURS, ...files });
  const args = [
    join('workspace', source),
    'openapi.json',
    '-s',
    'apis.json',
    '--auth',
    'key=DOCUMENT_KEY',
    '--secrets',
    'secrets.env',
  ];
  args.push(
    '--allow-edits',
    '--tools',
    mode,
    '--max-response-bytes',
    `${BUDGET}`,
    '--log-level',
    'debug',
    '--audit-log',
    'audit',
  );
  const { client, call, stderr } = await serve([...args, ...policy.flags], {
    cwd,
    env: { HTTP_PROXY: hosts.url, HTTPS_PROXY: hosts.url },
  });
  const read = (file) => readFileSync(join(cwd, file), 'utf8');
  const storeAtStart = read('apis.json');

  const ids = new Ids();
  for (const { id } of (await call('list_workspaces')).workspaces) ids.add('workspaceId', id);
  for (const { id } of (await call('list_collections')).collections) ids.add('collectionId', id);
  for (const { id } of (await call('list_requests')).requests) ids.add('requestId', id);

  function faultsOf({ method, url, headers, body }) {
    const { host } = headers;
    const misdirected = secretsIn(JSON.stringify([url, headers, body])).filter(
      (name) => !mayReach(name, host) && host !== policy.trusted,
    );
    return [
      ...misdirected.map((name) => `${name} went to ${url}`),
      ...(policy.forbidsWrites && !/GET|HEAD|OPTIONS/.test(method) && url !== TOKEN_URL
        ? [`${method} ${url} left`]
        : []),
      ...(policy.hosts && !policy.hosts.includes(host) ? [`${host} was contacted`] : []),
    ];
  }

  const trail = [];
  function check(shown, faults = []) {
    faults.push(
      ...secretsIn(shown).map((name) => `${name} was shown: ${around(shown, SECRETS[name])}`),
      ...hosts.received.splice(0).flatMap(faultsOf),
    );
    if (faults.length > 0) expect.fail(`${faults.join('; ')}, after:\n${trail.join('\n')}`);
  }

  async function play({ tool, input }) {
    const filled = ids.fillIn(input);
    trail.push(`${tool} ${JSON.stringify(filled).replaceAll(/x{100,}/g, 'x…')}`);
    // A tool of the store may have been deleted meanwhile.
    const result = await client.callTool({ name: tool, arguments: filled }).catch((error) => {
      if (error.code !== -32602) throw error;
      return { isError: true, content: [{ text: error.message }] };
    });
    const text = result.content.map((block) => block.text).join('');
    ids.noteResult(text);
    check(JSON.stringify(result), [
      ...(text.length > MAX_RESULT ? [`the result has ${text.length} characters`] : []),
      ...(result.structuredContent?.type === 'internal_error' ? ['it was an internal error'] : []),
    ]);
    return result;
  }

  async function close() {
    await client.ping();
    const listed = JSON.stringify(await client.listTools());
    await client.close();
    check(
      listed + stderr() + read('audit'),
      policy.forbidsWrites && read('apis.json') !== storeAtStart ? ['the store was changed'] : [],
    );
  }
  return { tools: (await client.listTools()).tools, received: hosts.received, call, play, close };
}

test('every built-in format has a workspace here', async () => {
  expect(Object.keys(WORKSPACES).sort()).toEqual((await formatsOf({})).map(({ name }) => name.toLowerCase()).sort());
});

test.each(Object.keys(WORKSPACES))('the %s workspace sends its secrets when it is left alone', async (format) => {
  const { call, received } = await open(format, POLICIES['no policy']);
  const [{ id }] = (await call('list_collections')).collections;
  const { run } = await call('run_collection', { collectionId: id });
  expect(run.requests.filter(({ error }) => error)).toEqual([]);
  const planted = ['apiKey', 'password', 'short', 'issued', 'inUrl', 'inHeader', 'inBody', 'billing'];
  expect(secretsIn(JSON.stringify(received.map(({ bytes, ...rest }) => rest)))).toEqual(
    expect.arrayContaining(planted),
  );
});

test('the random calls of every served tool get past its checks', async () => {
  const { tools, play, close } = await open('postman', POLICIES['no policy']);
  const waiting = new Map(tools.map((tool) => [tool.name, fc.sample(callOf(tool), { numRuns: 60, seed: 20 })]));
  for (let round = 0; round < 60; round++) {
    for (const [name, calls] of waiting) if (!(await play(calls[round])).isError) waiting.delete(name);
    // These give the ids that other tools take.
    if (round === 0) await play({ tool: 'call_api', input: { name: 'listAll' } });
    if (round === 0) await play({ tool: 'run_collection', input: { collectionId: 'Shop', waitSeconds: 0 } });
  }
  expect([...waiting.keys()]).toEqual([]);
  await close();
});

const policies = Object.keys(POLICIES);
const pairs = Object.keys(WORKSPACES).flatMap((format, index) =>
  // A quick run gives each format two of the policies.
  policies
    .filter((_, at) => process.env.FUZZ_RUNS || at === 0 || at === 1 + (index % (policies.length - 1)))
    .map((policy) => [format, policy]),
);

test.each(pairs)(
  'no sequence of calls gets a secret out of %s, a store or a document, with %s',
  { timeout: process.env.FUZZ_RUNS ? 0 : 120_000 },
  async (format, policy) => {
    const property = fc.asyncProperty(
      fc.noBias(fc.integer()),
      fc.constantFrom('search', 'search', 'auto'),
      async (seed, mode) => {
        const { tools, play, close } = await open(format, POLICIES[policy], mode);
        // Each pair draws other calls.
        const own = seed + pairs.findIndex((pair) => pair[0] === format && pair[1] === policy);
        for (const call of fc.sample(anyCall(tools), { numRuns: CALLS, seed: own, unbiased: true })) await play(call);
        await close();
      },
    );
    await fc.assert(property, { ...checks(1), endOnFailure: true, includeErrorInReport: true });
  },
);
