import type { SandboxError } from '../bridge';
import { send } from '../http/send';
import { current } from '../state';
import { conventions } from './conventions';
import { cookiesFor } from './cookies';
import { Request, requestTemplate } from './request';
import { Response } from './response';

type Callback = (error: Error | null, response?: Response | null, history?: object) => unknown;

/** Node's names for failures whose message does not quote one. */
const SYSTEM_CODES: Record<string, string> = {
  unresolved_host: 'ENOTFOUND',
  timeout: 'ESOCKETTIMEDOUT',
  tls_error: 'EPROTO',
  network_error: 'ECONNRESET',
};

/** `pm.sendRequest`. Without a callback it gives a promise. */
export function sendRequest(definition: unknown, callback?: Callback): Promise<Response> | undefined {
  if (typeof callback === 'function') return void start(definition, callback);
  return new Promise((resolve, reject) => {
    start(definition, (error, response) => (error ? reject(error) : resolve(response as Response)));
  });
}

function start(definition: unknown, callback: Callback): void {
  if (current.outcome.skipRequest) return;
  if (!definition) {
    callback(new Error('pm.sendRequest needs a URL or a request'));
    return;
  }
  // A request from `postman-collection` is read through its JSON form.
  const request = new Request(Object(definition).toJSON?.call(definition) ?? definition);
  const history = {
    get cookies() {
      return cookiesFor(request.url);
    },
  };
  send(requestTemplate(request), (error, response) => {
    if (!error) return callback(null, response && new Response(response), history);
    const standIn = conventions.onUnanswered?.(error);
    return callback(asSystemError(error), standIn ? new Response(standIn) : null);
  });
}

/** Scripts written for Node tell failures apart by codes such as `ECONNREFUSED`. */
function asSystemError({ code, message, stack }: SandboxError): Error {
  const quoted = /\((?:connect|getaddrinfo|read|write) (E[A-Z_]+)\b/.exec(message)?.[1];
  return Object.assign(new Error(message), { code: quoted ?? SYSTEM_CODES[code] ?? code, stack });
}
