import { runInNewContext } from 'node:vm';
import { parentPort } from 'node:worker_threads';
import type { Answer, Query } from '../messages';
import { outline } from '../outline';
import { evaluate } from './evaluate';
import { parse } from './json';

const TIME_LIMIT_MS = 3000;

function answer(query: Query): Answer {
  if (query.kind === 'outline') return { text: outline(query.json, query.limit) };
  const document = parse(query.json);
  if (document === undefined)
    return { error: 'it needs a whole JSON body, and this one is not. Read it by offset instead' };
  try {
    // `vm` is here only for its time limit: the expression is interpreted, never run as code.
    const run = () => evaluate(query.expression, query.source, document, query.json.length);
    return { text: runInNewContext('run()', { run }, { timeout: TIME_LIMIT_MS }) };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
      return { error: `it took longer than the limit of ${TIME_LIMIT_MS} ms. Simplify it` };
    return { error: message.slice(0, 300).replace(/\.$/, '') };
  }
}

parentPort?.on('message', (query: Query) => parentPort?.postMessage(answer(query)));
