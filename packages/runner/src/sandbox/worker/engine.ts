import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import type { Answer, Call, Limit, RunResult } from '../messages';
import type { Clock } from './clock';
import { EngineMemory } from './memory';

// Filled in by the build.
declare const GUEST_CODE: string;
declare const QUICKJS_WASM: string;

const STACK_BYTES = 1024 * 1024;
const BLOATED_BYTES = 48 * 1024 * 1024;
/** The time that loading a library may take before it counts as the script's. */
const LIBRARY_ALLOWANCE_MS = 5000;
/** The time in which a stopped script's tests, console lines and variables are collected. */
const SALVAGE_MS = 300;
const JOBS_PER_CHECK = 1000;
/** Its Faker seeds itself on loading, so every run would get the same "random" values. */
const NEVER_PRELOADED = 'library:postman-collection';

type GuestFunction = 'run' | 'salvage' | 'preload';

/** QuickJS with the guest loaded. A fresh context is made by putting its memory back as it was before any script. */
export class Engine {
  readonly #entries: Record<GuestFunction, QuickJSHandle>;
  /** The code of the libraries that scripts have loaded since the memory was saved. */
  readonly #newLibraries = new Map<string, string>();
  #limit?: Limit;
  #salvaging = false;

  static async start(memoryBytes: number, clock: Clock, answer: (call: Call) => Answer): Promise<Engine> {
    const memory = new EngineMemory(memoryBytes);
    const wasm = Buffer.from(QUICKJS_WASM, 'base64');
    const module = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, {
        wasmBinary: wasm.buffer.slice(wasm.byteOffset, wasm.byteOffset + wasm.length),
        wasmMemory: memory,
      }),
    );
    return new Engine(module.newContext(), memory, clock, answer);
  }

  private constructor(
    private readonly vm: QuickJSContext,
    private readonly memory: EngineMemory,
    private readonly clock: Clock,
    private readonly answer: (call: Call) => Answer,
  ) {
    vm.runtime.setMaxStackSize(STACK_BYTES);
    vm.runtime.setInterruptHandler(() => this.#mustStop());

    // These handles are never freed, so they stay valid in the saved memory.
    const native = vm.newObject();
    const expose = (name: string, implementation: Parameters<QuickJSContext['newFunction']>[1]) =>
      vm.setProp(native, name, vm.newFunction(name, implementation));
    expose('call', (json) => vm.newString(this.#call(vm.getString(json))));
    expose('evaluate', (name, use) => this.#evaluate(vm.getString(name), use));
    expose('runJobs', () => (this.#runJobs() ? vm.true : vm.false));
    const load = vm.unwrapResult(vm.evalCode(GUEST_CODE, 'postern', { type: 'global' }));
    const guest = vm.unwrapResult(vm.callFunction(load, vm.undefined, native));
    const entry = (name: GuestFunction) => vm.getProp(guest, name);
    this.#entries = { run: entry('run'), salvage: entry('salvage'), preload: entry('preload') };
    memory.save();
  }

  run(task: string): RunResult {
    this.clock.restart();
    const result = this.#attempt('run', task);
    const limit = this.#limit ?? (this.memory.exhausted ? 'memory' : undefined);
    if (limit && result.outcome === undefined) {
      this.#salvaging = true;
      this.clock.remaining = SALVAGE_MS;
      result.outcome = this.#attempt('salvage', result.stack ?? '').outcome;
    }
    this.clock.stop();
    const bloated = this.memory.buffer.byteLength > BLOATED_BYTES;
    return { outcome: result.outcome, fault: result.fault, limit, bloated };
  }

  /** The libraries that the last run used are loaded into the clean memory, where later runs find them ready. */
  reset(): void {
    this.memory.restore();
    this.#newLibraries.delete(NEVER_PRELOADED);
    if (this.#newLibraries.size === 0) return;
    const failed = [...this.#newLibraries.keys()].some((name) => this.#attempt('preload', name).fault);
    this.#newLibraries.clear();
    if (failed) this.memory.restore();
    else this.memory.save();
  }

  #attempt(name: GuestFunction, input: string): RunResult & { stack?: string } {
    const { vm } = this;
    try {
      const result = vm.newString(input).consume((text) => vm.callFunction(this.#entries[name], vm.undefined, text));
      if (!result.error) return { outcome: result.value.consume(vm.getString.bind(vm)) || undefined };
      const read = (key: string) => vm.getString(vm.getProp(result.error, key));
      return { fault: read('message'), stack: read('stack') };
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

  #call(json: string): string {
    if (this.#mustStop()) throw new Error('The script has been stopped.');
    return JSON.stringify(this.answer(JSON.parse(json)));
  }

  /** Evaluates the text of a function. With `use`, which is how a library is run, it is handed to that. */
  #evaluate(name: string, use?: QuickJSHandle) {
    const { vm } = this;
    const code = this.#newLibraries.get(name) ?? this.#fetchCode(name);
    const evaluate = () => vm.evalCode(code, name, { type: 'global' });
    if (!use) return evaluate();
    this.#newLibraries.set(name, code);
    const load = () => vm.unwrapResult(evaluate()).consume((factory) => vm.callFunction(use, vm.undefined, factory));
    return this.clock.paused(load, LIBRARY_ALLOWANCE_MS);
  }

  #fetchCode(name: string): string {
    const { value, error } = this.answer(['code', [name]]);
    if (error) throw new Error(error.message);
    return value as string;
  }

  #runJobs(): boolean {
    const { runtime } = this.vm;
    while (!this.#mustStop() && runtime.hasPendingJob()) runtime.executePendingJobs(JOBS_PER_CHECK).dispose();
    return !this.#mustStop();
  }
}
