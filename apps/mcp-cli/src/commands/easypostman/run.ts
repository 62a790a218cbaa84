import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Reporter, RunEnd } from '@postern/engine';
import { jsonReporter, reportFile } from '@postern/engine/reporting';
import { PosternError } from '@postern/runner/model';
import { type FunctionalConfig, readFunctionalConfig } from '@postern/store';
import { ExitError } from '../../cli/exit-error';
import { terminalReporter } from '../../terminal';
import { print } from '../../terminal/output';
import { run } from '../run/run';
import type { EasyPostmanFlags } from './flags';

const KINDS = {
  collection: { title: 'Collection', selectionMode: 'COLLECTIONS' },
  functional: { title: 'Functional', selectionMode: 'FUNCTIONAL_CONFIG' },
};

const wrongUsage = (message: string) => new PosternError('invalid_option', message);
const statusOf = ({ status }: RunEnd['report']) => (status === 'SUCCESS' ? status : 'FAILED');

/** EasyPostman's flags as the options of `runCollection`. Gives the exit code. */
export async function runWorkspace(kind: keyof typeof KINDS, folder: string | undefined, flags: EasyPostmanFlags) {
  const { workspace = [], environment, iterationData, iterationCount, workingDir, out, ...same } = flags;
  const { title, selectionMode } = KINDS[kind];
  const source = workspaceFolder(folder === undefined ? workspace : [folder, ...workspace]);
  const config = kind === 'functional' ? await readFunctionalConfig(source, flags) : undefined;
  const dataFile = iterationData === undefined ? undefined : resolve(source, iterationData);
  const facts = {
    workspaceName: basename(source),
    workspacePath: source,
    selectionMode,
    iterationDataSource: dataFile ?? embeddedSource(config),
  };
  const { exitCode, report } = await run({
    ...same,
    source,
    environmentName: environment,
    sequence: config?.requestIds,
    everyMatch: true,
    data: dataFile ?? (config?.rows.length ? config.rows : undefined),
    iterations: iterationCount,
    cycleData: true,
    iterateTogether: true,
    workingDir: workingDir === undefined ? undefined : resolve(source, workingDir),
    reporters: {
      out: out !== undefined && (() => reportWriter(out, facts)),
      cli: (plan) => terminalReporter(plan, {}),
    },
  }).catch((error: unknown) => {
    // To EasyPostman this is a fault, and no wrong usage.
    throw error instanceof PosternError && error.code === 'report_unwritable' ? new ExitError(error, 1) : error;
  });
  const { iterations, totalRequests, passedRequests, failedRequests, passedTests, totalTests, elapsedTimeMs } = report;
  await print(
    `${title} run completed: status=${statusOf(report)} iterations=${iterations} total=${totalRequests} ` +
      `passed=${passedRequests} failed=${failedRequests} tests=${passedTests}/${totalTests} elapsedMs=${elapsedTimeMs}\n`,
  );
  return exitCode;
}

function workspaceFolder([folder, ...others]: string[]): string {
  if (!folder || others.length > 0) throw wrongUsage("Name the workspace's folder once: as DIR, or with --workspace.");
  if (existsSync(join(folder, 'collections.json'))) return resolve(folder);
  throw wrongUsage(`${resolve(folder)} is not a folder with a collections.json. For other sources, use postern run.`);
}

function embeddedSource(config?: FunctionalConfig): string {
  if (!config?.rows.length) return '<none>';
  return `functional_config.json${config.sourceName && ` (${config.sourceName})`}`;
}

function reportWriter(path: string, facts: object): Reporter {
  const startTimeMs = Date.now();
  return jsonReporter(reportFile(path, 'report.json'), (report) => ({
    ...report,
    ...facts,
    status: statusOf(report),
    startTimeMs,
    endTimeMs: startTimeMs + report.elapsedTimeMs,
  }));
}
