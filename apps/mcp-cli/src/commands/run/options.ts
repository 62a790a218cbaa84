import type { RunCollectionOptions } from '@postern/engine';
import { jsonReporter, timeStamp } from '@postern/engine/reporting';
import { type TerminalOptions, terminalReporter } from '../../terminal';
import { standardOutput, warn } from '../../terminal/output';
import { REPORTERS, type RunFlags } from './flags';

/** For each name that `-r` takes: the report, the flag with its path, and where it goes without one. */
const FILE_REPORTERS = [
  {
    name: 'junit',
    report: 'junit',
    flag: 'reporterJunitExport',
    file: 'newman-run-report-*.xml',
    also: 'postern-report.xml',
  },
  {
    name: 'html',
    report: 'html',
    flag: 'reporterHtmlExport',
    file: 'newman-run-report-*.html',
    also: 'postern-report.html',
  },
  { name: 'json', report: 'newman', flag: 'reporterJsonExport', file: 'newman-run-report-*.json' },
  { name: 'htmlextra', report: 'html', flag: 'reporterHtmlextraExport', file: 'newman_htmlextra-*.html' },
  { name: 'junitfull', report: 'junit', flag: 'reporterJunitfullExport', file: 'newman-run-report-full-*.xml' },
] as const;

/** The flags that only say how the run is reported. */
const REPORTING = /^(reporter.*|json|silent|color|disableUnicode|suppressExitCode)$/;

/** The flags of `postern run` as the options of `runCollection`. Those not named here have the same name in both. */
export function runOptions(source: string, flags: RunFlags): RunCollectionOptions {
  const { iterationData, iterationCount, reporters = ['cli'], ...others } = flags;
  for (const name of reporters.filter((name) => !REPORTERS.includes(name))) {
    warn(`There is no reporter "${name}", so the run goes on without it. The reporters are ${REPORTERS.join(', ')}.`);
  }
  // With none but unknown reporters, a run would say nothing at all.
  const hasNone = reporters.length > 0 && !reporters.some((name) => REPORTERS.includes(name));
  const prints = (reporters.includes('cli') || hasNone) && !flags.silent && !flags.reporterCliSilent;
  return {
    ...Object.fromEntries(Object.entries(others).filter(([name]) => !REPORTING.test(name))),
    source,
    data: iterationData,
    iterations: iterationCount,
    reporters: {
      ...reportPaths(reporters, flags),
      cli: flags.json
        ? () => jsonReporter(standardOutput)
        : prints && ((plan) => terminalReporter(plan, terminalOptions(flags))),
    },
  };
}

function reportPaths(names: string[], flags: RunFlags): Record<string, string[]> {
  const paths: Record<string, string[]> = {};
  for (const { name, report, flag, ...usual } of FILE_REPORTERS) {
    // Naming a report's file asks for that report.
    if (flags[flag] === undefined && !names.includes(name)) continue;
    const byDefault = [`newman/${usual.file.replace('*', timeStamp())}`, ...('also' in usual ? [usual.also] : [])];
    paths[report] = (paths[report] ?? []).concat(flags[flag] ?? flags.reporterExport ?? byDefault);
  }
  return paths;
}

const terminalOptions = (flags: RunFlags): TerminalOptions => ({
  verbose: flags.verbose,
  color: flags.color,
  ascii: flags.disableUnicode,
  timestamps: flags.reporterCliShowTimestamps,
  without: {
    title: flags.reporterCliNoBanner,
    console: flags.reporterCliNoConsole,
    tests: flags.reporterCliNoAssertions,
    passedTests: flags.reporterCliNoSuccessAssertions,
    failures: flags.reporterCliNoFailures,
    summary: flags.reporterCliNoSummary,
  },
});
