import { setImmediate } from 'node:timers/promises';
import type { RequestEntry } from '@postern/protocol';
import { Session } from '@postern/runner';
import { DEFAULT_LIMITS, type Execution, PosternError, type RunSummary, ZERO_TOTALS } from '@postern/runner/model';
import type { Call } from '../call/call';
import { inCall } from '../call/handler';
import { Runtime } from '../call/runtime';
import { checkOptions, wrongOption } from '../options/check';
import { openReporters } from '../reporters';
import { omitting } from '../reporters/omit';
import { reportedOutcome } from '../reporters/outcome';
import { RequestTimes } from '../reporters/times';
import { runHead } from '../results/outcome';
import { NO_ENVIRONMENT } from '../results/wording';
import { runCollections } from './collections';
import { deadline } from './deadline';
import { type RunInputs, type RunPart, readInputs } from './inputs';
import { RUN_OPTIONS, type RunCollectionOptions, type RunCollectionResult, type RunSettings } from './options';

export async function run(options: RunCollectionOptions): Promise<RunCollectionResult> {
  const settings = checkOptions(RUN_OPTIONS, options);
  if (settings.source === undefined) throw wrongOption('source', 'is required: a path, a URL or a parsed collection');
  if (settings.parallelBy && settings.parallel === undefined) {
    throw new PosternError('invalid_option', '‹parallelBy› needs ‹parallel›, which says how many run at a time.');
  }
  if (settings.iterateTogether && settings.parallel) throw wrongOption('parallel', 'does not go with iterateTogether');
  // A person starts a run on purpose, so its files may read the whole process environment.
  const passEnv = [...(settings.passEnv ?? []), '*'];
  const runtime = await Runtime.open({ ...settings, passEnv, environment: undefined });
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

/** Runs the selected collections as one run. */
async function runAll(inputs: RunInputs, settings: RunSettings, call: Call): Promise<RunCollectionResult> {
  const { failures, data, iterations } = inputs;
  const parts = inputs.parts.map((part) => ({ ...part, session: new Session() }));
  for (const { session } of parts) session.setCookies(inputs.cookies);
  const selected = parts.flatMap(({ selected, environment, environments, globals, logins, files, session }) =>
    selected.map((each) => ({
      ...each,
      data: data.get(each.collection),
      environment,
      environments,
      globals,
      logins,
      files,
      session,
    })),
  );
  const { bail, bailOnError, cycleData, delayRequest: delayMs, verbose, keepRequests = true } = settings;
  const planned = selected.reduce((count, { requests }) => count + requests.length * iterations, 0);
  // The limit is there to end a loop of setNextRequest, not a run that was asked for.
  const maxExecutions = settings.maxExecutions ?? planned + DEFAULT_LIMITS.executions;
  const bounds = { maxEvents: settings.streamEvents, seconds: settings.streamSeconds, until: settings.streamUntil };
  const stream = Object.values(bounds).some((bound) => bound !== undefined) ? bounds : undefined;
  const { signal, explain } = deadline(call.signal, settings.timeout);
  const shared = { stream, iterations, cycleData, bail, bailOnError, delayMs, maxExecutions, signal };
  const environments = new Set(parts.flatMap(({ environment }) => environment?.name ?? []));
  const subject = {
    workspaceName: parts.map(({ source }) => source.name).join(', '),
    collections: [...new Set(selected.map(({ collection }) => collection))].map(({ name }) => name),
    environment: [...environments].join(', ') || NO_ENVIRONMENT,
    selectionMode: settings.request ? 'CLI_REQUEST' : 'CLI_COLLECTION',
  };
  const reporters = openReporters({ ...call.show.labels(subject), iterations, requests: planned }, settings.reporters);

  const entries: RequestEntry[] = [];
  const times = new RequestTimes();
  const omit = omitting(settings.omitFromReports);
  const wantsBodies = reporters.some((reporter) => reporter.wantsBodies);
  async function report(execution: Execution) {
    // The next request gets under way first, so that this work fills the wait for it.
    await setImmediate();
    const outcome = omit(await reportedOutcome(execution, call.show, verbose));
    if (keepRequests) entries.push(outcome.entry);
    const whole = wantsBodies ? omit(await reportedOutcome(execution, call.show, 'whole')) : outcome;
    for (const reporter of reporters) await reporter.add(reporter.wantsBodies ? whole : outcome);
  }

  let total = selected.length > 0 ? NOTHING_RUN : { ...NOTHING_RUN, warnings: ['There are no requests to run.'] };
  let reported: Promise<void> | undefined;
  const onFinished = ({ passed }: Execution) => {
    for (const reporter of reporters) reporter.progress?.({ passed });
  };
  const specs = selected.map((each) => ({ ...shared, ...each, onFinished }));
  const startedAt = performance.now();
  for await (const event of runCollections(specs, iterations, settings, call)) {
    if (event.type === 'end') total = combine(total, explain(event.summary));
    if (event.type !== 'execution') continue;
    times.add(event.execution);
    await reported;
    reported = report(event.execution);
    // It is awaited a request later, and must not count as unhandled until then.
    reported.catch(() => {});
  }
  const elapsedTimeMs = Math.round(performance.now() - startedAt);

  await reported;
  const summary = withFailures({ ...total, elapsedTimeMs }, failures);
  const head = { ...runHead(subject, summary, call.show), timings: call.show.labels(times.list()) };
  const warnings = call.show.labels([
    ...inputs.warnings,
    ...parts.flatMap(({ contents }) => contents.warnings),
    ...summary.warnings,
  ]);
  const variables = variablesOf(parts);
  // One report that cannot be written must not cost the others.
  const written = await Promise.allSettled([
    inputs.saveExports(parts, variables),
    ...reporters.map(async (reporter) => reporter.end({ report: head, warnings })),
  ]);
  for (const result of written) if (result.status === 'rejected') throw result.reason;
  return {
    passed: summary.passed,
    run: { ...head, requests: entries },
    warnings,
    variables,
  };
}

/** A workspace that could not be loaded fails the run. */
function withFailures(summary: RunSummary, failures: PosternError[]): RunSummary {
  const [first] = failures;
  if (!first) return summary;
  const message = `Not every workspace was run. ${failures.map((failure) => failure.message).join(' ')}`;
  return { ...summary, passed: false, stopped: summary.stopped ?? { code: first.code, message } };
}

/** Of several workspaces, the first that has a name counts. */
function variablesOf(parts: (RunPart & { session: Session })[]): RunCollectionResult['variables'] {
  const environment = parts.flatMap((part) =>
    part.session.variables('environment', { saved: part.environment?.variables }),
  );
  const globals = parts.flatMap((part) => part.session.variables('global', { saved: part.globals }));
  const written = (name: string) => parts.map(({ session }) => session.get(name)).find((value) => value !== undefined);
  const saved = (name: string) => [...environment, ...globals].find(({ key, disabled }) => key === name && !disabled);
  return { get: (name) => written(name) ?? saved(name)?.value, environment, globals };
}

const NOTHING_RUN: RunSummary = { ...ZERO_TOTALS, passed: true, variablesSet: [], warnings: [] };

const SUMMED = [
  'totalRequests',
  'passedRequests',
  'failedRequests',
  'skippedRequests',
  'totalTests',
  'passedTests',
  'failedTests',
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
