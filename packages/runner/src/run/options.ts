import type { SecretBindings } from '../custody/bindings';
import type { BeforeSend } from '../http/outgoing';
import type { Collection, DataRow, Environment, Variable } from '../model/collection';
import type { Execution } from '../model/execution';
import type { Logins } from '../model/login';
import type { StreamBounds, StreamProgress } from '../model/stream';
import type { LocatedRequest } from '../model/tree';
import type { Redactor } from '../redact/redactor';
import type { RequestEdit } from '../request/edit';
import type { FileAccess } from '../request/files';
import type { Pace } from './pace';
import type { Session } from './session';

export interface SendOptions {
  /** Is taught every secret that is used or seen. Events are not redacted: pass what you show through it. */
  redactor?: Redactor;
  signal?: AbortSignal;
  beforeSend?: BeforeSend;
  /** Secrets that may go only to certain origins. */
  bindings?: SecretBindings;
  session?: Session;
  /** Gives the tokens for OAuth 2 auth that needs a browser. */
  logins?: Logins;
  /** Bounds for every stream. Without it, only requests saved as SSE or WebSocket have bounds: the default ones. */
  stream?: StreamBounds;
  onStreamProgress?: StreamProgress;
}

export interface SendRequestOptions extends SendOptions {
  /** A caller who must not see secrets had a hand in the request, so a byte range of text is an error. */
  fromCaller?: boolean;
  /** The names of the session's captures that went into the request, in whatever form. */
  captures?: readonly string[];
}

export interface RunOptions extends SendOptions {
  collection: Collection;
  /** Which of its requests to run, from `locateRequests`. Default: all. */
  requests?: readonly LocatedRequest[];
  environment?: Environment;
  /** Those that could be chosen, so that a message can say which of them has a missing variable. */
  environments?: readonly Environment[];
  globals?: Variable[];
  /** The operator's own variables. They beat the saved ones, and all are secrets. */
  secrets?: Record<string, string>;
  /**
   * The names of the process environment that saved files may read; `*` stands for any characters. Default: none. The
   * values are secrets, unless they are a number, a boolean, a host or a URL without credentials.
   */
  passEnv?: readonly string[];
  /** The caller's variables. They beat every saved value, and a script may then change them. */
  overrides?: Record<string, string>;
  /** The caller's change to each request of the run. */
  edit?: RequestEdit;
  /** One row for each iteration. The last repeats if there are more iterations. */
  data?: DataRow[];
  /** After the last row comes the first again. */
  cycleData?: boolean;
  /** The rows are the caller's, like overrides, rather than saved ones. */
  dataFromCaller?: boolean;
  /** Default: the number of rows, or 1. */
  iterations?: number;
  /** Runs just this one of the iterations, counted from 0. */
  onlyIteration?: number;
  /** Replaces the runner's limit of executions, for this run. */
  maxExecutions?: number;
  /** End the run after the first request that does not pass. */
  bail?: boolean;
  /** End the run after the first request that has an error. A failed test is none. */
  bailOnError?: boolean;
  /** A pause before each request of a lane but the first. */
  delayMs?: number;
  /**
   * How many iterations run at a time, each in a lane. Every lane starts from the same variables and cookies and keeps
   * its own changes, which the session gets at the end. Events come in the order of a run in turn.
   */
  parallel?: number;
  /** `folder` gives each top-level folder a lane instead, and one to the requests outside them. */
  parallelBy?: 'iteration' | 'folder';
  /** Limits the requests a second. */
  pace?: Pace;
  /** Hears of each execution as it ends. In a parallel run its event can come much later. */
  onFinished?(execution: Execution): void;
  /** Default: none, so an upload fails. */
  files?: FileAccess;
}
