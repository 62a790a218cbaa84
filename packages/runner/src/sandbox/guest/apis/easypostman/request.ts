import type { RequestTemplate } from '../../../../model/request';
import { placeholders } from '../../../../variables/template';
import { base64Functions } from '../../globals/encoding';
import { currentRequest, changedRequest as pmChangedRequest } from '../../pm/current';
import type { Loose, Property, PropertyList } from '../../pm/lists';
import { Request } from '../../pm/request';
import { variables } from '../../pm/variables';
import { current, run } from '../../state';

const LISTS = new Map<unknown, string>([
  ['headersList', 'headers'],
  ['paramsList', 'params'],
  ['formDataList', 'formData'],
  ['urlencodedList', 'urlencoded'],
]);

/** The list's own array, with the methods of a Java list. */
function javaList(list: PropertyList): Property[] {
  const { members } = list;
  const methods = {
    get: (index: number) => members[index],
    size: () => members.length,
    isEmpty: () => members.length === 0,
    add: (row: unknown) => list.add(row),
    remove: (row: unknown) => list.remove(typeof row === 'number' ? members[row] : row),
    clear: () => list.clear(),
  };
  for (const [name, value] of Object.entries(methods)) Object.defineProperty(members, name, { value, writable: true });
  return members;
}

/** `pm.request.raw` and the `request` global: texts where `pm.request` has objects, and writable. */
export function rawRequest(request: Request = currentRequest()): Loose {
  return new Proxy(request, {
    get(_, name) {
      const list = LISTS.get(name);
      if (list) return javaList(Reflect.get(request, list));
      const value = Reflect.get(request, name);
      if (name === 'url' || name === 'body') return value?.toString() ?? '';
      return typeof value === 'function' ? value.bind(request) : value;
    },
    set: (_, name, value) => Reflect.set(request, name, value),
  });
}

Object.defineProperty(Request.prototype, 'raw', {
  get() {
    return rawRequest(this);
  },
});

const { btoa } = base64Functions('utf8');
const filled = (template: string) => String(variables.replaceIn(template));

function authHeader({ auth }: RequestTemplate): { key: string; fields: string[]; value(): string } | undefined {
  const key = 'Authorization';
  if (auth?.type === 'bearer') return { key, fields: [auth.token], value: () => `Bearer ${filled(auth.token)}` };
  if (auth?.type === 'basic') {
    const pair = `${auth.username}:${auth.password}`;
    return { key, fields: [auth.username, pair], value: () => `Basic ${btoa(filled(pair))}` };
  }
  if (auth?.type !== 'apikey' || auth.in !== 'header') return undefined;
  return { key: filled(auth.key), fields: [auth.key, auth.value], value: () => filled(auth.value) };
}

/**
 * A pre-request script sees the header of the request's auth, if its variables have values. Unless the script gives
 * it another value, it is taken out again, and auth is applied with the variables as the script has left them.
 */
export function showAuthHeader(request: Request, saved: RequestTemplate): void {
  const header = current.task.phase === 'prerequest' ? authHeader(saved) : undefined;
  const resolves = (field: string) => field && placeholders(field, run).every((name) => variables.has(name));
  if (!header?.fields.every(resolves)) return;
  const { key, value } = header;
  if (request.headers.members.some((row) => !row.disabled && row.key.toLowerCase() === key.toLowerCase())) return;

  request.headers.add({ key });
  const row = request.headers.members.at(-1) as Property;
  // The variables are read only if the script reads the header.
  Object.defineProperty(row, 'value', {
    get: () => current.phase.get(row, value),
    set(own) {
      Object.defineProperty(row, 'value', { value: own, writable: true });
      current.phase.set(showAuthHeader, undefined);
    },
  });
  current.phase.set(showAuthHeader, row);
}

export function changedRequest(): RequestTemplate | undefined {
  const shown = current.phase.get(showAuthHeader, () => undefined);
  if (shown) currentRequest().headers.remove(shown);
  return pmChangedRequest();
}
