import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { Answer, Query } from './messages';

const MAX_THREADS = 4;
const IDLE_MS = 30_000;
/** The thread limits an expression itself. These two end one that has gone wrong in another way. */
const MAX_WAIT_MS = 60_000;
const MAX_HEAP_MIB = 4096;

const queue = pLimit(MAX_THREADS);
/** Each with the timer that ends it. They keep no process alive. */
const idle = new Map<Worker, NodeJS.Timeout>();

/** Answers a query on another thread, so that a large body or a costly expression holds up no other call. */
export function ask(query: Query): Promise<Answer> {
  return queue(async () => {
    const thread = takeIdle() ?? (await start());
    const answer = await answerOf(thread, query);
    if (answer) rest(thread);
    else void thread.terminate();
    return answer ?? { error: 'it needed too much time or memory' };
  });
}

/** Starts a thread now, so that it is ready by the time that a response has come. */
export function warm(): void {
  if (idle.size + queue.activeCount === 0) void ask({ kind: 'outline', json: '', limit: 0 });
}

async function start(): Promise<Worker> {
  const { default: code } = await import('embedded:query-worker');
  const resourceLimits = { maxOldGenerationSizeMb: MAX_HEAP_MIB, maxYoungGenerationSizeMb: 128 };
  const thread = new Worker(code, { eval: true, env: {}, execArgv: [], resourceLimits });
  // An error is followed by `exit`, which whoever waits is listening for.
  return thread.on('error', () => {}).on('exit', () => forget(thread));
}

function answerOf(thread: Worker, query: Query): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const end = (answer?: Answer) => {
      clearTimeout(timer);
      thread.off('message', end).off('exit', fail);
      resolve(answer);
    };
    const fail = () => end();
    const timer = setTimeout(fail, MAX_WAIT_MS);
    thread.on('message', end).on('exit', fail).postMessage(query);
  });
}

function takeIdle(): Worker | undefined {
  const [thread] = idle.keys();
  if (thread) forget(thread);
  return thread;
}

function forget(thread: Worker): void {
  clearTimeout(idle.get(thread));
  idle.delete(thread);
}

function rest(thread: Worker): void {
  const retire = () => {
    forget(thread);
    void thread.terminate();
  };
  thread.unref();
  idle.set(thread, setTimeout(retire, IDLE_MS).unref());
}
