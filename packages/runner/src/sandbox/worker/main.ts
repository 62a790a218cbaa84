// The worker thread. It never returns to its event loop: it sleeps on the doorbell, which is quicker to wake.
import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { type Answer, answerKey, type Call, type FromWorker, type ToWorker, type WorkerData } from '../messages';
import { Clock } from './clock';
import { Engine } from './engine';
import { loadImage } from './image';
import { localCalls } from './local-calls';
import { EngineMemory } from './memory';

const { wasm, image, doorbell, deadline, timeoutMs, memoryBytes }: WorkerData = workerData;
const port = parentPort as MessagePort;
const clock = new Clock(deadline, timeoutMs);
const local = localCalls(clock);
let answers: Record<string, unknown> = {};

const post = (message: FromWorker) => port.postMessage(message);

function receive(): ToWorker {
  for (;;) {
    const rung = Atomics.load(doorbell, 0);
    const received = receiveMessageOnPort(port);
    if (received) return received.message;
    Atomics.wait(doorbell, 0, rung);
  }
}

function askMainThread(call: Call): Answer {
  post({ call });
  return (receive() as { answer: Answer }).answer;
}

function answer(call: Call): Answer {
  const [name, args, touched] = call;
  const key = answerKey(name, args);
  if (!touched && Object.hasOwn(answers, key)) return { value: answers[key] };
  if (name === 'wait' || name === 'code') return clock.paused(() => askMainThread(call));
  if (!Object.hasOwn(local, name)) return askMainThread(call);
  try {
    return { value: Reflect.apply(local[name as keyof typeof local], undefined, args) };
  } catch (error) {
    return { error: { code: 'script_error', message: (error as Error).message } };
  }
}

const memory = new EngineMemory(memoryBytes);
loadImage(wasm, image, memory).then((quickjs) => {
  const engine = new Engine(quickjs, memory, clock, answer);
  for (;;) {
    const message = receive();
    if ('reset' in message) engine.reset();
    if ('task' in message) {
      answers = message.answers;
      post(engine.run(message.task));
    }
  }
});
