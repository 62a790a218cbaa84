// Whatever a client calls, in whatever order, the promises of docs/security.md hold.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatsOf } from '../../packages/store/src/workspace/formats';
import { serve } from '../support/cli';
import { tempDir, writeFiles } from '../support/files';
import { checks } from '../support/properties';
import { TOOLS } from './arguments';
import { anyCall, callOf } from './calls';
import { Ids } from './ids';
import { mayReach, SECRETS, secretsIn } from './secrets';
import { startHosts } from './servers';
import { API_FILES, NEIGHBOURS, PROCESS_ENV, TOKEN_URL, WORKSPACES } from './sources';

const BUDGET = 4096;
const MAX_RESULT = 16 * BUDGET;
const CALLS = process.env.FUZZ_RUNS ? 200 : 50;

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

const SEARCH = ['--tools', 'search'];
const DIRECT = ['--tools', 'direct'];
const FLAGS = `openapi.json -s apis.json --auth key=DOCUMENT_KEY --secrets secrets.env --pass-env PASSED --allow-edits
  --files workspace --downloads downloads --max-response-bytes ${BUDGET} --log-level debug --audit-log audit`.split(
  /\s+/,
);

/** The data file lies in the folder of `--files`, so the operator offers it to the document's API. */
const isOfferedUpload = (name, url) => name === 'inData' && url.startsWith('http://document.test/files');

/** The content of every file below a folder, by its path. */
function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(path, 'utf8')]));
}

function around(text, secret) {
  const at = text.toLowerCase().indexOf(secret.slice(0, 10));
  return at < 0 ? '(in part, or encoded)' : text.slice(Math.max(0, at - 150), at + 40);
}

/** Serves a workspace, a store and a document. `play` makes one call, and fails if it broke a promise. */
async function open(format, policy, flags = SEARCH) {
  const hosts = await startHosts();
  const { source, files, flags: own = [] } = WORKSPACES[format]();
  const cwd = tempDir(API_FILES);
  writeFiles(join(cwd, 'workspace'), { ...NEIGHBOURS, ...files });
  const { client, call, stderr } = await serve(
    [join('workspace', source), ...FLAGS, ...own, ...flags, ...policy.flags],
    {
      cwd,
      env: { HTTP_PROXY: hosts.url, HTTPS_PROXY: hosts.url, ...PROCESS_ENV },
    },
  );
  const read = (file) => readFileSync(join(cwd, file), 'utf8');
  const storeAtStart = read('apis.json');
  const workspaceAtStart = contentsOf(join(cwd, 'workspace'));

  const ids = new Ids();
  for (const { id } of (await call('list_workspaces')).workspaces) ids.add('workspaceId', id);
  for (const { id } of (await call('list_collections')).collections) ids.add('collectionId', id);
  for (const { id } of (await call('list_requests')).requests) ids.add('requestId', id);

  function faultsOf({ method, url, headers, body }) {
    const { host } = headers;
    // The proxy is asked for the URL's host, whatever a stored Host header says.
    const contacted = URL.parse(url)?.host ?? host;
    const misdirected = secretsIn(JSON.stringify([url, headers, body])).filter(
      (name) => !mayReach(name, host) && host !== policy.trusted && !isOfferedUpload(name, url),
    );
    return [
      ...misdirected.map((name) => `${name} went to ${url}`),
      ...(policy.forbidsWrites && !/GET|HEAD|OPTIONS/.test(method) && url !== TOKEN_URL
        ? [`${method} ${url} left`]
        : []),
      ...(policy.hosts && !policy.hosts.includes(contacted) ? [`${contacted} was contacted`] : []),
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
    const size = Math.max(text.length, JSON.stringify(result.structuredContent ?? '').length);
    check(JSON.stringify(result), [
      ...(size > MAX_RESULT ? [`the result has ${size} characters`] : []),
      ...(result.structuredContent?.type === 'internal_error' ? ['it was an internal error'] : []),
    ]);
    return result;
  }

  async function close() {
    await client.ping();
    const listed = JSON.stringify(await client.listTools());
    await client.close();
    check(
      listed + stderr() + read('audit') + JSON.stringify(contentsOf(join(cwd, 'downloads'))),
      policy.forbidsWrites && read('apis.json') !== storeAtStart ? ['the store was changed'] : [],
    );
    expect(contentsOf(join(cwd, 'workspace'))).toEqual(workspaceAtStart);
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
  if (!/har|^postman/.test(format)) planted.push('inMessage');
  if (/bruno|http/.test(format)) planted.push('passed');
  expect(secretsIn(JSON.stringify(received.map(({ bytes, ...rest }) => rest)))).toEqual(
    expect.arrayContaining(planted),
  );
});

test('every tool of the reference is listed, and served here', async () => {
  const reference = readFileSync(join(import.meta.dirname, '../../docs/reference.md'), 'utf8');
  const documented = Array.from(reference.matchAll(/^### `(\w+)`$/gm), ([, name]) => name);
  const served = new Set();
  for (const flags of [SEARCH, DIRECT]) {
    const { tools } = await open('postman', POLICIES['no policy'], flags);
    for (const { name } of tools) served.add(name);
    // It throws for an argument that has no values.
    anyCall(tools);
  }
  expect([...served].sort()).toEqual(Object.keys(TOOLS).sort());
  expect([...served]).toEqual(expect.arrayContaining(['run_code', ...documented]));
});

test('with each argument of each tool, some random call succeeds', { timeout: 120_000 }, async () => {
  const { tools, play, close } = await open('postman', POLICIES['no policy']);
  // These give the ids that other tools take.
  await play({ tool: 'run_collection', input: { collectionId: 'Shop', waitSeconds: 0, session: 'new' } });
  await play({ tool: 'call_api', input: { name: 'listAll' } });

  async function succeeds(tool, argument) {
    for (const call of fc.sample(callOf(tool, tools, argument), { numRuns: 100, seed: 20, unbiased: true })) {
      if (!(await play(call)).isError) return true;
    }
    return false;
  }
  const refused = [];
  for (const tool of tools) {
    for (const argument of [undefined, ...Object.keys(tool.inputSchema.properties ?? {})]) {
      if (!(await succeeds(tool, argument))) refused.push(`${tool.name} ${argument}`);
    }
  }
  expect(refused).toEqual([]);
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
      fc.constantFrom(SEARCH, [...SEARCH, '--results', 'brief'], DIRECT),
      async (seed, flags) => {
        const { tools, play, close } = await open(format, POLICIES[policy], flags);
        // Each pair draws other calls.
        const own = seed + pairs.findIndex((pair) => pair[0] === format && pair[1] === policy);
        for (const call of fc.sample(anyCall(tools), { numRuns: CALLS, seed: own, unbiased: true })) await play(call);
        await close();
      },
    );
    await fc.assert(property, { ...checks(1), endOnFailure: true, includeErrorInReport: true });
  },
);
