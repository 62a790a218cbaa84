import type { RunRecord } from '../state/store';

/** A record that has not been written for this long belongs to a process that has ended. */
export const LOST_AFTER_MS = 10_000;
/** How long a record that only looks that old is watched: clocks differ, and the state server may just have come back. */
export const SECOND_LOOK_MS = 3000;

/** Tells from the readings of a run's record whether the other process that runs it is still there. */
export class Liveness {
  readonly #firstUpdatedAt: number;
  #updatedAt: number;
  /** By this process's clock. */
  #changedAt = Date.now();

  constructor({ updatedAt }: RunRecord) {
    this.#firstUpdatedAt = this.#updatedAt = updatedAt;
  }

  note({ updatedAt }: RunRecord): void {
    if (updatedAt !== this.#updatedAt) this.#changedAt = Date.now();
    this.#updatedAt = updatedAt;
  }

  /** The record is old by the other process's clock, and no write has been seen. */
  get isInDoubt(): boolean {
    return this.#updatedAt === this.#firstUpdatedAt && Date.now() - this.#updatedAt > LOST_AFTER_MS;
  }

  get isLost(): boolean {
    return Date.now() - this.#changedAt > (this.isInDoubt ? SECOND_LOOK_MS : LOST_AFTER_MS);
  }
}
