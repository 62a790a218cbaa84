import { cutText } from '@postern/protocol/results';
import { type LocatedRequest, requestMethod, requestPath, type SavedRequest } from '@postern/runner/model';
import type { RunSpec } from '../call/call';
import { isSafeMethod } from '../policy/policy';
import { NO_ENVIRONMENT } from '../results/wording';
import type { Display } from '../show/display';
import { joinShown, type Shown, words } from '../show/shown';

const MAX_NAMED = 10;
/** Signs that a script sends a request, changes the method, or runs code that cannot be read here. */
const SCRIPT_MAY_WRITE =
  /sendRequest|runRequest|\baxios\b|setMethod|\b[Mm]ethod\b|\beval\b|\bFunction\b|require\s*\(\s*['"`][./]/;

const sendsMessages = ({ messages = [] }: SavedRequest) =>
  messages.some(({ data, disabled }) => !disabled && data.trim());

/** Whether a request could change anything. What this misses is refused when it tries to leave. */
function mayWrite({ request, parents }: LocatedRequest): boolean {
  const owners = [...parents, request];
  const headers = owners.flatMap((owner) => owner.headers ?? []).filter(({ disabled }) => !disabled);
  return (
    sendsMessages(request) ||
    !isSafeMethod(
      requestMethod(request),
      headers.map(({ key, value }) => [key, value]),
      request.url,
    ) ||
    owners.some(({ scripts = {} }) =>
      Object.values(scripts)
        .flat()
        .some((source) => source && SCRIPT_MAY_WRITE.test(source)),
    )
  );
}

/** Whether a call's edits could make a write of a request that only reads. */
function editMayWrite({ send, headers = {}, query = {} }: RunSpec['edit'] = {}): boolean {
  const pairs = (values: object) =>
    Object.entries(values).flatMap(([name, value]) =>
      [value ?? []].flat().map((each): [string, string] => [name, String(each)]),
    );
  return Boolean(send) || !isSafeMethod('GET', pairs(headers), `?${new URLSearchParams(pairs(query))}`);
}

export const possibleWrites = (requests: LocatedRequest[], edit: RunSpec['edit']) =>
  editMayWrite(edit) ? requests : requests.filter(mayWrite);

/** What the person is asked to agree to. It must come out the same when the call is repeated with their answer. */
export function describeWrites(writes: LocatedRequest[], spec: RunSpec, show: Display): Shown {
  const { environment, overrides = {}, edit, iterations = spec.data?.length ?? 1 } = spec;
  const json = (value: unknown) => cutText(show.body(JSON.stringify(value)), 1000);
  const lines = writes.slice(0, MAX_NAMED).map((located) => {
    const method = requestMethod(located.request);
    const byScripts = isSafeMethod(method) ? words`, whose scripts may send more` : words``;
    const by = located.request.protocol === 'WebSocket' ? words`, a WebSocket that may send messages` : byScripts;
    return words`- ${show.label(method)} ${show.url(located.request.url)} (${show.label(requestPath(located))}${by})`;
  });
  const times = iterations > 1 ? words`, ${iterations} times` : words``;
  return joinShown(
    [
      words`In the environment "${show.label(environment?.name ?? NO_ENVIRONMENT)}"${times}:`,
      ...lines,
      writes.length > MAX_NAMED && words`- and ${writes.length - MAX_NAMED} more`,
      Object.keys(overrides).length > 0 && words`Overrides: ${json(overrides)}`,
      spec.dataFromCaller && words`Data: ${json(spec.data)}`,
      edit && words`Edits: ${json(edit)}`,
    ],
    '\n',
  );
}
