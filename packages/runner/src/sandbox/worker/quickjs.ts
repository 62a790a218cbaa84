import loadModule from '@jitl/quickjs-wasmfile-release-sync/emscripten-module';
import { QuickJSFFI } from '@jitl/quickjs-wasmfile-release-sync/ffi';
import type { EngineMemory } from './memory';
import { Wasm } from './wasm';

/** An address in the engine's memory. The binding brands each kind of address; here they are all one. */
export type Pointer = number;
type Binding = Record<Exclude<keyof QuickJSFFI, 'DEBUG'>, (...args: (number | string | boolean)[]) => Pointer>;

/** The functions that the guest can call. Their places in this list are their ids inside the engine. */
const NATIVE_FUNCTIONS = ['call', 'evaluate', 'runJobs', 'decodeBase64', 'encodeBase64'] as const;
const ENTRIES = ['run', 'resume', 'salvage', 'preload'] as const;
const STACK_BYTES = 1024 * 1024;

export type Entry = (typeof ENTRIES)[number];
export type NativeFunctions = Record<(typeof NATIVE_FUNCTIONS)[number], (...args: Pointer[]) => Pointer>;

/** All that must be known about a saved memory to carry on from it. */
export type Addresses = Record<'runtime' | 'context' | 'scratch' | Entry, Pointer>;

/**
 * The few parts of QuickJS's C interface that the sandbox uses. The usual wrapper keeps state of its own outside the
 * engine's memory, so it could not carry on from a memory that was saved by the build.
 */
export class QuickJS {
  at = {} as Addresses;

  /** Every engine is an instance of one compiled module. */
  static async load(compiled: object, wasmMemory: EngineMemory): Promise<QuickJS> {
    const quiet = () => {};
    const instantiateWasm = (imports: object, use: (instance: object) => void) =>
      use(new Wasm.Instance(compiled, imports));
    const module = await loadModule({ instantiateWasm, wasmMemory, print: quiet, printErr: quiet } as never);
    return new QuickJS(module, new QuickJSFFI(module) as unknown as Binding, wasmMemory);
  }

  private constructor(
    private readonly module: Awaited<ReturnType<typeof loadModule>>,
    private readonly c: Binding,
    private readonly memory: EngineMemory,
  ) {}

  connect(native: NativeFunctions, mustStop: () => boolean): void {
    this.module.callbacks = {
      callFunction: (_: unknown, _context: Pointer, _this: Pointer, count: number, values: Pointer, id: number) => {
        const args: Pointer[] = [];
        for (let i = 0; i < count; i++) args.push(this.c.QTS_ArgvGetJSValueConstPointer(values, i));
        return native[NATIVE_FUNCTIONS[id - 1] as keyof NativeFunctions](...args);
      },
      shouldInterrupt: () => Number(mustStop()),
      freeHostRef() {},
    } as never;
  }

  /** Makes the runtime and loads the guest, whose code is a function from the native functions to its entries. */
  boot(guestCode: string): void {
    const { c } = this;
    const runtime = c.QTS_NewRuntime();
    const context = c.QTS_NewContext(runtime, 0);
    Object.assign(this.at, { runtime, context, scratch: this.module._malloc(4) });
    c.QTS_RuntimeSetMaxStackSize(runtime, STACK_BYTES);
    c.QTS_RuntimeEnableInterruptHandler(runtime);

    const native = c.QTS_NewObject(context);
    for (const [index, name] of NATIVE_FUNCTIONS.entries()) {
      c.QTS_SetProp(context, native, this.string(name), c.QTS_NewFunction(context, name, 0, false, index + 1));
    }
    const guest = this.call(this.evaluate(guestCode, 'postern'), native);
    const error = this.error(guest);
    if (error) throw new Error(`The guest did not load: ${error.message}\n${error.stack}`);
    for (const entry of ENTRIES) this.at[entry] = c.QTS_GetProp(context, guest, this.string(entry));
  }

  string(text: string): Pointer {
    return this.#withBytes(text, (bytes) => this.c.QTS_NewString(this.at.context, bytes));
  }

  arrayBuffer(bytes: Uint8Array): Pointer {
    // The engine takes this copy over, and frees it with the value.
    const start = this.#allocate(bytes.length + 1);
    this.memory.bytes.set(bytes, start);
    return this.c.QTS_NewArrayBuffer(this.at.context, start, bytes.length);
  }

  /** A copy of the content of an `ArrayBuffer`. */
  bytes(value: Pointer): Buffer {
    const { context } = this.at;
    const start = this.c.QTS_GetArrayBuffer(context, value);
    if (!start) throw new RangeError('out of memory');
    const bytes = Buffer.from(
      this.memory.bytes.subarray(start, start + this.c.QTS_GetArrayBufferLength(context, value)),
    );
    this.module._free(start as never);
    return bytes;
  }

  boolean(value: boolean): Pointer {
    return this.c.QTS_DupValuePointer(this.at.context, value ? this.c.QTS_GetTrue() : this.c.QTS_GetFalse());
  }

  text(value: Pointer): string {
    const start = this.c.QTS_GetString(this.at.context, value);
    if (!start) throw new RangeError('out of memory');
    const { bytes } = this.memory;
    const text = bytes.toString('utf8', start, bytes.indexOf(0, start));
    this.c.QTS_FreeCString(this.at.context, start);
    return text;
  }

  /** Like `call`, gives a value or the mark of an exception, which is thrown on if a native function returns it. */
  evaluate(code: string, fileName: string): Pointer {
    return this.#withBytes(code, (bytes, length) => this.c.QTS_Eval(this.at.context, bytes, length, fileName, 0, 0));
  }

  /** Frees `argument`. */
  call(callee: Pointer, argument: Pointer): Pointer {
    const { context, scratch } = this.at;
    this.memory.bytes.writeUInt32LE(argument, scratch);
    const result = this.c.QTS_Call(context, callee, this.c.QTS_GetUndefined(), 1, scratch);
    this.free(argument);
    return result;
  }

  /** What was thrown, if `result` is the mark of an exception. */
  error(result: Pointer): { message: string; stack: string } | undefined {
    const error = this.c.QTS_ResolveException(this.at.context, result);
    if (!error) return undefined;
    const read = (key: string) => this.text(this.c.QTS_GetProp(this.at.context, error, this.string(key)));
    return { message: read('message'), stack: read('stack') };
  }

  /** Runs up to `count` promise jobs, and gives whether there were any. */
  runJobs(count: number): boolean {
    const { runtime, scratch } = this.at;
    if (!this.c.QTS_IsJobPending(runtime)) return false;
    this.free(this.c.QTS_ExecutePendingJob(runtime, count, scratch));
    return true;
  }

  free(value: Pointer): void {
    this.c.QTS_FreeValuePointer(this.at.context, value);
  }

  #allocate(length: number): Pointer {
    const start = this.module._malloc(length);
    if (!start) throw new RangeError('out of memory');
    return start;
  }

  #withBytes(text: string, use: (start: Pointer, length: number) => Pointer): Pointer {
    const length = Buffer.byteLength(text);
    const start = this.#allocate(length + 1);
    this.memory.bytes.write(text, start, length);
    this.memory.bytes[start + length] = 0;
    const result = use(start, length);
    this.module._free(start as never);
    return result;
  }
}
