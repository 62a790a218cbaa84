import { constants } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { type RunCollectionOptions, runCollection } from '@postern/engine';
import { stopSignal } from '../../cli/signals';

/** Runs in a terminal, until the end or a signal, and gives the exit code. */
export async function run(options: RunCollectionOptions): Promise<number> {
  // By default one request makes V8 optimise QuickJS and the HTTP parser, which takes longer than a short run does,
  // and the process cannot end meanwhile. With this, only a run that computes for long pays for it.
  setFlagsFromString('--wasm-tiering-budget=2000000000');
  const signal = stopSignal();
  const { passed } = await runCollection({ signal, keepRequests: false, ...options });
  if (signal.aborted) return 128 + constants.signals[signal.reason as NodeJS.Signals];
  return passed ? 0 : 1;
}
