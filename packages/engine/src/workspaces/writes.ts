import type { RunOptions } from '@postern/runner';
import { type LocatedRequest, requestMethod, requestPath } from '@postern/runner/model';
import type { Redactor } from '@postern/runner/redact';
import { isSafeMethod } from '../../policy/policy';
import { cutText } from '../../results/cut';
import { NO_ENVIRONMENT } from '../../results/wording';

const MAX_NAMED = 10;
/** Signs that a script sends a request, changes the method, or runs code that cannot be read here. */
const SCRIPT_MAY_WRITE = /sendRequest|\b[Mm]ethod\b|\beval\b|\bFunction\b|require\s*\(\s*['"`][./]/;

/** Whether a request could change anything. What this misses is refused when it tries to leave. */
export function mayWrite({ request, parents }: LocatedRequest): boolean {
  const owners = [...parents, request];
  const headers = owners.flatMap((owner) => owner.headers ?? []).filter(({ disabled }) => !disabled);
  return (
    !isSafeMethod(
      requestMethod(request),
      headers.map(({ key, value }) => [key, value]),
    ) ||
    owners.some(({ scripts }) =>
      [scripts?.prerequest, scripts?.test].flat().some((source) => source && SCRIPT_MAY_WRITE.test(source)),
    )
  );
}

/** What the person is asked to agree to. It must come out the same when the call is repeated with their answer. */
export function describeWrites(writes: LocatedRequest[], options: RunOptions, redactor: Redactor): string {
  const { environment, overrides = {}, edit, iterations = options.data?.length ?? 1 } = options;
  const shown = (value: unknown) => cutText(redactor.body(JSON.stringify(value)), 1000);
  const lines = writes.slice(0, MAX_NAMED).map((located) => {
    const method = requestMethod(located.request);
    const by = isSafeMethod(method) ? ', whose scripts may send more' : '';
    return `- ${method} ${redactor.url(located.request.url)} (${redactor.label(requestPath(located))}${by})`;
  });
  return [
    `In the environment "${environment?.name ?? NO_ENVIRONMENT}"${iterations > 1 ? `, ${iterations} times` : ''}:`,
    ...lines,
    writes.length > MAX_NAMED && `- and ${writes.length - MAX_NAMED} more`,
    Object.keys(overrides).length > 0 && `Overrides: ${shown(overrides)}`,
    options.dataFromCaller && `Data: ${shown(options.data)}`,
    edit && `Edits: ${shown(edit)}`,
  ]
    .filter(Boolean)
    .join('\n');
}
