import type { RunCollectionOptions } from '@postern/engine';
import { jsonReporter } from '@postern/engine/reporting';
import { terminalReporter } from '../../terminal';
import { standardOutput } from '../../terminal/output';
import type { RunFlags } from './flags';

/** The flags of `postern run` as the options of `runCollection`. Those not named here have the same name in both. */
export function runOptions(source: string, flags: RunFlags): RunCollectionOptions {
  const {
    iterationData,
    iterationCount,
    reporters = ['cli'],
    reporterJunitExport,
    reporterHtmlExport,
    json,
    ...same
  } = flags;
  return {
    ...same,
    source,
    data: iterationData,
    iterations: iterationCount,
    reporters: {
      // Naming a report's file asks for that report.
      junit: reporterJunitExport ?? reporters.includes('junit'),
      html: reporterHtmlExport ?? reporters.includes('html'),
      cli: json
        ? () => jsonReporter(standardOutput)
        : reporters.includes('cli') && ((plan) => terminalReporter(plan, flags)),
    },
  };
}
