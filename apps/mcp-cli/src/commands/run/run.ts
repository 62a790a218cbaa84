import { constants } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { type RunCollectionOptions, runCollection } from '@postern/engine';
import { stopSignal } from '../../cli/signals';

/** Runs in a terminal, until the end or a signal, and gives the exit code and the totals. */
export async function run(options: RunCollectionOptions) {
  // By default one request makes V8 optimise QuickJS and the HTTP parser, which takes longer than a short run does,
  // and the process cannot end meanwhile. With this, only a run that computes for long pays for it.
  setFlagsFromString('--wasm-tiering-budget=2000000000');
  const signal = stopSignal();
  const { passed, run: report } = await runCollection({ signal, keepRequests: false, ...options });
  if (signal.aborted) return { exitCode: 128 + constants.signals[signal.reason as NodeJS.Signals], report };
  return { exitCode: passed ? 0 : 1, report };
}
