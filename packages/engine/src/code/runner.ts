import {
  type CodeResult,
  createDispatcher,
  type RunCodeInput,
  type ToolDispatcher,
  type ToolOptions,
} from '@postern/protocol';
import type { CodeOutcome } from '@postern/runner/model';
import type { Call } from '../call/call';
import { plainContext } from '../call/handler';
import { HEARTBEAT_MS } from '../call/wait';
import { RANGES } from '../options/ranges';
import { isSafeMethod } from '../policy/policy';
import { type Safe, words } from '../show/shown';
import { codeResult } from './result';
import { Steps } from './steps';
import { namesIn } from './writes';

/** Runs a caller's code next to the data. Each call that it makes is a tool call like any other. */
export class CodeRunner {
  private constructor(
    private readonly backends: ToolOptions,
    private readonly tools: ToolDispatcher,
  ) {}

  static async open(backends: ToolOptions): Promise<CodeRunner> {
    return new CodeRunner(backends, await createDispatcher(backends));
  }

  async run({ code, session }: RunCodeInput, call: Call): Promise<Safe<CodeResult>> {
    await call.joinSession(session);
    // Asking ends the call and starts it again, so it must come before the first step.
    if (call.needsConfirmation && (await this.#mayWrite(code))) {
      await call.confirm(
        'run_code',
        () => words`Run this code, with every request that it makes:\n\n${call.show.code(code)}`,
      );
    }
    const steps = new Steps(this.tools, call);
    try {
      return await codeResult(await evaluate(code, steps, call), steps, call);
    } finally {
      await call.saveSession();
    }
  }

  /** What this misses is refused when it tries to leave. */
  async #mayWrite(code: string): Promise<boolean> {
    const names = namesIn(code);
    if (!names) return true;
    const tools = await this.tools.list();
    const readsOnly = (name: string) => tools.some((tool) => tool.name === name && tool.annotations.readOnlyHint);
    if (!names.tools.every(readsOnly)) return true;
    for (const name of names.apis) {
      const found = await Promise.resolve(this.backends.apis?.getApi({ name }, plainContext())).catch(() => undefined);
      if (!isSafeMethod(String(found?.api.method))) return true;
    }
    return false;
  }
}

/** Gives an outcome also when the time is up, so that the caller learns what had been sent. */
async function evaluate(code: string, steps: Steps, call: Call): Promise<CodeOutcome> {
  const limitMs = call.runtime.settings.timeoutCode ?? RANGES.timeoutCode.byDefault;
  const ending = new AbortController();
  const end = () => ending.abort();
  const timer = setTimeout(end, limitMs);
  const heartbeat = setInterval(() => steps.report(), HEARTBEAT_MS);
  call.signal.addEventListener('abort', end);
  try {
    call.signal.throwIfAborted();
    return await (await call.runtime.runners.for()).runCode(code, steps, ending.signal);
  } catch (error) {
    if (call.signal.aborted || !ending.signal.aborted) throw error;
    const message = `The code ran for longer than the limit of ${limitMs} ms. Do less at a time, or have the operator raise ‹timeoutCode›.`;
    return { console: [], error: { code: 'code_timeout', message } };
  } finally {
    clearTimeout(timer);
    clearInterval(heartbeat);
    call.signal.removeEventListener('abort', end);
  }
}
