// The worker thread. It never returns to its event loop: it sleeps on its mailbox, which is quicker to wake.
import { getEnvironmentData, workerData } from 'node:worker_threads';
import { Mailbox } from '../mailbox';
import { type Answer, answerKey, type Call, type FromWorker, type ToWorker, type WorkerData } from '../messages';
import { Clock } from './clock';
import { Engine, type Step } from './engine';
import { openImage } from './image';
import { localCalls } from './local-calls';
import { EngineMemory } from './memory';

const OVERSIZED_BYTES = 48 * 1024 * 1024;
/** The time that making or cleaning an engine may take. */
const OWN_WORK_MS = 30_000;

interface Context {
  id: number;
  engine: Engine;
  answers: Record<string, unknown>;
}

const { wasm, image, port, signals, timeoutMs, memoryBytes }: WorkerData = workerData;

// V8's flags hold for the whole process, so only its owner can ask for one. It is set this late because Node drops the
// compiled form of its own modules once a flag has changed, which doubles the time in which a thread starts.
const budget = getEnvironmentData('postern:wasm-tiering-budget');
if (budget) process.getBuiltinModule('node:v8').setFlagsFromString(`--wasm-tiering-budget=${budget}`);

const clock = new Clock(signals.deadline, timeoutMs);
const local = localCalls(clock, (response) => answer(['text', [response]]).value as string);
const startQuickJS = openImage(wasm, image);

const contexts = new Map<number, Context>();
const freeEngines: Engine[] = [];
/** What came for other contexts while one was blocked on a call. */
const backlog: ToWorker[] = [];
/** The context whose script is running. */
let active: Context | undefined;
let allocatedBytes = 0;

const inbox = new Mailbox<ToWorker>(signals.toWorker, port);
const outbox = new Mailbox<FromWorker>(signals.toHost, port);
const receive = (): ToWorker => inbox.take(Number.POSITIVE_INFINITY) ?? receive();

function askHost(context: number, call: Call): Answer {
  outbox.send({ context, call });
  for (;;) {
    const message = receive();
    if ('answer' in message && message.context === context) return message.answer;
    backlog.push(message);
  }
}

function answer(call: Call): Answer {
  const [name, args, touched] = call;
  if (!active) return { error: { code: 'script_error', message: 'No script is running.' } };
  const { id, answers } = active;
  const key = answerKey(name, args);
  if (!touched && Object.hasOwn(answers, key)) return { value: answers[key] };
  if (name === 'invoke') {
    outbox.send({ context: id, call });
    return {};
  }
  if (name === 'wait') return clock.paused(() => askHost(id, call));
  if (name === 'code') return clock.paused(() => askHost(id, call), OWN_WORK_MS);
  if (!Object.hasOwn(local, name)) return askHost(id, call);
  try {
    return { value: Reflect.apply(local[name as keyof typeof local], undefined, args) };
  } catch (error) {
    return { error: { code: 'script_error', message: (error as Error).message } };
  }
}

async function createEngine(): Promise<Engine> {
  const memory = new EngineMemory(memoryBytes, (bytes) => (allocatedBytes += bytes));
  return new Engine(await startQuickJS(memory), memory, clock, answer);
}

function close(id: number): void {
  const engine = contexts.get(id)?.engine;
  if (!engine) return;
  contexts.delete(id);
  freeEngines.push(engine);
  // The engine that is next in line is cleaned while there is nothing else to do.
  if (contexts.size === 0) engine.reset();
}

async function takeEngine(): Promise<Engine> {
  const engine = freeEngines.pop() ?? (await createEngine());
  engine.reset();
  return engine;
}

/** Runs a context's scripts until they end, or wait for a timer or a request. */
function advance(context: Context, work: (engine: Engine) => Step): void {
  const { id, engine } = context;
  active = context;
  signals.activeContext[0] = id;
  const step = work(engine);
  signals.activeContext[0] = 0;
  active = undefined;
  if ('call' in step) {
    outbox.send({ context: id, call: step.call });
    return;
  }
  context.answers = {};
  if (step.limit || step.fault) contexts.delete(id);
  outbox.send({ context: id, result: step, oversized: allocatedBytes > OVERSIZED_BYTES });
}

async function serve(): Promise<never> {
  freeEngines.push(await createEngine());
  for (;;) {
    clock.stop();
    const message = backlog.shift() ?? receive();
    clock.remaining = OWN_WORK_MS;
    const id = message.context;
    let context = contexts.get(id);
    if ('task' in message) {
      context ??= { id, engine: await takeEngine(), answers: {} };
      contexts.set(id, context);
      context.answers = message.answers;
      advance(context, (engine) => engine.run(message.task));
    } else if ('close' in message) close(id);
    else if (context) advance(context, (engine) => engine.resume(message.answer));
  }
}

serve();
