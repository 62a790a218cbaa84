import { constants } from 'node:os';
import { setEnvironmentData } from 'node:worker_threads';
import { type RunCollectionOptions, runCollection } from '@postern/engine';
import { stopSignal } from '../../cli/signals';

/** Runs in a terminal, until the end or a signal, and gives the exit code and the totals. */
export async function run(options: RunCollectionOptions) {
  // By default one script makes V8 optimise QuickJS, which takes longer than a short run does, and the process cannot
  // end meanwhile. With this, only a run that computes for long pays for it. The sandbox's thread reads it.
  setEnvironmentData('postern:wasm-tiering-budget', 400_000_000);
  const signal = stopSignal();
  const { passed, run: report } = await runCollection({ signal, keepRequests: false, ...options });
  if (signal.aborted) return { exitCode: 128 + constants.signals[signal.reason as NodeJS.Signals], report };
  return { exitCode: passed ? 0 : 1, report };
}
