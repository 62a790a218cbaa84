// `postern run` as a whole process, beside newman and Bruno.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startApi } from './support/api.mjs';
import { brunoCli } from './support/bruno-cli.mjs';
import { folderWith } from './support/files.mjs';
import { interleaved, NEWMAN, POSTERN, timeOf, wholeProcess } from './support/measure.mjs';
import { postmanFolder } from './support/postman.mjs';
import { mib, report } from './support/report.mjs';

const numbers = (count) => Array.from({ length: count }, (_, index) => index);
const pathOf = (url, n) => `${url}/items/${n}?n=${n}`.slice(new URL(url).origin.length);

/** Each request has a pre-script that sets a variable, and a script with two tests that stores a value. */
function scriptedFolder(url, count) {
  const requests = numbers(count).map((n) => ({
    url: `{{baseUrl}}/items/${n}?n={{n}}`,
    prerequest: `pm.variables.set('n', ${n});`,
    test: `pm.test('status', () => pm.response.to.have.status(200));
pm.test('body', () => pm.expect(pm.response.json().url).to.equal('${pathOf(url, n)}'));
pm.environment.set('last', pm.response.json().id);`,
  }));
  return postmanFolder(requests, { baseUrl: url });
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
        `test('body', () => expect(res.getBody().url).to.equal('${pathOf(url, n)}'));`,
        "bru.setVar('last', res.getBody().id);",
      ],
    };
    const text = Object.entries(blocks).map(([name, lines]) => `${name} {\n  ${lines.join('\n  ')}\n}\n`);
    writeFileSync(join(folder, `${n}.bru`), text.join('\n'));
  }
  return folder;
}

async function besideNewman(url, { label, count, rounds, timesFaster, memoryAtMost }) {
  const cwd = scriptedFolder(url, count);
  const { ours, theirs } = await interleaved(rounds, {
    ours: () => wholeProcess([POSTERN, 'run', 'bench.json'], { cwd }),
    theirs: () => wholeProcess([NEWMAN, 'run', 'bench.json'], { cwd }),
  });
  const peer = 'newman';
  report(`run, ${label}`, { ours: ours.time, theirs: theirs.time, peer, atMost: timesFaster && 1 / timesFaster });
  if (!memoryAtMost) return;
  report('its peak memory', { ours: ours.memory, theirs: theirs.memory, peer, unit: mib, atMost: memoryAtMost });
}

/** All three run the same files, and few of them, because Bruno's default sandbox is slow to start for each script. */
async function besideBruno(url) {
  const [bru, cwd] = [brunoCli(), brunoFolder(url, 50)];
  const run =
    (...args) =>
    () =>
      timeOf(process.execPath, args, { cwd });
  const { ours, safe, developer } = await interleaved(3, {
    ours: run(POSTERN, 'run'),
    safe: run(bru, 'run', '--sandbox', 'safe'),
    developer: run(bru, 'run', '--sandbox', 'developer'),
  });
  const measure = 'run, 50 scripted requests in .bru files';
  report(measure, { ours, theirs: safe, peer: '@usebruno/cli, default sandbox (safe)' });
  report(measure, { ours, theirs: developer, peer: '@usebruno/cli --sandbox developer' });
}

async function atLength(url) {
  const cwd = scriptedFolder(url, 1000);
  const memoryOf = async (iterations) =>
    (await wholeProcess([POSTERN, 'run', 'bench.json', '-n', iterations, '-r', 'cli,junit'], { cwd })).memory;
  const [theirs, ours] = [await memoryOf('10'), await memoryOf('100')];
  report('run, peak memory of 100,000 requests', { ours, theirs, peer: 'of 10,000', unit: mib, atMost: 1.5 });
}

export default async function () {
  const { url, stop } = await startApi();
  await besideNewman(url, { label: 'one scripted request', count: 1, rounds: 7, timesFaster: 2 });
  await besideNewman(url, {
    label: '1,000 scripted requests',
    count: 1000,
    rounds: 3,
    timesFaster: 12,
    memoryAtMost: 1,
  });
  await besideNewman(`${url}/after/50`, { label: '100 scripted requests in turn, 50 ms each', count: 100, rounds: 3 });
  await besideBruno(url);
  await atLength(url);
  stop();
}
