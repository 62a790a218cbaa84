import type { Explanation, MessageEntry, StreamDetails } from '../backend/responses';
import type { TestEntry } from '../backend/runs';
import type { RequestSummary } from '../backend/workspace';

export type HeaderPairs = Iterable<readonly [name: string, value: string]>;

/** A request as it left, whole. */
export interface SentOutcome {
  method: string;
  url: string;
  headers: HeaderPairs;
  body: string;
}

/** What came of sending one request, saved or made from an API definition. It is whole, and already free of secrets. */
export interface CallOutcome extends Omit<Explanation, 'sent'> {
  request: Pick<RequestSummary, 'id' | 'name' | 'path'>;
  durationMs: number;
  /** From 1; 1 unless given. */
  iteration?: number;
  response?: {
    statusCode: number;
    headers: HeaderPairs;
    body: string;
    protocol?: string;
    /** The size as it arrived, where `body` has another. */
    bodyBytes?: number;
    /** `body` is only the start of what was sent. */
    isPartial?: boolean;
    /** `body` is a short note that stands for binary content, so it is never cut. */
    isBinary?: boolean;
  };
  /** `messages` may be only the first of `count`. With an empty `body`, they stand for it. */
  stream?: { messages: MessageEntry[]; count: number; end: NonNullable<StreamDetails['streamEnd']> };
  error?: string;
  tests?: TestEntry[];
  /** Unless given: it has no error and no failed test. */
  passed?: boolean;
  skipped?: boolean;
  warnings?: string[];
  /** Shown if it failed, as are `console` and `scriptRequests`. */
  sent?: SentOutcome;
}

/** An outcome within a run, with the URL that was sent. */
export interface RunOutcome extends CallOutcome {
  request: Pick<RequestSummary, 'id' | 'name' | 'path' | 'method' | 'url'>;
}

export function hasPassed({ passed, error, tests = [] }: CallOutcome): boolean {
  return passed ?? (!error && tests.every((test) => test.passed));
}
