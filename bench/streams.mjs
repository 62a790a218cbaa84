// Reading an event stream, beside the bare parser on the same stream. Both keep every event.
import { once } from 'node:events';
import { get } from 'node:http';
import { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createRunner } from '../packages/runner/dist/index.js';
import { startEventStream } from './support/event-stream.mjs';
import { fromRoot, interleaved, timed } from './support/measure.mjs';
import { mib, report } from './support/report.mjs';

const { createParser } = createRequire(fromRoot('packages/runner/package.json'))('eventsource-parser');
const EVENTS = 100_000;

function checkCount({ length }) {
  if (length !== EVENTS) throw new Error(`${length} of ${EVENTS} events were read`);
}

async function bare(url) {
  const events = [];
  const { feed } = createParser({ onEvent: (event) => events.push(event) });
  const [response] = await once(get(url), 'response');
  await once(response.setEncoding('utf8').on('data', feed), 'end');
  checkCount(events);
}

export default async function () {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const { url, stop } = await startEventStream(EVENTS);
  const runner = createRunner();
  async function read() {
    const { stream } = await runner.send(
      { method: 'GET', url, headers: [] },
      { stream: { maxEvents: 2 * EVENTS, seconds: 60 } },
    );
    checkCount(stream.messages);
  }
  async function memoryAfter(streams) {
    for (let n = 0; n < streams; n++) await read();
    collect();
    return process.memoryUsage.rss();
  }

  const time = await interleaved(15, { bare: () => timed(() => bare(url)), ours: () => timed(read) });
  report('Reading 100,000 events', {
    ours: time.ours,
    theirs: time.bare,
    peer: '`eventsource-parser` alone',
    atMost: 2,
  });
  const [early, late] = [await memoryAfter(5), await memoryAfter(45)];
  report('Memory after 50 such streams', { ours: late, theirs: early, peer: 'after 5', unit: mib, atMost: 1.2 });
  await runner.close();
  stop();
}
