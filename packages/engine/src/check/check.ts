import { existsSync } from 'node:fs';
import { listTools } from '@postern/protocol';
import { jsonBytes } from '@postern/protocol/results';
import { PosternError } from '@postern/runner/model';
import { readDataFile } from '@postern/store';
import { inCall } from '../call/handler';
import { Runtime } from '../call/runtime';
import { summaryOf } from '../login/summary';
import { checkOptions } from '../options/check';
import type { Settings } from '../options/options';
import { ENGINE_OPTIONS } from '../options/tables';
import { text } from '../options/values';
import { openBackends } from '../sources/backends';
import { sortSources } from '../sources/sort';
import type { CheckOptions, CheckReport, WorkspaceReport } from './report';
import { brokenWorkspace, checkWorkspace } from './workspace';

/** Opens the sources as serving would. */
export async function check(options: CheckOptions): Promise<CheckReport> {
  const { data, ...settings } = checkOptions<Settings & { data?: string }>({ ...ENGINE_OPTIONS, data: text }, options);
  // What the server would log as warnings, the report tells as findings.
  const runtime = await Runtime.open({ logLevel: 'error', ...settings });
  try {
    return await reportOn(runtime, data);
  } finally {
    await runtime.close();
  }
}

async function reportOn(runtime: Runtime, dataFile?: string): Promise<CheckReport> {
  const data = dataFile === undefined ? undefined : await readDataFile(dataFile, runtime.settings);
  const sources = await sortSources(runtime);
  const workspaces: WorkspaceReport[] = [];
  const { workspaces: all = [] } = sources;
  for (const source of all) {
    const report = await inCall(runtime, (call) =>
      checkWorkspace(source, call, data).catch((error: unknown) => {
        if (all.length === 1 || !(error instanceof PosternError)) throw error;
        return brokenWorkspace(source, error, call);
      }),
    );
    workspaces.push(report);
  }

  const backends = await openBackends(sources, runtime);
  const apis = await backends.apis?.check();
  if (sources.store && !existsSync(sources.store)) {
    const message = `${sources.store} does not exist, so the store is empty. Check the path, or add_api will create it.`;
    apis?.findings.push({ severity: 'warning', code: 'no_store_file', message });
  }
  const tools = await listTools(backends);
  const logins = (await runtime.logins.used()).map((login) => summaryOf(login, runtime.show));
  return {
    ok:
      logins.every(({ status }) => status !== 'ended') &&
      [...workspaces, apis].every((part) => part?.findings.every(({ severity }) => severity !== 'error') ?? true),
    tools: { count: tools.length, bytes: jsonBytes({ tools }), names: tools.map(({ name }) => name) },
    workspaces,
    apis,
    logins,
  };
}
