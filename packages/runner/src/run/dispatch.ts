import { toFailure } from '../model/error';
import type { Exchange } from '../model/execution';
import type { ResolvedRequest } from '../model/message';
import type { RequestTemplate } from '../model/request';
import { resolveUrl } from '../request/resolve';
import type { RunContext } from './context';

interface Dispatch {
  template: RequestTemplate;
  trustedTemplate?: RequestTemplate;
  /** For the request of a script, the variables that the script has read. */
  scriptReads?: Set<string>;
  signal?: AbortSignal;
}

/** Resolves a template and sends it. `resolved` is missing if it failed before that. */
export async function dispatch(
  run: RunContext,
  request: Dispatch,
): Promise<{ exchange: Exchange; resolved?: ResolvedRequest }> {
  const { template, trustedTemplate, scriptReads, signal } = request;
  const resolver = run.resolver();
  const warnings: string[] = [];
  let resolved: ResolvedRequest;
  try {
    resolved = await run.resolve(template, resolver, warnings);
    run.checkUnresolved(resolved.url, resolver);
    if (run.dialect.strictVariables && !scriptReads) run.requireResolved(resolver);
  } catch (error) {
    const failure = toFailure(error);
    const url = failure.code === 'template_too_large' ? template.url : resolveUrl(template, resolver.text, run.dialect);
    return { exchange: { url, error: failure, warnings: [], durationMs: 0 } };
  }

  const variables = [...resolver.used, ...(scriptReads ?? [])];
  const traced = { resolved, template, trustedTemplate, variables, generated: resolver.generated };
  const context = run.sendContext(traced, scriptReads ? 'script' : 'request', signal);
  if (!scriptReads) {
    context.stream = run.options.stream;
    context.onStreamProgress = run.options.onStreamProgress;
  }
  const exchange = await run.gateway.send(resolved, context);
  exchange.warnings.unshift(...run.unresolvedWarning(resolver.unresolved), ...new Set(warnings));
  await run.custody.noteResponse(traced, exchange);
  // A server can echo a caller's value to the scripts.
  run.tainted ||= variables.some((name) => run.variables.isInfluenced(name));
  return { exchange, resolved };
}
