import type { Explanation, HeaderValues, RequestEntry, RunReport, ScriptPlace } from '@postern/protocol';

export interface RunPlan extends Pick<RunReport, 'collections' | 'environment' | 'iterations'> {
  /** Scripts that skip or repeat requests make the real count differ. */
  requests: number;
}

/** One request of a run. */
export interface Outcome {
  entry: RequestEntry;
  requestId: string;
  /** How many scripts were started. */
  scripts: { prerequest: number; test: number };
  /** The requests that they sent, and how many of those got no response. */
  scriptRequests: { total: number; failed: number };
  /** The reason phrase, the size and the time from the headers to the last byte, if a response came. */
  received?: { statusText: string; bytes: number; readMs: number };
  warnings: string[];
  console: string[];
  /** For a failure, and for every request with `verbose` or `wantsBodies`. */
  details?: Omit<Explanation, 'console'> & { response?: { headers: HeaderValues; body: string } };
}

/** The times of one saved request, over the `count` executions that got a response. */
export interface RequestTiming {
  path: string;
  count: number;
  medianMs: number;
  p95Ms: number;
  maxMs: number;
}

export interface RunEnd {
  report: Omit<RunReport, 'requests'> & { timings: RequestTiming[] };
  warnings: string[];
}

/** Is given only what has been redacted, and escapes it for its own medium. */
export interface Reporter {
  /** Asks for the `details` of every request, with bodies of up to 1 MiB in place of 8 KiB. */
  wantsBodies?: boolean;
  /** In the order of a run in turn. */
  add(outcome: Outcome): void | Promise<void>;
  /** A request has ended. In a parallel run, `add` can come much later. */
  progress?(request: { passed: boolean }): void;
  end(end: RunEnd): void | Promise<void>;
}

/** Called once, before the first request. */
export type ReporterFactory = (plan: RunPlan) => Reporter;

/** A failed test or, without `test`, the request's own error. */
export interface Problem {
  test?: string;
  message: string;
  expected?: string;
  actual?: string;
  script?: ScriptPlace;
}

export function problemsOf({ entry, details }: Outcome): Problem[] {
  const failed = entry.tests.filter(({ passed }) => !passed).map(({ name, ...test }) => ({ test: name, ...test }));
  return entry.error ? [...failed, { message: entry.error, script: details?.script }] : failed;
}
