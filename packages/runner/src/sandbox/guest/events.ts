// The event loop of a script: promise jobs, timers, and the requests that it has sent.
import type { Answer, SettledRequest } from '../messages';
import { call, runJobs, SandboxError, unwrap } from './bridge';
import { fail } from './errors';
import { current } from './state';

type Callback = (...args: unknown[]) => unknown;

interface Timer {
  id: number;
  due: number;
  fire(): unknown;
  every?: number;
}

const { now } = Date;
/** The next to fire is the last. */
let timers: Timer[] = [];
let lastTimerId = 0;
let lastInvocationId = 0;
const requests = new Map<number, (settled: SettledRequest) => unknown>();

/** Fails the script if `value` is a promise that rejects. */
export function watch(value: unknown): void {
  if (value instanceof Promise) value.catch(fail);
}

watch.each = (callback: Callback) =>
  function (this: unknown, ...args: unknown[]) {
    watch(callback.apply(this, args));
  };

/** Runs a script's callback, whose error is the script's. */
export function attempt(callback: () => unknown): void {
  try {
    watch(callback());
  } catch (error) {
    fail(error);
  }
}

function schedule(timer: Timer): number {
  timers.splice(timers.findLastIndex((other) => other.due > timer.due) + 1, 0, timer);
  return timer.id;
}

function setTimer(callback: unknown, delay: unknown, args: unknown[], repeats = false): number {
  const ms = Math.max(Number(delay) || 0, repeats ? 1 : 0);
  // `setTimeout(null, 500)` and `setTimeout(f(), 500)` are common ways to pause.
  const fire = () => typeof callback === 'function' && callback(...args);
  return schedule({ id: ++lastTimerId, due: now() + ms, fire, every: repeats ? ms : undefined });
}

function clearTimer(id: unknown): void {
  timers = timers.filter((timer) => timer.id !== id);
}

export const timerFunctions = {
  setTimeout: (callback: Callback, delay?: number, ...args: unknown[]) => setTimer(callback, delay, args),
  setInterval: (callback: Callback, delay?: number, ...args: unknown[]) => setTimer(callback, delay, args, true),
  setImmediate: (callback: Callback, ...args: unknown[]) => setTimer(callback, 0, args),
  clearTimeout: clearTimer,
  clearInterval: clearTimer,
  clearImmediate: clearTimer,
};

export function queueMicrotask(callback: () => unknown): void {
  watch(Promise.resolve().then(() => callback()));
}

export function whenSettled(id: number, listener: (settled: SettledRequest) => unknown): void {
  requests.set(id, listener);
}

/** Calls one of `ScriptHost.functions`. An error keeps its code. */
export function callHost(name: string, ...args: unknown[]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const id = --lastInvocationId;
    call('invoke', id, name, args);
    whenSettled(id, ({ value, error }) =>
      error ? reject(new SandboxError(error.code, error.message)) : resolve(value),
    );
  });
}

/** Work that can wait. It yields the argument of a `wait` call, and is resumed with the answer. */
export type Waiting<Result> = Generator<number | null, Result, Answer>;

/** Runs until nothing is left to wait for. `false` means that a limit has been reached. */
export function* runEvents(): Waiting<boolean> {
  while (runJobs()) {
    const timer = timers[timers.length - 1];
    if (current.outcome.skipRequest || (!timer && requests.size === 0)) return true;
    const remaining = timer ? Math.max(timer.due - now(), 0) : null;
    try {
      // Asking even when a timer is due keeps a busy timer from starving the requests.
      if (remaining !== 0 || requests.size > 0) {
        deliver(unwrap(yield remaining && Math.min(remaining, 2 ** 53)) as SettledRequest | undefined);
      }
      if (runJobs()) fireDueTimer();
    } catch (error) {
      fail(error);
      return runJobs();
    }
  }
  return false;
}

function deliver(settled: SettledRequest | undefined): void {
  if (!settled) return;
  const listener = requests.get(settled.id);
  requests.delete(settled.id);
  attempt(() => listener?.(settled));
}

function fireDueTimer(): void {
  const timer = timers[timers.length - 1];
  if (!timer || timer.due > now()) return;
  timers.pop();
  if (timer.every) schedule({ ...timer, due: now() + timer.every });
  attempt(timer.fire);
}

export function clearEvents(): void {
  timers.length = 0;
  requests.clear();
}
