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

export const DEFAULT_LIMITS: Limits = {
  requestTimeoutMs: 30_000,
  scriptTimeoutMs: 5_000,
  scriptMemoryBytes: 512 * MIB,
  downloadBytes: 32 * MIB,
  redirects: 20,
  executions: 100_000,
};
