import { constants } from 'node:os';
import { setEnvironmentData } from 'node:worker_threads';
import { type Reporter, type RunCollectionOptions, type RunPlan, runCollection } from '@postern/engine';
import { stopSignal } from '../../cli/signals';
import { warn } from '../../terminal/output';

/** Runs in a terminal, until the end or a signal, and gives the exit code and the totals. */
export async function run(options: RunCollectionOptions) {
  // By default one script makes V8 optimise QuickJS, which takes longer than a short run does, and the process cannot
  // end meanwhile. With this, only a run that computes for long pays for it. The sandbox's thread reads it.
  setEnvironmentData('postern:wasm-tiering-budget', 400_000_000);
  const controller = new AbortController();
  const { signal } = controller;
  const onStart = ({ iterations }: RunPlan): Reporter => {
    // Until now there was nothing to save, so a signal ended the process, even in a read that cannot be cancelled.
    stopSignal(controller);
    if ((options.parallel ?? 1) > 1 && options.parallelBy !== 'folder' && iterations === 1) {
      warn('--parallel has no effect on one iteration. To run folders at once, add --parallel-by folder.');
    }
    return { add() {}, end() {} };
  };
  const reporters = { onStart, ...options.reporters };
  const { passed, run: report } = await runCollection({ signal, keepRequests: false, ...options, reporters });
  if (signal.aborted) return { exitCode: 128 + constants.signals[signal.reason as NodeJS.Signals], report };
  return { exitCode: passed ? 0 : 1, report };
}
