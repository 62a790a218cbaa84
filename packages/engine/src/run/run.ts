import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { Session } from '@postern/runner';
import { DEFAULT_LIMITS, type Execution, type RunSummary } from '@postern/runner/model';
import { Services } from '../../backends/services';
import { stopSignal } from '../../cli/signals';
import { runHead } from '../../results/requests';
import { NO_ENVIRONMENT } from '../../results/wording';
import type { RunFlags } from './command';
import { runFiles } from './files';
import { readInputs } from './inputs';
import { toOutcome } from './outcome';
import { openReporters } from './reporters';

/** Runs the selected collections one after another, as one run, and gives the exit code. */
export async function run(path: string, flags: RunFlags): Promise<number> {
  // By default one request makes V8 optimise QuickJS and the HTTP parser, which takes longer than a short run does,
  // and the process cannot end meanwhile. With this, only a run that computes for long pays for it.
  setFlagsFromString('--wasm-tiering-budget=2000000000');
  const { source, contents, selected, environment, globals, data, iterations, folders } = await readInputs(path, flags);
  const planned = selected.reduce((count, { requests }) => count + requests.length * iterations, 0);
  // The limit is there to end a loop of setNextRequest, not a run that was asked for.
  const maxExecutions = flags.maxExecutions ?? planned + DEFAULT_LIMITS.executions;
  const services = await Services.open({ ...flags, environment: undefined, maxExecutions });

  const redactor = services.redactor();
  redactor.addWorkspace(contents);
  const subject = {
    workspaceName: redactor.label(source.name),
    collections: selected.map(({ collection }) => redactor.label(collection.name)),
    environment: redactor.label(environment?.name ?? NO_ENVIRONMENT),
    selectionMode: flags.request ? 'CLI_REQUEST' : 'CLI_COLLECTION',
  };
  const reporters = openReporters({ ...subject, iterations, requests: planned }, flags);
  const signal = stopSignal();
  const shared = {
    environment,
    globals,
    data,
    iterations,
    redactor,
    signal,
    secrets: services.secrets,
    bail: flags.bail,
    delayMs: flags.delayRequest,
    files: runFiles(folders, contents.files, services),
    session: new Session(),
  };

  async function report(execution: Execution) {
    // The next request gets under way first, so that this work fills the wait for it.
    await setImmediate();
    const outcome = toOutcome(execution, redactor, flags.verbose);
    for (const reporter of reporters) await reporter.add(outcome);
  }

  const summaries: RunSummary[] = [];
  let reported: Promise<void> | undefined;
  for (const { collection, requests } of selected) {
    const beforeSend = services.policy.gate({ subject: collection.name, redactor });
    const runner = await services.runner(collection);
    for await (const event of runner.run({ ...shared, collection, requests, beforeSend })) {
      if (event.type === 'end') summaries.push(event.summary);
      if (event.type !== 'execution') continue;
      await reported;
      reported = report(event.execution);
      // It is awaited a request later, and must not count as unhandled until then.
      reported.catch(() => {});
    }
    if (summaries.some(({ stopped, passed }) => stopped || (flags.bail && !passed))) break;
  }

  await reported;
  const summary = summaries.reduce(combine);
  const end = { report: runHead(subject, summary), warnings: [...contents.warnings, ...summary.warnings] };
  // One report that cannot be written must not cost the others.
  const written = await Promise.allSettled(reporters.map(async (reporter) => reporter.end(end)));
  for (const result of written) if (result.status === 'rejected') throw result.reason;
  if (signal.aborted) return 128 + constants.signals[signal.reason as NodeJS.Signals];
  return summary.passed ? 0 : 1;
}

const SUMMED = [
  'totalRequests',
  'passedRequests',
  'failedRequests',
  'skippedRequests',
  'totalTests',
  'passedTests',
  'failedTests',
  'elapsedTimeMs',
] as const;

function combine(earlier: RunSummary, later: RunSummary): RunSummary {
  return {
    ...later,
    ...Object.fromEntries(SUMMED.map((total) => [total, earlier[total] + later[total]])),
    iterations: Math.max(earlier.iterations, later.iterations),
    passed: earlier.passed && later.passed,
    warnings: [...earlier.warnings, ...later.warnings],
  };
}
