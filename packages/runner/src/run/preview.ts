import type { OutgoingRequest } from '../http/outgoing';
import { joinUrl, splitUrl } from '../http/target';
import type { Scope } from '../model/dialect';
import { toFailure } from '../model/error';
import type { Failure, ScriptPhase } from '../model/execution';
import { type LocatedRequest, problemFailure, requestName } from '../model/tree';
import { scriptsOf } from '../request/inherit';
import { capturingRequest } from './captures';
import type { RunContext } from './context';
import { checkRunnable } from './run';
import type { Provenance } from './variables';

/** What a saved request would send, leaving aside what its scripts would change. Nothing in it is redacted. */
export interface Preview {
  request: OutgoingRequest;
  /** Why it could not be sent as it is. `request` then holds as much as could be worked out. */
  error?: Failure;
  /** Without `scope`, it is unresolved. */
  variables: { name: string; scope?: Scope | 'dynamic'; provenance?: Provenance }[];
  scripts: { phase: ScriptPhase; owner: string; source: string }[];
  warnings: string[];
}

export async function previewRequest(run: RunContext, located: LocatedRequest): Promise<Preview> {
  checkRunnable([located]);
  run.variables.useRow(run.options.data?.[0]);
  const { saved, edited } = await run.enter(located, run.options.edit);
  const resolver = run.resolver();
  const warnings: string[] = [];
  let error = problemFailure(located.request);
  const note = (thrown: unknown) => {
    error ??= toFailure(thrown);
  };

  // Each step falls back on less, so that one fault does not hide the rest of the request.
  const resolved = await run.resolve(edited, resolver, warnings).catch((thrown) => {
    note(thrown);
    return run.resolve({ ...edited, body: undefined }, resolver, warnings);
  });
  const traced = { resolved, template: edited, trustedTemplate: saved, variables: resolver.used };
  const context = run.sendContext(traced, 'request');
  let request: OutgoingRequest;
  try {
    run.checkUnresolved(resolved.url, resolver);
    request = await run.gateway.rehearse(resolved, context, warnings);
  } catch (thrown) {
    note(thrown);
    const url = joinUrl({ ...splitUrl(resolved.url), scheme: 'http', host: 'unresolved.invalid' });
    const rehearse = (auth = resolved.auth) => run.gateway.rehearse({ ...resolved, url, auth }, context, warnings);
    request = { ...(await rehearse().catch(() => rehearse([]))), url: resolved.url, strayedSecrets: [] };
  }

  const { variables } = run;
  const names = new Set([...resolver.used].map((name) => variables.derived.variableOf(name, variables.scopes)));
  const known = [...names].map((name) => {
    const scope = variables.scopes.scopeOf(name);
    return scope ? { name, scope, provenance: variables.provenanceOf(name) } : { name, scope: 'dynamic' as const };
  });
  const unresolved = new Set(resolver.unresolved);
  for (const name of unresolved) {
    const source = capturingRequest(run.options.collection, name);
    if (!source) continue;
    unresolved.delete(name);
    warnings.push(`{{${name}}} comes from "${requestName(source.request)}", which would be sent first.`);
  }
  return {
    request,
    ...(error && { error }),
    variables: [...known, ...[...resolver.unresolved].map((name) => ({ name }))],
    scripts: (['prerequest', 'test'] as const).flatMap((phase) =>
      scriptsOf(located, phase, run.dialect).map((script) => ({ phase, ...script })),
    ),
    warnings: [...run.unresolvedWarning(unresolved), ...new Set(warnings)],
  };
}
