import type { Transfer } from '../http/transfer';
import type { Stream, StreamBounds, StreamEnd, StreamMessage, StreamProgress } from '../model/stream';
import type { Redactor } from '../redact/redactor';

const DEFAULT_MAX_EVENTS = 100;
const DEFAULT_SECONDS = 5;
/** Many small messages take far more memory than their bytes. */
const MAX_MESSAGES = 250_000;
const PROGRESS_MS = 500;

export interface Listening {
  transfer: Transfer;
  redactor: Redactor;
  /** Without them, the stream is read to its end or the request's time-out. */
  bounds?: StreamBounds;
  onStreamProgress?: StreamProgress;
}

/** The messages of a stream that has opened. It knows when a bound is reached. */
export class Transcript {
  readonly messages: StreamMessage[] = [];
  readonly warnings: string[] = [];
  received = 0;
  /** The bound or limit that was reached. From then on, nothing is kept. */
  reached: StreamEnd | undefined;
  #size = 0;
  readonly #maxEvents: number;
  readonly #progress: NodeJS.Timeout | undefined;

  constructor(
    private readonly kind: Stream['kind'],
    private readonly maxSize: number,
    private readonly listening: Listening,
  ) {
    const { bounds, transfer, onStreamProgress } = listening;
    this.#maxEvents = bounds ? (bounds.maxEvents ?? DEFAULT_MAX_EVENTS) : Number.POSITIVE_INFINITY;
    if (bounds) transfer.stopAfter((bounds.seconds ?? DEFAULT_SECONDS) * 1000);
    if (!onStreamProgress) return;
    const report = () => {
      try {
        onStreamProgress(this.received);
      } catch {
        // It runs on a timer, where an error would end the process.
      }
    };
    report();
    this.#progress = setInterval(report, PROGRESS_MS);
  }

  add(message: StreamMessage): void {
    if (this.reached) return;
    // An id counts each time, because every later message repeats it.
    this.#size += (message.bytes ?? message.data.length) + (message.id?.length ?? 0);
    if (this.#size > this.maxSize) this.#stopAtLimit(`${this.maxSize} bytes`, 'Raise ‹maxDownloadBytes› for more.');
    else if (this.messages.length >= MAX_MESSAGES) this.#stopAtLimit(`${MAX_MESSAGES} messages`, 'Ask for a part.');
    else this.messages.push(message);
    if (this.reached || message.direction === 'out') return;
    this.received++;
    if (this.#isAwaited(message)) this.reached = 'until';
    else if (this.received >= this.#maxEvents) this.reached = 'maxEvents';
  }

  /** `end` applies unless a bound was reached first. */
  finish(end: StreamEnd): Stream {
    clearInterval(this.#progress);
    this.reached ??= end;
    return { kind: this.kind, messages: this.messages, end: this.reached, bounded: Boolean(this.listening.bounds) };
  }

  /** A match inside a secret does not count, or a caller could guess the secret letter by letter. */
  #isAwaited({ data, bytes }: StreamMessage): boolean {
    const until = this.listening.bounds?.until;
    if (!until || bytes !== undefined || !data.includes(until)) return false;
    return this.listening.redactor.body(data).includes(until);
  }

  #stopAtLimit(limit: string, advice: string): void {
    this.reached = 'limit';
    this.warnings.push(`The stream passed the limit of ${limit}, so later messages were dropped. ${advice}`);
  }
}
