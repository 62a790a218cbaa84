import type { FailureGroup } from '@postern/protocol';
import type { Execution, Failure, TestResult } from '@postern/runner/model';
import type { Redactor } from '@postern/runner/redact';
import { shownBody } from './body';
import { cutBytes, cutText, failuresFirst } from './cut';
import { errorText, statusOf, TOOL_CAPS, testEntry } from './requests';
import type { Attempt } from './responses';

const MAX_ENTRIES = 100;
const MAX_HELD_BYTES = 128 * 1024 * 1024;
const MAX_GROUPS = 50;
const PLACES_PER_GROUP = 5;
const MAX_EXAMPLES = 5;

type Held = Execution & Attempt;

interface Group {
  count: number;
  /** Left out for the group that takes all the kinds beyond the limit. */
  cause?: TestResult | Failure;
  places: FailureGroup['requests'];
  example: Execution;
}

/**
 * Holds what a result will need of a run of any length. Redaction waits for the end, because a later request can
 * show that something in an earlier one is a secret.
 */
export class Collector {
  count = 0;
  readonly #held: Held[] = [];
  readonly #groups = new Map<string, Group>();
  readonly #tally = { passed: 0, failed: 0, bytes: 0 };

  constructor(
    private readonly redactor: Redactor,
    private readonly budget: number,
  ) {}

  add(execution: Execution): void {
    this.count++;
    const isHeld = this.#tally[execution.passed ? 'passed' : 'failed']++ < MAX_ENTRIES;
    const held = isHeld ? this.#affordable(execution) : { ...execution, response: undefined, sent: undefined };
    if (isHeld) this.#held.push(held);
    if (!execution.passed) this.#group(execution, held);
  }

  /** The executions to show in full, in run order. */
  entries(): Held[] {
    return failuresFirst(this.#held, MAX_ENTRIES);
  }

  /** One execution for each of the first few kinds of failure. */
  examples(): Held[] {
    const firsts = new Set([...this.#groups.values()].map(({ example }) => example));
    return this.#held.filter((held) => firsts.has(held)).slice(0, MAX_EXAMPLES);
  }

  failures(): FailureGroup[] {
    return [...this.#groups.values()].map(({ count, cause, places }) => ({
      count,
      ...this.#describe(cause),
      requests: places.map((place) => ({ ...place, path: cutText(this.redactor.label(place.path), TOOL_CAPS.text) })),
    }));
  }

  /** Past the limit, a large body is redacted now and only its start is held. */
  #affordable(execution: Execution): Held {
    const { response } = execution;
    const bytes = response?.body.length ?? 0;
    this.#tally.bytes += bytes;
    if (!response || bytes <= this.budget || this.count === 1 || this.#tally.bytes <= MAX_HELD_BYTES) return execution;
    const text = Buffer.from(cutBytes(shownBody(response, this.redactor), this.budget)).toString();
    return {
      ...execution,
      response: { ...response, body: new Uint8Array(), text: () => '' },
      excerpt: { text, bytes },
    };
  }

  #describe(cause: Group['cause']): Pick<FailureGroup, 'test' | 'message'> {
    if (!cause) return { message: `Failures of other kinds than the first ${MAX_GROUPS}.` };
    if ('code' in cause) return { message: cutText(errorText(cause, this.redactor), TOOL_CAPS.text) };
    const { name, message } = testEntry(cause, this.redactor, TOOL_CAPS);
    return { test: name, message };
  }

  #group(execution: Execution, example: Execution): void {
    const { requestId, path, iteration, error, tests } = execution;
    const note = (key: string, cause: Group['cause']) => {
      const fits = this.#groups.has(key) || this.#groups.size < MAX_GROUPS;
      const slot = fits ? key : '';
      const group = this.#groups.get(slot) ?? { count: 0, cause: fits ? cause : undefined, places: [], example };
      this.#groups.set(slot, group);
      if (group.count++ < PLACES_PER_GROUP)
        group.places.push({ requestId, path, iteration, status: statusOf(execution) });
    };

    for (const test of tests.filter(({ passed }) => !passed)) {
      // A measurement, such as a response time, differs each time without being another failure.
      const kind = test.message?.replace(/expected [\d.]+ to be (?=below|above|at )/, '');
      note(JSON.stringify([test.name, kind]), test);
    }
    if (error) note(JSON.stringify(error.message), error);
  }
}
