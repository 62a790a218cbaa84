import { setImmediate } from 'node:timers/promises';
import type { RequestEntry } from '@postern/protocol';
import { Session } from '@postern/runner';
import { DEFAULT_LIMITS, type Execution, type RunSummary } from '@postern/runner/model';
import type { Call } from '../call/call';
import { inCall } from '../call/handler';
import { Runtime } from '../call/runtime';
import { checkOptions, wrongOption } from '../options/check';
import { openReporters } from '../reporters';
import { reportedOutcome } from '../reporters/outcome';
import { runHead } from '../results/outcome';
import { NO_ENVIRONMENT } from '../results/wording';
import { type RunInputs, readInputs } from './inputs';
import { RUN_OPTIONS, type RunCollectionOptions, type RunCollectionResult, type RunSettings } from './options';

export async function run(options: RunCollectionOptions): Promise<RunCollectionResult> {
  const settings = checkOptions(RUN_OPTIONS, options);
  if (settings.source === undefined) throw wrongOption('source', 'is required: a path, a URL or a parsed collection');
  const runtime = await Runtime.open({ ...settings, environment: undefined });
  try {
    return await inCall(
      runtime,
      async (call) => runAll(await readInputs(settings, runtime), settings, call),
      settings.signal,
    );
  } finally {
    await runtime.close();
  }
}

/** Runs the selected collections one after another, as one run. */
async function runAll(inputs: RunInputs, settings: RunSettings, call: Call): Promise<RunCollectionResult> {
  const { source, contents, selected, environment, globals, data, iterations, files } = inputs;
  const { bail, delayRequest: delayMs, verbose, keepRequests = true } = settings;
  const planned = selected.reduce((count, { requests }) => count + requests.length * iterations, 0);
  // The limit is there to end a loop of setNextRequest, not a run that was asked for.
  const maxExecutions = settings.maxExecutions ?? planned + DEFAULT_LIMITS.executions;
  const session = new Session();
  const shared = { environment, globals, data, iterations, bail, delayMs, files, session, maxExecutions };
  const subject = {
    workspaceName: source.name,
    collections: selected.map(({ collection }) => collection.name),
    environment: environment?.name ?? NO_ENVIRONMENT,
    selectionMode: settings.request ? 'CLI_REQUEST' : 'CLI_COLLECTION',
  };
  const reporters = openReporters({ ...call.show.labels(subject), iterations, requests: planned }, settings.reporters);

  const entries: RequestEntry[] = [];
  async function report(execution: Execution) {
    // The next request gets under way first, so that this work fills the wait for it.
    await setImmediate();
    const outcome = await reportedOutcome(execution, call.show, verbose);
    if (keepRequests) entries.push(outcome.entry);
    for (const reporter of reporters) await reporter.add(outcome);
  }

  const summaries: RunSummary[] = [];
  let reported: Promise<void> | undefined;
  for (const { collection, requests } of selected) {
    for await (const event of await call.run({ ...shared, collection, requests }, collection.name)) {
      if (event.type === 'end') summaries.push(event.summary);
      if (event.type !== 'execution') continue;
      await reported;
      reported = report(event.execution);
      // It is awaited a request later, and must not count as unhandled until then.
      reported.catch(() => {});
    }
    if (summaries.some(({ stopped, passed }) => stopped || (bail && !passed))) break;
  }

  await reported;
  const summary = summaries.reduce(combine);
  const head = runHead(subject, summary, call.show);
  const warnings = call.show.labels([...contents.warnings, ...summary.warnings]);
  // One report that cannot be written must not cost the others.
  const written = await Promise.allSettled(reporters.map(async (reporter) => reporter.end({ report: head, warnings })));
  for (const result of written) if (result.status === 'rejected') throw result.reason;
  return {
    passed: summary.passed,
    run: { ...head, requests: entries },
    warnings,
    variables: variablesOf(session, inputs),
  };
}

function variablesOf(session: Session, inputs: RunInputs): RunCollectionResult['variables'] {
  const environment = session.variables('environment', { saved: inputs.environment?.variables });
  const globals = session.variables('global', { saved: inputs.globals });
  const saved = (name: string) => [...environment, ...globals].find(({ key, disabled }) => key === name && !disabled);
  return { get: (name) => session.get(name) ?? saved(name)?.value, environment, globals };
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
