// Scripts in `postern run`, as a whole process: heavy tests beside newman, and many iterations beside k6.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startApi } from './support/api.mjs';
import { interleaved, NEWMAN, POSTERN, timeOf } from './support/measure.mjs';
import { postmanFolder } from './support/postman.mjs';
import { report } from './support/report.mjs';

const CHAI = `pm.test('items', () => {
  for (const item of pm.response.json().items) {
    pm.expect(item.id).to.be.a('number');
    pm.expect(item).to.have.property('name');
  }
});`;

const ITEM_SCHEMA = {
  type: 'object',
  required: ['id', 'name', 'email'],
  properties: {
    id: { type: 'integer', minimum: 0 },
    name: { type: 'string' },
    email: { type: 'string' },
    active: { type: 'boolean' },
    tags: { type: 'array', items: { type: 'string' } },
    address: { type: 'object', properties: { street: { type: 'string' }, city: { type: 'string' } } },
  },
};
const SCHEMA = { type: 'object', required: ['items'], properties: { items: { type: 'array', items: ITEM_SCHEMA } } };
const JSON_SCHEMA = `pm.test('schema', () => pm.response.to.have.jsonSchema(${JSON.stringify(SCHEMA)}));`;

const ITERATION = {
  prerequest: `pm.variables.set('n', pm.info.iteration);`,
  test: `pm.test('status', () => pm.response.to.have.status(200));
    pm.test('body', () => pm.expect(pm.response.json().id).to.equal(7));`,
};

/** The same work as `ITERATION`. The threshold makes a failed check fail the process. */
const k6Script = (url) => `
  import { check } from 'k6';
  import http from 'k6/http';
  export const options = { thresholds: { checks: ['rate==1'] } };
  export default function () {
    const response = http.get(\`${url}/items?n=\${__ITER}\`);
    check(response, { status: (r) => r.status === 200, body: (r) => r.json().id === 7 });
  }`;

const run =
  (program, iterations, cwd, ...flags) =>
  () =>
    timeOf(process.execPath, [program, 'run', 'bench.json', '-n', String(iterations), ...flags], { cwd });

async function besideNewman(url, { label, test, iterations, timesFaster }) {
  const cwd = postmanFolder([{ url: `${url}/large`, test }]);
  const { ours, theirs } = await interleaved(3, {
    ours: run(POSTERN, iterations, cwd),
    theirs: run(NEWMAN, iterations, cwd),
  });
  report(`run, ${iterations} responses of 180 kB, ${label}`, { ours, theirs, peer: 'newman', atMost: 1 / timesFaster });
}

async function besideK6(url, { label, lanes, atMost }) {
  if (spawnSync('k6', ['version']).error) return console.log(`| ${label} | skipped: k6 is not on PATH | | | |`);
  const cwd = postmanFolder([{ url: `${url}/items?n={{n}}`, ...ITERATION }]);
  writeFileSync(join(cwd, 'bench.js'), k6Script(url));
  // k6 opens a port for its own API unless the address is empty.
  const k6 = ['run', '--no-usage-report', '--quiet', '--address=', `--vus=${lanes}`, '--iterations=2000', 'bench.js'];
  const times = await interleaved(5, {
    ours: run(POSTERN, 2000, cwd, `--parallel=${lanes}`),
    theirs: () => timeOf('k6', k6, { cwd }),
  });
  report(label, { ...times, peer: 'k6', atMost });
}

export default async function () {
  const api = await startApi();
  const label = 'two Chai assertions on each of 1,000 items';
  await besideNewman(api.url, { label, test: CHAI, iterations: 30, timesFaster: 3 });
  await besideNewman(api.url, { label: '`jsonSchema`', test: JSON_SCHEMA, iterations: 100, timesFaster: 6 });
  await besideK6(api.url, {
    label: 'run, 2,000 iterations in turn, a pre-request script and two tests',
    lanes: 1,
    atMost: 2.5,
  });
  await besideK6(`${api.url}/after/20`, {
    label: 'run, 2,000 scripted iterations, 32 at a time, 20 ms a request',
    lanes: 32,
    atMost: 1.5,
  });
  api.stop();
}
