// `postern run` as a whole process, beside newman and, if BRUNO_CLI names its bin/bru.js, Bruno.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startApi } from './support/api.mjs';
import { folderWith } from './support/files.mjs';
import { interleaved, NEWMAN, POSTERN, wholeProcess } from './support/measure.mjs';
import { mib, report } from './support/report.mjs';

const { BRUNO_CLI } = process.env;
const numbers = (count) => Array.from({ length: count }, (_, index) => index);

/** Each request has a pre-script that sets a variable, and a script with two tests that stores a value. */
function postmanFolder(url, count) {
  const item = numbers(count).map((n) => ({
    name: `Request ${n}`,
    request: { method: 'GET', url: `{{baseUrl}}/items/${n}?n={{n}}` },
    event: Object.entries({
      prerequest: [`pm.variables.set('n', ${n});`],
      test: [
        "pm.test('status', () => pm.response.to.have.status(200));",
        `pm.test('body', () => pm.expect(pm.response.json().url).to.equal('/items/${n}?n=${n}'));`,
        "pm.environment.set('last', pm.response.json().id);",
      ],
    }).map(([listen, exec]) => ({ listen, script: { exec } })),
  }));
  return folderWith({ 'bench.json': { info: { name: 'Bench' }, variable: [{ key: 'baseUrl', value: url }], item } });
}

function brunoFolder(url, count) {
  const folder = folderWith({ 'bruno.json': { version: '1', name: 'Bench', type: 'collection' } });
  for (const n of numbers(count)) {
    const blocks = {
      meta: [`name: Request ${n}`, 'type: http', `seq: ${n + 1}`],
      get: [`url: ${url}/items/${n}?n={{n}}`],
      'script:pre-request': [`bru.setVar('n', '${n}');`],
      tests: [
        "test('status', () => expect(res.getStatus()).to.equal(200));",
        `test('body', () => expect(res.getBody().url).to.equal('/items/${n}?n=${n}'));`,
        "bru.setVar('last', res.getBody().id);",
      ],
    };
    const text = Object.entries(blocks).map(([name, lines]) => `${name} {\n  ${lines.join('\n  ')}\n}\n`);
    writeFileSync(join(folder, `${n}.bru`), text.join('\n'));
  }
  return folder;
}

async function besidePeers(url, { label, count, rounds, timesFaster, memoryAtMost }) {
  const cwd = postmanFolder(url, count);
  const bruno = BRUNO_CLI && brunoFolder(url, count);
  const { postern, ...peers } = await interleaved(rounds, {
    postern: () => wholeProcess([POSTERN, 'run', 'bench.json'], { cwd }),
    newman: () => wholeProcess([NEWMAN, 'run', 'bench.json'], { cwd }),
    ...(bruno && { Bruno: () => wholeProcess([BRUNO_CLI, 'run'], { cwd: bruno }) }),
  });
  for (const [peer, { time, memory }] of Object.entries(peers)) {
    const target = (atMost) => peer === 'newman' && { atMost };
    report(`run, ${label}: time`, { ours: postern.time, theirs: time, peer, ...target(1 / timesFaster) });
    report(`run, ${label}: memory`, { ours: postern.memory, theirs: memory, peer, unit: mib, ...target(memoryAtMost) });
  }
}

async function atLength(url) {
  const cwd = postmanFolder(url, 1000);
  const run = (iterations) =>
    wholeProcess([POSTERN, 'run', 'bench.json', '-n', iterations, '-r', 'cli,junit'], { cwd });
  const [short, long] = [await run('10'), await run('100')];
  const peer = '10,000';
  report('run, 100,000 requests: time', { ours: long.time, theirs: short.time, peer, atMost: 10 });
  report('run, 100,000 requests: memory', { ours: long.memory, theirs: short.memory, peer, unit: mib, atMost: 1.5 });
}

export default async function () {
  const api = await startApi();
  await besidePeers(api.url, { label: 'one request', count: 1, rounds: 7, timesFaster: 2 });
  await besidePeers(api.url, { label: '1,000 requests', count: 1000, rounds: 3, timesFaster: 12, memoryAtMost: 1 });
  await atLength(api.url);
  api.stop();
}
