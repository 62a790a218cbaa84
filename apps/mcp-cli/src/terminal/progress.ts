import { duration, figure } from '@postern/engine/reporting';
import { print } from './output';
import { isLive, marks, paint } from './style';

const BAR_CELLS = 20;
const FIRST_BAR_MS = 1000;
const PLAIN_EVERY_MS = 10_000;
/** A write for each request would cost a fast run more than all its formatting. */
const FLUSH_MS = 50;
const ERASE_LINE = '\r\x1b[K';

/** Prints a run's text with its progress: below it on a terminal, and as a line now and then in a log. */
export class Progress {
  readonly #started = performance.now();
  readonly #timer = setInterval(() => this.#flush(), FLUSH_MS).unref();
  #done = 0;
  #failed = 0;
  #pending = '';
  #printing: Promise<void> | undefined;
  #bar = '';
  #plainLines = 0;

  constructor(readonly planned: number) {}

  advance(passed: boolean): void {
    this.#done++;
    if (!passed) this.#failed++;
  }

  /** The result holds the run back while a slow reader catches up. */
  write(text: string): Promise<void> | undefined {
    this.#pending += text;
    return this.#printing;
  }

  finish(text: string): Promise<void> | undefined {
    clearInterval(this.#timer);
    this.#pending += text;
    return this.#print('');
  }

  #flush(): void {
    const elapsed = performance.now() - this.#started;
    if (!isLive && elapsed >= (this.#plainLines + 1) * PLAIN_EVERY_MS) {
      this.#plainLines++;
      this.#pending += `[${this.#status(elapsed)}]\n`;
    }
    const bar = isLive && elapsed >= FIRST_BAR_MS ? this.#drawBar(this.#status(elapsed)) : '';
    if (this.#pending || bar !== this.#bar) this.#printing = this.#print(bar);
  }

  #print(bar: string): Promise<void> | undefined {
    const text = (this.#bar && ERASE_LINE) + this.#pending + bar;
    this.#pending = '';
    this.#bar = bar;
    return print(text);
  }

  get #total(): number {
    return Math.max(this.planned, this.#done);
  }

  #status(elapsed: number): string {
    const failed = this.#failed > 0 ? `, ${figure(this.#failed)} failed` : '';
    return `${figure(this.#done)} of ${figure(this.#total)}${failed}, ${duration(elapsed)}`;
  }

  #drawBar(status: string): string {
    // A line that wrapped could not be erased.
    const room = (process.stdout.columns || 80) - 2;
    const cells = Math.max(0, Math.min(BAR_CELLS, room - status.length));
    const filled = Math.round((cells * this.#done) / this.#total);
    const bar =
      paint(this.#failed > 0 ? 'red' : 'green', marks.done.repeat(filled)) +
      paint('dim', marks.toDo.repeat(cells - filled));
    return `${bar} ${status.slice(0, room)}`;
  }
}
