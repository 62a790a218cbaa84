import type { GuestOutcome } from '../messages';
import { SandboxError, stringify } from './bridge';
import { fail, messageOf, SKIP, stackOf } from './errors';
import { current } from './state';

type Test = GuestOutcome['tests'][number];

const MAX_TESTS = 100_000;
/** A larger `expected` or `actual` is left out, never cut, because a cut could split a secret. */
const MAX_VALUE_CHARACTERS = 64 * 1024;

/** The tests that have started and not ended, with what each is waiting for. */
const unfinished = new Map<Test, string>();

function add(test: Test): void {
  const { tests, skipRequest } = current.outcome;
  if (tests.length >= MAX_TESTS) {
    const error = new SandboxError(
      'script_limit',
      `The script ran more than the fixed limit of ${MAX_TESTS} tests. Look for an endless loop, or check many values in one test.`,
    );
    fail(error);
    throw error;
  }
  if (!skipRequest) tests.push(test);
}

function jsonText(value: unknown): string | undefined {
  try {
    const text = value instanceof RegExp ? stringify(String(value)) : stringify(value);
    return text && text.length <= MAX_VALUE_CHARACTERS ? text : undefined;
  } catch {
    return undefined;
  }
}

function markFailed(test: Test, error: unknown): void {
  if (error === SKIP) return;
  const { expected, actual } = Object(error);
  test.passed = false;
  test.message = messageOf(error);
  test.stack = stackOf(error);
  if (expected === undefined) return;
  test.expected = jsonText(expected);
  test.actual = jsonText(actual);
}

export function recordTest(name: string, error?: unknown): void {
  const test = { name, passed: true };
  if (error) markFailed(test, error);
  add(test);
}

export function skipTest(name: unknown): void {
  add({ name: String(name), passed: true, skipped: true });
}

/** A test that takes `done` is listed when it ends, as newman lists it. Any other is listed when its call returns. */
export function runTest(name: unknown, body?: unknown): void {
  const test: Test = { name: String(name), passed: true };
  if (typeof body !== 'function') add(test);
  else if (body.length > 0) runWithDone(test, body as (done: (error?: unknown) => void) => unknown);
  else {
    try {
      const result = body();
      if (result instanceof Promise) {
        unfinished.set(test, 'its promise never settled');
        result.catch((error) => markFailed(test, error)).then(() => unfinished.delete(test));
      }
    } catch (error) {
      if (error === SKIP) throw error;
      markFailed(test, error);
    }
    add(test);
  }
}

function runWithDone(test: Test, body: (done: (error?: unknown) => void) => unknown): void {
  unfinished.set(test, 'it never called done()');
  const done = (error?: unknown) => {
    if (error && test.passed) markFailed(test, error);
    if (unfinished.delete(test)) add(test);
  };
  const threw = (error: unknown) => done(error || new Error(String(error)));
  try {
    const result = body(done);
    if (result instanceof Promise) result.catch(threw);
  } catch (error) {
    threw(error);
  }
}

export function failUnfinishedTests(): void {
  if (unfinished.size === 0) return;
  const { tests, skipRequest } = current.outcome;
  const listed = new Set(tests);
  for (const [test, reason] of skipRequest ? [] : unfinished) {
    markFailed(test, new Error(`The test did not end: ${reason}.`));
    if (!listed.has(test)) tests.push(test);
  }
  unfinished.clear();
}
