// Bruno collections: listing a large one, and running Bruno's own test collection beside @usebruno/cli.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brunoCli } from './support/bruno-cli.mjs';
import { folderWith } from './support/files.mjs';
import { connect } from './support/mcp.mjs';
import { fromRoot, interleaved, POSTERN, timed, wholeProcess } from './support/measure.mjs';
import { report } from './support/report.mjs';

const SHARED = resolve(process.env.POSTERN_SHARED_DIR ?? fromRoot('../shared'));
const FILES = 2000;

function largeCollection() {
  const root = folderWith({ 'bruno.json': { version: '1', name: 'Bench', type: 'collection' } });
  for (let n = 0; n < FILES; n++) {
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

async function listing() {
  const folder = largeCollection();
  const inFreshProcess = (mode) => () =>
    Number(execFileSync(process.execPath, [fromRoot('bench/support/list-bru-files.mjs'), mode, folder]));
  const { read, list, served } = await interleaved(7, {
    read: inFreshProcess('read'),
    list: inFreshProcess('list'),
    async served() {
      const server = await connect([folder]);
      const time = await timed(() => server.call('list_requests', {}));
      await server.close();
      return time;
    },
  });
  const peer = 'reading them';
  report('Bruno, listing 2,000 .bru files', { ours: list, theirs: read, peer, atMost: 3 });
  report('Bruno, 2,000 .bru files: the first list_requests', { ours: served, theirs: read, peer });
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

async function besideBruno() {
  const bru = brunoCli();
  const server = spawn(process.execPath, [join(SHARED, 'tools/bruno-server.mjs'), '0']);
  try {
    const [port] = /\d+$/m.exec((await once(server.stdout, 'data')).toString());
    const run = (args) => async () =>
      (await wholeProcess([...args, '--env', 'Prod'], { cwd: testCollection(port) })).time;
    const { ours, safe, developer } = await interleaved(3, {
      ours: run([POSTERN, 'run', '.']),
      safe: run([bru, 'run']),
      developer: run([bru, 'run', '--sandbox', 'developer']),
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
