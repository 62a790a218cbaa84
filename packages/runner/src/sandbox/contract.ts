import type { ScriptDialect } from '../model/dialect';
import type { ConsoleLine, Failure, ScriptPhase, TestResult } from '../model/execution';
import type { HttpResponse } from '../model/message';
import type { RequestTemplate } from '../model/request';
import type { ScriptApiName } from '../model/script-apis';
import type { Scopes, VariableChange } from '../variables/scopes';

export interface ScriptContexts {
  /** A context of its own for one run or lane. Cheap until its first script. Several may be open at once. */
  open(host: ScriptHost): ScriptContext;
}

/** Owns the worker threads, which start on first need and never keep the process alive while idle. */
export interface Sandbox extends ScriptContexts {
  /** Gets a worker and a context ready in the background. */
  warm(api: ScriptApiName): void;
  /**
   * Opens contexts that share a few threads, where the sandbox's own `open` gives each a thread. They stay isolated,
   * but one that computes or blocks delays the others, so a group must not outlast one call.
   */
  group(): ScriptContexts;
  close(): Promise<void>;
}

export interface ScriptContext {
  /** Runs one phase to its end, timers and requests included. A script's failure is in the outcome; an abort rejects. */
  run(task: ScriptTask, signal?: AbortSignal): Promise<ScriptOutcome>;
  close(): void;
}

export interface ScriptSource {
  owner: string;
  source: string;
}

export interface ScriptTask {
  phase: ScriptPhase;
  scripts: ScriptSource[];
  /** `iteration` counts from 0. `location` is the names from the collection down to the request. */
  info: {
    requestId: string;
    requestName: string;
    location: string[];
    iteration: number;
    iterationCount: number;
    tags?: string[];
  };
  /** The request's, for the legacy `request.description`. */
  description?: string;
  /** Before sending, the template with what it inherits. Afterwards, the request as it was sent. Few scripts ask. */
  request(): RequestTemplate;
  /** Afterwards, the template that it was resolved from. */
  template?: RequestTemplate;
  response?: HttpResponse;
  /** Where the response came from, after redirects. */
  lastUrl?: string;
  /** No further script starts after one has failed. */
  bail?: boolean;
}

export interface ScriptOutcome {
  /** The request, if a pre-request script changed it. */
  request?: RequestTemplate;
  tests: TestResult[];
  console: ConsoleLine[];
  /** The first error outside a test. Its message has no prefix. */
  error?: Failure;
  /** From `setNextRequest`: an id or a name, or `null` to end the iteration. */
  nextRequest?: string | null;
  skipRequest?: boolean;
  /** The run ends after this request. */
  stopRun?: boolean;
  /** What the script gave back, as JSON, where its API keeps that. */
  result?: string;
}

export interface ScriptCookie {
  name: string;
  value: string;
  domain?: string;
  path?: string;
  /** ISO 8601. */
  expires?: string;
  maxAge?: number;
  httpOnly?: boolean;
  secure?: boolean;
  hostOnly?: boolean;
  sameSite?: string;
}

/** All that a script can reach outside the sandbox. A method fails by throwing a `PosternError`. */
export interface ScriptHost {
  dialect: ScriptDialect;
  composedVariables: boolean;
  environmentName?: string;
  /** Timers have no limit of their own, because the host ends the script in time. */
  waitsFreely?: boolean;
  /** A call whose promise is dropped can fail the script, even where nothing in its text looks asynchronous. */
  watchesEveryCall?: boolean;
  /**
   * Copied into the context before its first script, and again after a script had to be killed. Between scripts the
   * host changes it only by giving `values.data`, `values.folder` or `values.request` another map.
   */
  scopes: Scopes;
  /** What scripts have read and written since the last report. Comes before any other call, and before the outcome. */
  touch(reads: string[], changes: VariableChange[]): void;
  /** `pm.sendRequest`. The signal fires when the script is ended. */
  send(request: RequestTemplate, signal: AbortSignal): Promise<HttpResponse>;
  /** Runs another saved request with its scripts. One that is skipped has no response. */
  runRequest?(path: string): Promise<{ response?: HttpResponse; changes: VariableChange[] }>;
  /** A fresh value of `$guid` and the like. */
  dynamicVariable(name: string): Promise<string | undefined>;
  cookies: {
    list(url: string): Promise<ScriptCookie[]>;
    set(url: string, cookie: ScriptCookie): Promise<void>;
    /** Without `name`, every cookie for that URL. */
    remove(url: string, name?: string): Promise<void>;
    clear(): Promise<void>;
  };
  /** What an API's `callHost` can call. Arguments and results are JSON values. The signal fires when the script is ended. */
  functions?: Record<string, (args: unknown[], signal: AbortSignal) => Promise<unknown>>;
  /** A file for `require`. `from` is the `id` of the module that asks, if it is not a script. */
  readModule(path: string, from?: string): Promise<{ id: string; source: string }>;
}
