import type { RequestTemplate } from '../../../../model/request';
import { console } from '../../console';
import { SKIP } from '../../errors';
import { phaseRequest } from '../../http/request';
import { run } from '../../state';
import { runTest } from '../../tests';
import { environment, fileVariables, globalVariables, reader, requestVariables } from './variables';

/** A global header is kept as a variable, so that it lasts for a session and is hidden like one. */
const HEADER_PREFIX = 'client.global.headers.';

const globalNames = () => [...run.scopes.values.local.keys()];
const isHeader = (name: string) => name.startsWith(HEADER_PREFIX);

function clearHeader(name: unknown): void {
  const variable = `${HEADER_PREFIX}${name}`.toLowerCase();
  for (const key of globalNames()) if (key.toLowerCase() === variable) globalVariables.unset(key);
}

const global = {
  ...reader(globalVariables),
  set: (name: unknown, value: unknown) => globalVariables.set(name, value),
  clear: (name: unknown) => globalVariables.unset(name),
  clearAll: () => globalVariables.clear(),
  isEmpty: () => globalNames().every(isHeader),
  headers: {
    set(name: unknown, value: unknown): void {
      clearHeader(name);
      if (value !== null && value !== undefined) globalVariables.set(`${HEADER_PREFIX}${name}`, String(value));
    },
    clear: clearHeader,
  },
};

export const client = {
  global,
  variables: {
    global,
    environment: reader(environment),
    file: reader(fileVariables),
    request: reader(requestVariables),
  },
  test: (name: unknown, body: unknown) => runTest(name, body),
  assert(condition: unknown, message: unknown = 'The assertion failed.'): void {
    if (!condition) throw new Error(String(message));
  },
  log: console.log,
  exit(): never {
    throw SKIP;
  },
};

/** The request with the global headers that it does not set itself. */
export function withGlobalHeaders(): RequestTemplate | undefined {
  const variables = globalNames().filter(isHeader);
  if (variables.length === 0) return undefined;
  const request = phaseRequest();
  const { headers = [] } = request;
  const added = variables
    .map((variable) => ({ key: variable.slice(HEADER_PREFIX.length), value: `{{${variable}}}` }))
    .filter(({ key }) => !headers.some((own) => own.key.toLowerCase() === key.toLowerCase()));
  return { ...request, headers: [...headers, ...added] };
}
