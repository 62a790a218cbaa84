// The script sandbox through the runner library: what a fresh context costs, and whether memory stays level.
import { createRunner } from '../packages/runner/dist/index.js';
import { startApi } from './support/api.mjs';
import { timed } from './support/measure.mjs';
import { mib, report } from './support/report.mjs';

const scripts = {
  prerequest: ["pm.variables.set('n', Date.now());"],
  test: [
    `pm.test('status', () => pm.response.to.have.status(200));
    pm.test('body', () => pm.expect(pm.response.json().id).to.equal(7));
    pm.environment.set('url', pm.response.json().url);`,
  ],
};

export default async function () {
  const api = await startApi();
  const runner = createRunner();
  const collection = {
    id: 'c',
    name: 'Bench',
    items: [{ id: 'r', name: 'Request', url: `${api.url}/{{n}}`, scripts }],
  };

  async function run(runs, iterations) {
    for (let done = 0; done < runs; done++) {
      for await (const { summary } of runner.run({ collection, iterations })) {
        if (summary && summary.passedTests !== 2 * iterations) throw new Error(JSON.stringify(summary));
      }
    }
  }
  // The main thread's heap is left out: V8 enlarges it in any busy process, with or without scripts.
  async function memoryAfter(runs, iterations) {
    await run(runs, iterations);
    const { rss, heapTotal } = process.memoryUsage();
    return rss - heapTotal;
  }

  const few = await memoryAfter(500, 1);
  const many = await memoryAfter(4500, 1);
  report('Memory outside the main heap, after 5,000 scripted runs', {
    ours: many,
    theirs: few,
    peer: 'after 500',
    unit: mib,
    atMost: 1.2,
  });

  const short = await memoryAfter(1, 5000);
  const long = await memoryAfter(1, 50_000);
  report('The same after 100,000 scripts in one run', {
    ours: long,
    theirs: short,
    peer: '10,000',
    unit: mib,
    atMost: 1.2,
  });

  report('A scripted request in a fresh context', {
    ours: (await timed(() => run(1000, 1))) / 1000,
    theirs: (await timed(() => run(1, 1000))) / 1000,
    peer: 'in an open one',
  });

  await runner.close();
  api.stop();
}
