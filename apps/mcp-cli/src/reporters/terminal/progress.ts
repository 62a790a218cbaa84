import { print } from '../output';
import { duration, figure } from '../wording';
import { isLive, paint } from './style';

const BAR_CELLS = 20;
const FIRST_DRAW_MS = 1000;
const REDRAW_MS = 100;
const PLAIN_EVERY_MS = 10_000;
const ERASE_LINE = '\r\x1b[K';

/** Prints a run's text with its progress: below it on a terminal, and as a line now and then in a log. */
export class Progress {
  readonly #started = performance.now();
  readonly #timer = setInterval(() => this.#tick(), isLive ? REDRAW_MS : PLAIN_EVERY_MS).unref();
  #done = 0;
  #failed = 0;
  #drawn = '';

  constructor(readonly planned: number) {}

  advance(passed: boolean, text: string) {
    this.#done++;
    if (!passed) this.#failed++;
    return print(this.#erasing(text + this.#drawn));
  }

  finish(text: string) {
    clearInterval(this.#timer);
    return print(this.#erasing(text));
  }

  #erasing(text: string): string {
    return this.#drawn ? ERASE_LINE + text : text;
  }

  #tick(): void {
    const elapsed = performance.now() - this.#started;
    const total = Math.max(this.planned, this.#done);
    const failed = this.#failed > 0 ? `, ${figure(this.#failed)} failed` : '';
    const status = `${figure(this.#done)} of ${figure(total)}${failed}, ${duration(elapsed)}`;
    if (!isLive) {
      print(`[${status}]\n`);
    } else if (elapsed >= FIRST_DRAW_MS) {
      // A line that wrapped could not be erased.
      const room = (process.stdout.columns || 80) - 2;
      const cells = Math.max(0, Math.min(BAR_CELLS, room - status.length));
      const filled = Math.round((cells * this.#done) / total);
      const bar = paint(failed ? 'red' : 'green', '━'.repeat(filled)) + paint('dim', '─'.repeat(cells - filled));
      this.#drawn = `${bar} ${status.slice(0, room)}`;
      print(ERASE_LINE + this.#drawn);
    }
  }
}
