import { Gateway } from '../http/gateway';
import type { OutgoingRequest } from '../http/outgoing';
import type { CodeHost, CodeOutcome } from '../model/code';
import type { Exchange, RunEvent } from '../model/execution';
import { DEFAULT_LIMITS, type Limits } from '../model/limits';
import type { ResolvedRequest } from '../model/message';
import type { NetworkSettings } from '../model/network';
import type { LocatedRequest } from '../model/tree';
import { createSandbox } from '../sandbox';
import { RunContext } from './context';
import type { RunOptions, SendRequestOptions } from './options';
import { type Preview, previewRequest } from './preview';
import { runRequests } from './run';
import { contextOf, sendRequest } from './send';

export interface RunnerOptions {
  network?: NetworkSettings;
  limits?: Partial<Limits>;
}

export interface Runner {
  /**
   * Runs a collection, or some of its requests. The last event is always `end`, also after an abort. A selection that
   * is empty or holds another protocol throws a `PosternError` before anything is sent.
   */
  run(options: RunOptions): AsyncGenerator<RunEvent>;
  /** Works out what a saved request would send. It sends nothing and runs no script. */
  preview(request: LocatedRequest, options: RunOptions): Promise<Preview>;
  /** Sends a request that has no variables or scripts. A failure is in the result; only an abort rejects. */
  send(request: ResolvedRequest, options?: SendRequestOptions): Promise<Exchange>;
  /** What `send` would send. It fetches no token. */
  rehearse(request: ResolvedRequest, options?: SendRequestOptions): Promise<OutgoingRequest>;
  /** Runs the body of an async function in the sandbox. It has `call`, `tools` and `sleep`. Only an abort rejects. */
  runCode(code: string, host: CodeHost, signal?: AbortSignal): Promise<CodeOutcome>;
  /** Closes the connections and the sandbox. */
  close(): Promise<void>;
}

/**
 * A runner owns connections, the script sandbox and OAuth 2 tokens. Keep one, and give it any number of runs at once.
 *
 * @example
 * const runner = createRunner();
 * const collection = { id: 'c', name: 'Shop', items: [{ id: 'r', name: 'Ping', url: 'http://localhost:3000/ping' }] };
 * for await (const event of runner.run({ collection })) {
 *   if (event.type === 'execution') console.log(event.execution.name, event.execution.response?.status);
 * }
 * await runner.close();
 */
export function createRunner(options: RunnerOptions = {}): Runner {
  const given = Object.entries(options.limits ?? {}).filter(([, value]) => value !== undefined);
  const limits: Limits = { ...DEFAULT_LIMITS, ...Object.fromEntries(given) };
  const gateway = new Gateway(options.network ?? {}, limits);
  const sandbox = createSandbox(limits);
  return {
    run: (runOptions) =>
      runRequests(new RunContext(runOptions, gateway), sandbox, runOptions.maxExecutions ?? limits.executions),
    preview: async (request, runOptions) => previewRequest(new RunContext(runOptions, gateway), request),
    send: (request, sendOptions) => sendRequest(gateway, request, sendOptions),
    rehearse: (request, sendOptions) => gateway.rehearse(request, contextOf(sendOptions)),
    runCode: async (code, host, signal) => (await import('./code')).runCode(sandbox, code, host, signal),
    close: async () => {
      await Promise.all([gateway.close(), sandbox.close()]);
    },
  };
}
