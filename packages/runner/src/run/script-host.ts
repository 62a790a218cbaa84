import type { Dialect } from '../model/dialect';
import { PosternError } from '../model/error';
import type { Failure, ScriptRequestRecord } from '../model/execution';
import { type LocatedRequest, requestMethod } from '../model/tree';
import type { FileAccess } from '../request/files';
import { scriptsOf } from '../request/inherit';
import type { Sandbox, ScriptContexts, ScriptHost } from '../sandbox/contract';
import { loadDynamicVariables } from '../variables/dynamic';
import type { RunContext } from './context';
import { dispatch } from './dispatch';

/** What the scripts of the current request have done through the host. */
export class ScriptActivity {
  readonly reads = new Set<string>();
  readonly requests: ScriptRequestRecord[] = [];
  readonly warnings: string[] = [];
  /** A script may swallow the error of a refused request, but its request still fails. */
  refusal: Failure | undefined;
}

const MAX_RECORDED_REQUESTS = 100;

/** Starts the sandbox if the requests have scripts, and gives the source of contexts for all the lanes of their run. */
export function prepareScripts(
  sandbox: Sandbox,
  requests: readonly LocatedRequest[],
  dialect: Dialect,
): ScriptContexts {
  const someScript = (pattern: RegExp) =>
    requests.some((located) =>
      (['prerequest', 'test'] as const).some((phase) =>
        scriptsOf(located, phase, dialect).some(({ source }) => pattern.test(source)),
      ),
    );
  if (someScript(/\S/)) sandbox.warm(dialect.scripts.objectModel);
  // A script that blocks on a request would stall the lanes that share its thread.
  return dialect.scripts.blockingCalls && someScript(/sendRequest|\beval\b|require\(\s*.\./)
    ? sandbox
    : sandbox.group();
}

/** As in Node, a module may be named without its extension, or by its folder. */
async function readModuleFile(files: FileAccess, path: string, from?: string) {
  let missing: unknown;
  for (const ending of ['', '.js', '.json', '/index.js']) {
    try {
      return await files.read(path + ending, from);
    } catch (error) {
      if (!(error instanceof PosternError) || error.code !== 'file_not_found') throw error;
      missing ??= error;
    }
  }
  throw missing;
}

export function createScriptHost(
  run: RunContext,
  current: () => ScriptActivity,
  runRequest?: ScriptHost['runRequest'],
): ScriptHost {
  const { dialect, variables } = run;
  return {
    dialect: dialect.scripts,
    composedVariables: dialect.composedVariables,
    environmentName: run.options.environment?.name,
    scopes: variables.scopes,
    cookies: run.session.cookies,
    runRequest,

    touch(reads, changes) {
      for (const name of reads) {
        current().reads.add(name);
        run.noteUse(name);
        run.tainted ||= variables.isInfluenced(name);
      }
      for (const change of changes) variables.write(change, run.tainted);
    },

    async send(template, signal) {
      const activity = current();
      const trustedTemplate = run.tainted ? undefined : template;
      const { exchange } = await dispatch(run, { template, trustedTemplate, scriptReads: activity.reads, signal });
      const { url, response, error } = exchange;
      if (activity.requests.length < MAX_RECORDED_REQUESTS) {
        activity.requests.push({
          method: requestMethod(template),
          url,
          ...(response ? { status: response.status } : { error: error?.message }),
        });
        activity.warnings.push(...exchange.warnings.map((warning) => `In a script's request: ${warning}`));
      }
      if (error?.refused) activity.refusal ??= error;
      if (response) return response;
      throw new PosternError(error?.code ?? 'network_error', error?.message ?? '');
    },

    async dynamicVariable(name) {
      const resolver = run.resolver();
      const text =
        resolver.lookUp(name) ?? ((await loadDynamicVariables([name], dialect)) ? resolver.lookUp(name) : undefined);
      this.touch([...resolver.used], []);
      if (text === undefined) variables.derived.checkPassed([name], variables.scopes);
      return text;
    },

    async readModule(path, from) {
      const file = await readModuleFile(run.files, path, from);
      return { id: file.path, source: new TextDecoder().decode(file.bytes) };
    },
  };
}
