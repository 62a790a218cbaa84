import type { Outcome } from '../reporter';
import type { NewmanExecution } from './execution';

const count = (total = 0) => ({ total, pending: 0, failed: 0 });

/** The mean, extremes and standard deviation of a series, which is not kept. */
class Series {
  #count = 0;
  #mean = 0;
  #squares = 0;
  #min = 0;
  #max = 0;

  add(value: number): void {
    const gap = value - this.#mean;
    this.#min = this.#count++ === 0 ? value : Math.min(this.#min, value);
    this.#max = Math.max(this.#max, value);
    this.#mean += gap / this.#count;
    this.#squares += gap * (value - this.#mean);
  }

  fields(name: string): Record<string, number> {
    return {
      [`${name}Average`]: this.#mean,
      [`${name}Min`]: this.#min,
      [`${name}Max`]: this.#max,
      [`${name}Sd`]: Math.sqrt(this.#squares / (this.#count || 1)),
    };
  }
}

/** `run.stats`, `run.timings` and `run.transfers`, counted as newman counts them. */
export class Stats {
  readonly #started = Date.now();
  readonly #response = new Series();
  readonly #firstByte = new Series();
  readonly #counts = {
    items: count(),
    scripts: count(),
    prerequests: count(),
    requests: count(),
    tests: count(),
    assertions: count(),
    testScripts: count(),
    prerequestScripts: count(),
  };
  #bytes = 0;

  add({ entry, received, scripts, scriptRequests }: Outcome, execution: NewmanExecution): void {
    const counts = this.#counts;
    const tally = (name: keyof typeof counts, total: number, failed = 0) => {
      counts[name].total += total;
      counts[name].failed += failed;
    };
    const { request, prerequestScript = [], testScript = [] } = execution;
    tally('items', 1);
    tally('prerequests', 1);
    tally('prerequestScripts', scripts.prerequest, prerequestScript.length);
    tally('testScripts', scripts.test, testScript.length);
    tally('scripts', scripts.prerequest + scripts.test, prerequestScript.length + testScript.length);
    tally('assertions', entry.tests.length, entry.tests.filter(({ passed }) => !passed).length);
    tally('requests', scriptRequests.total, scriptRequests.failed);
    if (!request) return;
    // A request counts as failed only if it got no response.
    tally('requests', 1, received ? 0 : 1);
    tally('tests', 1);
    if (!received) return;
    this.#response.add(entry.durationMs);
    this.#firstByte.add(Math.max(0, entry.durationMs - received.readMs));
    this.#bytes += received.bytes;
  }

  summary(iterations: number) {
    return {
      counts: { iterations: count(iterations), ...this.#counts },
      timings: {
        ...this.#response.fields('response'),
        ...new Series().fields('dns'),
        ...this.#firstByte.fields('firstByte'),
        started: this.#started,
        completed: Date.now(),
      },
      transfers: { responseTotal: this.#bytes },
    };
  }
}
