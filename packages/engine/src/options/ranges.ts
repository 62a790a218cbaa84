import { DEFAULT_BUDGET } from '@postern/protocol/results';
import { DEFAULT_LIMITS, MAX_SOURCE_BYTES, MAX_TIMER_MS } from '@postern/runner/model';

export const MIB = 1024 * 1024;

const MAX_LANES = 256;

export interface Range {
  min: number;
  max?: number;
  byDefault?: number;
}

/** The options that are whole numbers. */
export const RANGES = {
  timeoutRequest: { min: 0, byDefault: DEFAULT_LIMITS.requestTimeoutMs },
  timeoutScript: { min: 0, byDefault: DEFAULT_LIMITS.scriptTimeoutMs },
  maxScriptMemory: { min: 32, max: 2048, byDefault: DEFAULT_LIMITS.scriptMemoryBytes / MIB },
  maxDownloadBytes: { min: 1024, max: 500 * MIB, byDefault: DEFAULT_LIMITS.downloadBytes },
  maxRedirects: { min: 0, max: 1000, byDefault: DEFAULT_LIMITS.redirects },
  maxExecutions: { min: 1, byDefault: DEFAULT_LIMITS.executions },
  maxSourceBytes: { min: 1024, max: 500 * MIB, byDefault: MAX_SOURCE_BYTES },
  maxResponseBytes: { min: 1024, max: 10 * MIB, byDefault: DEFAULT_BUDGET },
  concurrency: { min: 1, max: 256, byDefault: 1 },
  maxParallel: { min: 1, max: MAX_LANES, byDefault: 8 },
  maxCodeCalls: { min: 1, byDefault: 1000 },
  timeoutCode: { min: 1, max: MAX_TIMER_MS, byDefault: 300_000 },
  timeout: { min: 0, max: MAX_TIMER_MS },
  iterations: { min: 1 },
  parallel: { min: 1, max: MAX_LANES },
  delayRequest: { min: 0, max: MAX_TIMER_MS },
} satisfies Record<string, Range>;
