import type { HeaderValues } from '@postern/protocol';
import type { Outcome } from '../reporter';

/** newman's cursor. `position` and `iteration` count from 0. */
export interface Place {
  position: number;
  iteration: number;
  length: number;
  cycles: number;
}

export type NewmanExecution = ReturnType<typeof executionOf>;

/** It has no `request` if none was tried: the request was skipped, or its script stopped it. */
export function executionOf(outcome: Outcome, cursor: Place) {
  const { entry, received, details, requestId: id } = outcome;
  const error = entry.error ? { ...namedError(entry.error, 'Error'), code: details?.errorType } : undefined;
  const phase = error?.code?.startsWith('script_') ? (details?.script?.phase ?? 'test') : undefined;
  const scriptErrors = (own: typeof phase) => (error && phase === own ? [{ error }] : undefined);
  const wasTried = Boolean(received ?? details?.sent ?? (error && !phase));
  const { method, url, headers = {}, body = '' } = details?.sent ?? { ...entry, headers: {}, body: '' };
  const line = { url: urlParts(url), method };
  const assertions = entry.tests.map(({ name, passed, skipped = false, message }, index) => ({
    assertion: name,
    skipped,
    error: passed ? undefined : assertionError(name, message, index),
  }));
  return {
    cursor,
    item: { id, name: entry.name, request: line },
    request: wasTried
      ? { ...line, header: headerRows(headers), body: body ? { mode: 'raw', raw: body } : undefined }
      : undefined,
    response: received && {
      status: received.statusText,
      code: Number(entry.status),
      header: headerRows(details?.response?.headers),
      stream: details?.response?.body ?? '',
      cookie: [],
      responseTime: entry.durationMs,
      responseSize: received.bytes,
    },
    id,
    requestError: phase ? undefined : error,
    prerequestScript: scriptErrors('prerequest'),
    assertions: assertions.length > 0 ? assertions : undefined,
    testScript: scriptErrors('test'),
  };
}

export function failuresOf({ entry }: Outcome, execution: NewmanExecution) {
  const { cursor, item: source, requestError, prerequestScript = [], assertions = [], testScript = [] } = execution;
  const parent = {
    name: entry.path.slice(0, -` / ${entry.name}`.length).split(' / ').at(-1),
  };
  const failures = [
    ...prerequestScript.map(({ error }) => ({ error, at: 'prerequest-script' })),
    ...(requestError ? [{ error: requestError, at: 'request' }] : []),
    ...assertions.flatMap(({ error }) => (error ? { error, at: `assertion:${error.index} in test-script` } : [])),
    ...testScript.map(({ error }) => ({ error, at: 'test-script' })),
  ];
  return failures.map((failure) => ({ ...failure, source, parent, cursor }));
}

/** What a script throws is one text here, and a name and a message in newman. */
function namedError(text: string, usual: string) {
  const [, name = usual, message = text] = /^(?:\w+Script execution failed: )?(\w*Error): (.*)/s.exec(text) ?? [];
  return { name, message };
}

function assertionError(test: string, text: string, index: number) {
  const { name, message } = namedError(text, 'AssertionError');
  return { name, index, test, message, stack: `${name}: ${message}` };
}

const headerRows = (headers: HeaderValues = {}) =>
  Object.entries(headers).flatMap(([key, values]) => values.map((value) => ({ key, value })));

/** By its text, because a URL that could not be sent, or has parts hidden, need not be valid. */
function urlParts(url: string) {
  const [, protocol, authority = '', path, query] =
    /^(?:([^:/?#]+):\/\/)?(?:[^/?#]*@)?([^/?#]*)(?:\/([^?#]*))?(?:\?([^#]*))?/.exec(url) ?? [];
  const port = /:(\d+)$/.exec(authority)?.[1];
  return {
    protocol,
    port,
    path: path?.split('/'),
    host: authority.replace(/:\d+$/, '').split('.'),
    query: (query ? query.split('&') : []).map((pair) => {
      const [key, value = null] = pair.split(/=(.*)/s);
      return { key, value };
    }),
    variable: [],
  };
}
