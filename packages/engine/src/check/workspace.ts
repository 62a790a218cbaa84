import { checkRunnable, type Preview, unsupportedScriptApis } from '@postern/runner';
import {
  type DataRow,
  type Environment,
  type LocatedRequest,
  PosternError,
  problemText,
  requestAuth,
  requestPath,
} from '@postern/runner/model';
import type { WorkspaceSource } from '@postern/store';
import type { Call } from '../call/call';
import { workspaceFiles } from '../policy/files';
import { identifier, type Safe } from '../show/shown';
import { Catalogue } from '../workspaces/catalogue';
import { workspaceLogins } from '../workspaces/logins';
import { findEnvironment } from '../workspaces/selection';
import { namesSetBy } from '../workspaces/setters';
import type { Finding, WorkspaceReport } from './report';

const error = (code: string, message: string): Finding => ({ severity: 'error', code, message });
const warning = (code: string, message: string): Finding => ({ severity: 'warning', code, message });

/** Previews every request as the tools would send it, and reads its scripts. */
export async function checkWorkspace(
  source: WorkspaceSource,
  call: Call,
  data?: DataRow[],
): Promise<Safe<WorkspaceReport>> {
  const { runtime, show } = call;
  const contents = await source.load();
  const unusedSettings = new Set(contents.collections.flatMap(({ network }) => network?.warnings ?? []));
  const { requests } = new Catalogue(contents, runtime);
  const environment = findEnvironment(contents);
  const spec = {
    environment,
    globals: contents.globals,
    logins: workspaceLogins(runtime, source, contents, environment, runtime.settings),
    data,
    files: workspaceFiles(source, contents, runtime),
  };

  const scripts = new Set(requests.flatMap(scriptsOf));
  const sources = contents.collections
    .flatMap(({ imported = [] }) => imported)
    .concat(requests.map(({ request }) => request));
  const captured = sources.flatMap(({ captures = [] }) => captures.map(({ variable }) => variable));
  const setByScripts = new Set([...captured, ...[...scripts].flatMap(namesSetBy)]);
  const missingApis = new Map(Array.from(scripts, (script) => [script, unsupportedScriptApis(script)]));

  async function inspect(located: LocatedRequest): Promise<Finding[]> {
    if (located.request.disabled) return [];
    const reason = whyNotRunnable(located);
    if (reason) return [reason];
    const preview = await call.preview(located, { ...spec, collection: located.parents[0] });
    const { dialect } = located.parents[0];
    const ownModules = dialect?.scripts.modules?.map((name) => `require('${name}')`) ?? [];
    const apis = scriptsOf(located)
      .flatMap((script) => missingApis.get(script) ?? [])
      .filter((api) => !ownModules.includes(api));
    return [
      ...apis.map((api) => error('unsupported_script_api', `A script uses ${api}, which is not supported.`)),
      ...sendingFindings(located, preview, setByScripts, call),
      ...variableFindings(located, preview, setByScripts, contents.environments),
      ...emptySecretFindings(preview, setByScripts, environment),
    ];
  }

  // A missing variable may concern hundreds of requests, and is one finding.
  const findings = new Map<string, Omit<Finding, 'requests'> & { requests: Set<string> }>();
  for (const located of requests) {
    for (const { message, ...finding } of await inspect(located)) {
      const merged = findings.get(message) ?? { ...finding, message, requests: new Set() };
      if (finding.severity === 'error') merged.severity = 'error';
      merged.requests.add(requestPath(located));
      findings.set(message, merged);
    }
  }

  return {
    id: identifier(source.id),
    name: show.label(source.name),
    collections: contents.collections.length,
    requests: requests.length,
    environments: contents.environments.length,
    environment: environment && show.label(environment.name),
    findings: show.labels([
      ...(requests.length === 0 ? [error('no_requests', 'It holds no requests.')] : []),
      ...Array.from(unusedSettings, (message) => warning('unused_setting', message)),
      ...contents.warnings.map((message) => warning('skipped_file', message)),
      ...Array.from(findings.values(), (finding) => ({ ...finding, requests: [...finding.requests] })),
    ]),
  };
}

/** A workspace that cannot be loaded, among others that are still to be reported. */
export function brokenWorkspace(source: WorkspaceSource, failure: PosternError, { show }: Call): Safe<WorkspaceReport> {
  const findings = show.labels([error(failure.code, failure.message)]);
  return {
    id: identifier(source.id),
    name: show.label(source.name),
    collections: 0,
    requests: 0,
    environments: 0,
    findings,
  };
}

/** Why nothing of a request would run. */
function whyNotRunnable(located: LocatedRequest): Finding | undefined {
  const { problem } = located.request;
  if (problem) return { ...error('cannot_run', problemText(problem)), file: problem.file, line: problem.line };
  try {
    checkRunnable([located]);
    return undefined;
  } catch (failure) {
    if (!(failure instanceof PosternError)) throw failure;
    const { protocol } = located.request;
    return error(failure.code, `${protocol} requests cannot be run, nor can a collection or folder that holds one.`);
  }
}

/** An application may keep the values of secrets outside the files. */
function emptySecretFindings({ variables }: Preview, setByScripts: Set<string>, environment?: Environment): Finding[] {
  const isEmpty = (name: string) => {
    const saved = environment?.variables.findLast(({ key, disabled }) => key === name && !disabled);
    return saved?.secret && saved.value === '';
  };
  return variables
    .filter(({ name, scope, provenance }) => scope === 'environment' && provenance === 'saved' && isEmpty(name))
    .filter(({ name }) => !setByScripts.has(name))
    .map(({ name }) =>
      warning('empty_secret', `The secret {{${name}}} has no value in the files. Give it with ‹secrets›.`),
    );
}

function scriptsOf({ request, parents }: LocatedRequest): string[] {
  return [...parents, request].flatMap(({ scripts = {} }) => Object.values(scripts).flat());
}

/** A variable without a value is sent as it is written, which is fatal only in the host or a strict dialect. */
function variableFindings(
  { request: { prompts }, parents: [{ dialect }] }: LocatedRequest,
  { variables, request, error: failure }: Preview,
  setByScripts: Set<string>,
  environments: Environment[],
): Finding[] {
  const host = /^(?:[^/]*:\/\/)?[^/?#]*/.exec(request.url)?.[0] ?? '';
  const variableOf = (name: string) => (dialect?.variablePaths ? (name.trim().split(/[.[]/)[0] ?? '') : name);
  const isSet = (name: string) => setByScripts.has(name.trim()) || setByScripts.has(variableOf(name));
  const isClosed = (name: string) => failure?.code === 'env_not_passed' && failure.message.includes(`{{${name}}}`);
  const missing = variables.filter(({ name, scope }) => !scope && !isSet(name) && !isClosed(name));
  return missing.map(({ name }) => {
    if (prompts?.includes(name)) {
      return warning('prompt', `A request that asks for {{${name}}} is skipped, unless "${name}" is given a value.`);
    }
    const holders = environments.filter((each) =>
      each.variables.some(({ key, disabled }) => (key === name || key === variableOf(name)) && !disabled),
    );
    if (holders.length > 0) {
      return warning(
        'variable_in_other_environment',
        `{{${name}}} has a value only in ${holders.map((each) => each.name).join(', ')}.`,
      );
    }
    const message = `Nothing defines {{${name}}}, and no script sets it by name. Add it to an environment, or to ‹secrets›.`;
    return (dialect?.strictVariables || host.includes(`{{${name}}}`) ? error : warning)('undefined_variable', message);
  });
}

/** Whatever else stops a request, such as its auth, a missing upload or the policy. A script may yet mend some of it. */
function sendingFindings(located: LocatedRequest, preview: Preview, setByScripts: Set<string>, call: Call): Finding[] {
  // Looked up here, because a preview tells only the first fault, which may be an unresolved host.
  const auth = requestAuth(located);
  if (auth?.type === 'unsupported') {
    return [
      error(
        'unsupported_auth',
        `${auth.name} auth is not supported. Use another auth type, or set the header in a script.`,
      ),
    ];
  }
  const { error: failure, variables, scripts } = preview;
  if (!failure) {
    const refusal = call.refusalOf(preview.request);
    return refusal ? [warning(refusal.code, refusal.message.replace(/^Refused/, 'It would be refused'))] : [];
  }
  // Only a warning, because `postern run` would read it.
  if (failure.code === 'env_not_passed') return [warning(failure.code, failure.message)];
  if (variables.some(({ name, scope }) => !scope && failure.message.includes(`{{${name}}}`))) return [];
  const mayChange =
    variables.some(({ name }) => setByScripts.has(name)) ||
    scripts.some(({ phase, source }) => phase === 'prerequest' && /\breq(uest)?\./.test(source));
  return [(mayChange ? warning : error)(failure.code, failure.message)];
}
