import type { Dialect } from '../model/dialect';
import type { ScriptPhase } from '../model/execution';
import type { RequestTemplate, Row } from '../model/request';
import { type LocatedRequest, requestAuth, requestMethod, requestName } from '../model/tree';
import type { ScriptSource } from '../sandbox/contract';

/** A request with the auth, headers and settings that it inherits. */
export function inherit({ request, parents }: LocatedRequest): RequestTemplate {
  const { url, disabledQuery, pathVariables, body } = request;
  const headers: Row[] = [];
  for (const parent of parents) for (const row of parent.headers ?? []) headers.push(row);
  const settings: Record<string, unknown> = {};
  for (const owner of [...parents, request]) {
    for (const [name, value] of Object.entries(owner.settings ?? {})) if (value !== undefined) settings[name] = value;
  }
  return {
    protocol: request.protocol,
    messages: request.messages,
    method: requestMethod(request),
    url,
    disabledQuery,
    pathVariables,
    body,
    headers: mergeHeaders(headers, request.headers ?? []),
    auth: requestAuth({ request, parents }),
    settings,
  };
}

/** As in EasyPostman: when both sides have rows, the last of each name stands, even if it is switched off. */
function mergeHeaders(inherited: Row[], own: Row[]): Row[] {
  const rows = [...inherited, ...own];
  if (inherited.length === 0 || own.length === 0) return rows;
  return [...new Map(rows.map((row) => [row.key.toLowerCase(), row])).values()];
}

const STAGES = { prerequest: ['prerequest'], test: ['capture', 'postResponse', 'assertions', 'test'] } as const;

/** The scripts of one phase, in the order in which they run. */
export function scriptsOf({ request, parents }: LocatedRequest, phase: ScriptPhase, dialect: Dialect): ScriptSource[] {
  const owners = [...parents, { name: requestName(request), scripts: request.scripts }];
  const afterResponse = dialect.testScriptOrder === 'inner-first' ? owners.toReversed() : owners;
  const found: ScriptSource[] = [];
  for (const stage of STAGES[phase]) {
    for (const { name, scripts } of stage === 'prerequest' || stage === 'capture' ? owners : afterResponse) {
      for (const source of scripts?.[stage] ?? []) if (source.trim()) found.push({ owner: name, source });
    }
  }
  return found;
}
