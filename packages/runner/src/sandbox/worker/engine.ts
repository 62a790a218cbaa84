import { type Answer, type Call, type Limit, PLAIN_TEXT, type RunResult, SUSPENDED } from '../messages';
import type { Clock } from './clock';
import type { EngineMemory } from './memory';
import type { Entry, Pointer, QuickJS } from './quickjs';

/** The time that loading a library may take before it counts as the script's. */
const LIBRARY_ALLOWANCE_MS = 5000;
/** The time in which a stopped script's tests, console lines and variables are collected. */
const SALVAGE_MS = 300;
const JOBS_PER_CHECK = 1000;
/** Its Faker seeds itself on loading, so every run would get the same "random" values. */
const NEVER_PRELOADED = 'library:postman-collection';
const STOPPED: Answer = { error: { code: 'script_error', message: 'The script has been stopped.' } };

/** The end of a task, or the call that its script waits for. */
export type Step = RunResult | { call: Call };

/** Runs the guest within the limits. A fresh context is made by putting the memory back as it was before any script. */
export class Engine {
  /** The code of the libraries that scripts have loaded since the memory was saved. */
  readonly #newLibraries = new Map<string, string>();
  #limit?: Limit;
  #isClean = true;
  #salvaging = false;
  #remainingMs = 0;

  constructor(
    private readonly quickjs: QuickJS,
    private readonly memory: EngineMemory,
    private readonly clock: Clock,
    private readonly answer: (call: Call) => Answer,
  ) {
    quickjs.connect(
      {
        call: (json) => {
          const answered = this.#mustStop() ? STOPPED : answer(JSON.parse(quickjs.text(json)));
          // A text enters QuickJS as a C string, which a NUL would end.
          const isPlain = typeof answered.value === 'string' && !answered.value.includes('\0');
          return quickjs.string(isPlain ? PLAIN_TEXT + answered.value : JSON.stringify(answered));
        },
        evaluate: (name, use) => this.#evaluate(quickjs.text(name), use),
        decodeBase64: (text) => quickjs.arrayBuffer(Buffer.from(quickjs.text(text), 'base64')),
        encodeBase64: (bytes) => quickjs.string(quickjs.bytes(bytes).toString('base64')),
        runJobs: () => {
          while (!this.#mustStop() && quickjs.runJobs(JOBS_PER_CHECK));
          return quickjs.boolean(!this.#mustStop());
        },
      },
      () => this.#mustStop(),
    );
  }

  run(task: string): Step {
    this.#isClean = false;
    this.clock.restart();
    return this.#step('run', task);
  }

  /** Carries on a script that waited, with the time that it had left. */
  resume(answer: Answer): Step {
    this.clock.remaining = this.#remainingMs;
    return this.#step('resume', JSON.stringify(answer));
  }

  #step(entry: Entry, input: string): Step {
    let { outcome, fault, stack = '' } = this.#enter(entry, input);
    if (this.memory.exhausted) this.#limit ??= 'memory';
    if (outcome?.startsWith(SUSPENDED)) {
      this.#remainingMs = this.clock.remaining;
      if (!this.#limit) return { call: ['wait', [outcome === SUSPENDED ? null : Number(outcome.slice(1))]] };
      outcome = undefined;
    }
    if (this.#limit && outcome === undefined) {
      this.#salvaging = true;
      this.clock.remaining = SALVAGE_MS;
      outcome = this.#enter('salvage', stack).outcome;
    }
    return { outcome, fault, limit: this.#limit };
  }

  /** The libraries that the last run used are loaded into the clean memory, where later runs find them ready. */
  reset(): void {
    if (this.#isClean) return;
    this.#isClean = true;
    this.memory.restore();
    this.#newLibraries.delete(NEVER_PRELOADED);
    if (this.#newLibraries.size === 0) return;
    const failed = [...this.#newLibraries.keys()].some((name) => this.#enter('preload', name).fault);
    this.#newLibraries.clear();
    if (failed) this.memory.restore();
    else this.memory.save();
    this.#limit = undefined;
  }

  #enter(entry: Entry, input: string): RunResult & { stack?: string } {
    const { quickjs } = this;
    try {
      const result = quickjs.call(quickjs.at[entry], quickjs.string(input));
      const error = quickjs.error(result);
      if (error) return { fault: error.message, stack: error.stack };
      const outcome = quickjs.text(result);
      quickjs.free(result);
      return { outcome };
    } catch (error) {
      return { fault: String(error) };
    }
  }

  #mustStop(): boolean {
    const late = this.clock.remaining < 0;
    if (this.#salvaging) return late;
    if (this.memory.exhausted) this.#limit ??= 'memory';
    if (late) this.#limit ??= 'time';
    return this.#limit !== undefined;
  }

  /** Evaluates the text of a function. With `use`, which is how a library is run, it is handed to that. */
  #evaluate(name: string, use?: Pointer): Pointer {
    const { quickjs } = this;
    const code = this.#newLibraries.get(name) ?? this.#fetchCode(name);
    if (!use) return quickjs.evaluate(code, name);
    this.#newLibraries.set(name, code);
    return this.clock.paused(() => {
      const factory = quickjs.evaluate(code, name);
      const error = quickjs.error(factory);
      return error ? quickjs.evaluate(throwing(error.message), name) : quickjs.call(use, factory);
    }, LIBRARY_ALLOWANCE_MS);
  }

  #fetchCode(name: string): string {
    const { value, error } = this.answer(['code', [name]]);
    return error ? throwing(error.message) : (value as string);
  }
}

const throwing = (message: string) => `throw new Error(${JSON.stringify(message)})`;
