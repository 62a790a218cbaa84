import type { FailureGroup } from '@postern/protocol';
import { cutBytes, failuresFirst, fitMessages, USUAL_CAPS } from '@postern/protocol/results';
import type { Execution, Failure, TestResult } from '@postern/runner/model';
import type { Call } from '../call/call';
import { identifier, type Safe, words } from '../show/shown';
import type { HeldExecution } from './body';
import { testEntry } from './outcome';

const MAX_HELD_BYTES = 128 * 1024 * 1024;
/** About what a message takes in memory, beside its text. */
const MESSAGE_BYTES = 100;
const MAX_GROUPS = 50;
const PLACES_PER_GROUP = 5;
const MAX_EXAMPLES = 5;

interface Group {
  count: number;
  /** Left out for the group that takes all the kinds beyond the limit. */
  cause?: TestResult | Failure;
  places: FailureGroup['requests'];
}

/**
 * Holds what a result will need of a run of any length. Redaction waits for the end, because a later request can
 * show that something in an earlier one is a secret.
 */
export class Collector {
  count = 0;
  /** One execution for each of the first few kinds of failure. */
  readonly examples: HeldExecution[] = [];
  readonly #held: HeldExecution[] = [];
  readonly #groups = new Map<string, Group>();
  readonly #tally = { passed: 0, failed: 0, bytes: 0 };

  constructor(private readonly call: Call) {}

  async add(execution: Execution): Promise<void> {
    this.count++;
    const kinds = this.#groups.size;
    if (!execution.passed) this.#group(execution);
    const isEntry = this.#tally[execution.passed ? 'passed' : 'failed']++ < USUAL_CAPS.entries;
    const isExample = this.#groups.size > kinds && this.examples.length < MAX_EXAMPLES;
    if (!isEntry && !isExample) return;
    const held = await this.#withinMemoryLimit(execution);
    if (isEntry) this.#held.push(held);
    if (isExample) this.examples.push(held);
  }

  /** The executions to show in full, in run order. */
  get entries(): HeldExecution[] {
    return failuresFirst(this.#held, USUAL_CAPS.entries, ({ passed }) => passed);
  }

  failures(): Safe<FailureGroup>[] {
    const { show } = this.call;
    return [...this.#groups.values()].map(({ count, cause, places }) => ({
      count,
      ...this.#describe(cause),
      requests: places.map((place) => ({ ...show.labels(place), requestId: identifier(place.requestId) })),
    }));
  }

  /** Past the limit, a large body is redacted now and only its start is held. */
  async #withinMemoryLimit(execution: Execution): Promise<HeldExecution> {
    const { response, stream } = execution;
    const { budget, show } = this.call;
    const bytes = response?.body.length ?? 0;
    const cost = bytes + (stream?.messages.length ?? 0) * MESSAGE_BYTES;
    this.#tally.bytes += cost;
    if (!response || cost <= budget || this.count === 1 || this.#tally.bytes <= MAX_HELD_BYTES) return execution;
    // Copied, because a slice of a string keeps the whole of it alive.
    const text = structuredClone(cutBytes(await show.response(response), budget));
    const { messages } = fitMessages(await show.messages(stream?.messages ?? [], budget), budget);
    return {
      ...execution,
      response: { ...response, body: new Uint8Array(), bodyText: '', text: () => '' },
      stream: stream && { ...stream, messages: structuredClone(messages) },
      excerpt: { text, bytes, messages: stream?.messages.length },
    };
  }

  #describe(cause: Group['cause']): Safe<Pick<FailureGroup, 'test' | 'message'>> {
    if (!cause) return { message: words`Failures of other kinds than the first ${MAX_GROUPS}.` };
    if ('code' in cause) return { message: this.call.show.failure(cause) };
    const { name, message } = testEntry(cause, this.call.show);
    return { test: name, message };
  }

  #group({ requestId, path, iteration, error, tests, response, skipped }: Execution): void {
    const status = String(response?.status ?? (skipped ? 'Skipped' : 'Error'));
    const note = (key: string, cause: Group['cause']) => {
      const fits = this.#groups.has(key) || this.#groups.size < MAX_GROUPS;
      const slot = fits ? key : '';
      const group = this.#groups.get(slot) ?? { count: 0, cause: fits ? cause : undefined, places: [] };
      this.#groups.set(slot, group);
      if (group.count++ < PLACES_PER_GROUP) group.places.push({ requestId, path, iteration, status });
    };

    for (const test of tests.filter(({ passed }) => !passed)) {
      // A measurement, such as a response time, differs each time without being another failure.
      const kind = test.message?.replace(/expected [\d.]+ to be (?=below|above|at )/, '');
      note(JSON.stringify([test.name, kind]), test);
    }
    if (error) note(JSON.stringify(error.message), error);
  }
}
