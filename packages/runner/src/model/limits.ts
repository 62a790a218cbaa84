export interface Limits {
  /** One request, from start to last byte, unless it saves a positive time-out of its own. 0 is none. */
  requestTimeoutMs: number;
  /** The computing time of one script. Time spent waiting for requests and timers is not counted. 0 is none. */
  scriptTimeoutMs: number;
  scriptMemoryBytes: number;
  /** How much of one response is read, after decompression. */
  downloadBytes: number;
  redirects: number;
  /** Executions in one run, because `setNextRequest` can loop. */
  executions: number;
}

const MIB = 1024 * 1024;

/** The largest source file or upload, unless the operator says otherwise. */
export const MAX_SOURCE_BYTES = 128 * MIB;

/** A timer that is set for longer fires at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

export const DEFAULT_LIMITS: Limits = {
  requestTimeoutMs: 30_000,
  scriptTimeoutMs: 5_000,
  scriptMemoryBytes: 512 * MIB,
  downloadBytes: 32 * MIB,
  redirects: 20,
  executions: 100_000,
};
