// Bruno collections: listing a large one, and running Bruno's own test collection beside @usebruno/cli.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brunoCli } from './support/bruno-cli.mjs';
import { folderWith } from './support/files.mjs';
import { connect } from './support/mcp.mjs';
import { fromRoot, interleaved, POSTERN, timed } from './support/measure.mjs';
import { report } from './support/report.mjs';

const SHARED = resolve(process.env.POSTERN_SHARED_DIR ?? fromRoot('../shared'));
const FILES = 2000;

function collectionOf(count) {
  const root = folderWith({ 'bruno.json': { version: '1', name: 'Bench', type: 'collection' } });
  for (let n = 0; n < count; n++) {
    const blocks = {
      meta: [`name: Request ${n}`, 'type: http', `seq: ${n + 1}`],
      post: [`url: {{baseUrl}}/items/${n}?page=1`, 'body: json', 'auth: inherit'],
      'params:query': ['page: 1'],
      headers: ['Accept: application/json', `X-Request: ${n}`],
      'body:json': ['{', `  "name": "Item ${n}",`, '  "tags": ["a", "b"]', '}'],
      assert: ['res.status: eq 200'],
      tests: ["test('has an id', () => {", `  expect(res.body.id).to.equal(${n});`, '});'],
    };
    const text = Object.entries(blocks).map(([name, lines]) => `${name} {\n  ${lines.join('\n  ')}\n}\n`);
    const folder = join(root, `Folder ${n % 40}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `Request ${n}.bru`), text.join('\n'));
  }
  return root;
}

async function spawnToList(folder) {
  let server;
  const time = await timed(async () => {
    server = await connect([folder]);
    await server.call('list_requests', {});
  });
  await server.close();
  return time;
}

async function listing() {
  const [large, small] = [collectionOf(FILES), collectionOf(1)];
  const inFreshProcess = (mode) => () =>
    Number(execFileSync(process.execPath, [fromRoot('bench/support/list-bru-files.mjs'), mode, large, small]));
  const { read, load, served, startUp } = await interleaved(11, {
    read: inFreshProcess('read'),
    load: inFreshProcess('load'),
    served: () => spawnToList(large),
    startUp: () => spawnToList(small),
  });
  const against = { theirs: read, peer: 'reading them', atMost: 3 };
  report('2,000 .bru files: spawn to list_requests, less that for one file', { ours: served - startUp, ...against });
  report('2,000 .bru files: loading them with the library', { ours: load, ...against });
}

/** Bruno writes to the collection, so each run gets a copy, which names the server's port. */
function testCollection(port) {
  const copy = folderWith();
  cpSync(join(SHARED, 'corpus/bruno/testbench'), copy, { recursive: true });
  for (const path of readdirSync(copy, { recursive: true }).filter((each) => each.endsWith('.bru'))) {
    writeFileSync(join(copy, path), readFileSync(join(copy, path), 'utf8').replaceAll(':18090', `:${port}`));
  }
  return copy;
}

/** The summary shows that the run was whole. The exit code does not: in developer mode, one request fails in Bruno. */
function timeToSummary(args, cwd, summary) {
  return timed(async () => {
    const stdout = await new Promise((done) => execFile(process.execPath, args, { cwd }, (_error, text) => done(text)));
    if (!summary.test(stdout)) throw new Error(`node ${args.join(' ')} did not pass:\n${stdout.slice(-1000)}`);
  });
}

async function besideBruno() {
  const bru = brunoCli();
  const server = spawn(process.execPath, [join(SHARED, 'tools/bruno-server.mjs'), '0']);
  try {
    const [port] = /\d+$/m.exec((await once(server.stdout, 'data')).toString());
    const run = (args, summary) => () => timeToSummary([...args, '--env', 'Prod'], testCollection(port), summary);
    const { ours, safe, developer } = await interleaved(3, {
      ours: run([POSTERN, 'run'], /Tests +385 passed/),
      safe: run([bru, 'run'], /149\/149/),
      developer: run([bru, 'run', '--sandbox', 'developer'], /149\/149/),
    });
    const measure = "Bruno's test collection, 139 requests";
    report(measure, { ours, theirs: safe, peer: '@usebruno/cli, default sandbox (safe)', atMost: 1 / 5 });
    report(measure, { ours, theirs: developer, peer: '@usebruno/cli --sandbox developer', atMost: 1 });
  } finally {
    server.kill();
  }
}

export default async function () {
  await listing();
  if (existsSync(join(SHARED, 'corpus/bruno'))) await besideBruno();
  else console.error(`Bruno's test collection is left out, because there is no corpus in ${SHARED}.`);
}
