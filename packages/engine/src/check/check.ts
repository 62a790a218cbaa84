import { existsSync } from 'node:fs';
import { listTools } from '@postern/protocol';
import { readDataFile } from '@postern/store';
import { openBackends, sortSources } from '../../backends/open';
import { Services } from '../../backends/services';
import { workspaceSources } from '../../backends/workspace/open';
import { print } from '../../reporters/output';
import { jsonBytes } from '../../results/cut';
import type { CheckFlags } from './command';
import { type CheckReport, findingsOf, reportText, type WorkspaceReport } from './report';
import { checkWorkspace } from './workspace';

/** Opens the sources as serving would, prints the report, and gives the exit code. */
export async function check(sources: string[], flags: CheckFlags): Promise<number> {
  // What the server would log as warnings, the report tells as findings.
  const services = await Services.open({ logLevel: 'error', ...flags });
  const data = flags.iterationData === undefined ? undefined : await readDataFile(flags.iterationData, flags);
  const { workspaces: paths, store } = await sortSources(sources, flags);
  const workspaces: WorkspaceReport[] = [];
  for (const source of paths.length > 0 ? await workspaceSources(paths, services) : []) {
    workspaces.push(await checkWorkspace(source, services, data));
  }

  const backends = await openBackends(sources, flags, services, 'store');
  const found = { workspaces, apis: await backends.apis?.check() };
  if (store && !existsSync(store)) {
    const message = `${store} does not exist, so the store is empty. Check the path, or add_api will create it.`;
    found.apis?.findings.push({ severity: 'warning', code: 'no_store_file', message });
  }
  const tools = await listTools(backends);
  const report: CheckReport = {
    ok: findingsOf(found).every(({ severity }) => severity !== 'error'),
    tools: {
      count: tools.length,
      bytes: jsonBytes({ tools }),
      names: tools.map(({ name }) => name),
    },
    ...found,
  };
  await print(flags.json ? `${JSON.stringify(report)}\n` : reportText(report));
  return report.ok ? 0 : 1;
}
