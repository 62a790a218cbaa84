import type { RunSummary } from '@postern/runner/model';

/** Ends a run after `ms`, as a failure rather than an interruption. */
export function deadline(interruption: AbortSignal, ms = 0) {
  const timeUp = ms > 0 ? AbortSignal.timeout(ms) : undefined;
  const message = `The run was stopped at its limit of ${ms} ms. A request in flight may have taken effect. Raise ‹timeout›.`;
  return {
    signal: timeUp ? AbortSignal.any([interruption, timeUp]) : interruption,
    explain: (summary: RunSummary): RunSummary =>
      summary.stopped?.code === 'aborted' && timeUp?.aborted && !interruption.aborted
        ? { ...summary, stopped: { code: 'timeout', message } }
        : summary,
  };
}
