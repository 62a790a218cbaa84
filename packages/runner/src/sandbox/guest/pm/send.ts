import { send } from '../http/send';
import { current } from '../state';
import { cookiesFor } from './cookies';
import { Request, requestTemplate } from './request';
import { Response } from './response';

type Callback = (error: Error | null, response?: Response | null, history?: object) => unknown;

/** `pm.sendRequest`. Without a callback it gives a promise. */
export function sendRequest(definition: unknown, callback?: Callback): Promise<Response> | undefined {
  if (typeof callback === 'function') return void start(definition, callback);
  return new Promise((resolve, reject) => {
    start(definition, (error, response) => (error ? reject(error) : resolve(response as Response)));
  });
}

function start(definition: unknown, callback: Callback): void {
  if (current.outcome.skipRequest) return;
  if (!definition) throw new TypeError('pm.sendRequest needs a URL or a request');
  // A request from `postman-collection` is read through its JSON form.
  const request = new Request(Object(definition).toJSON?.call(definition) ?? definition);
  const history = {
    get cookies() {
      return cookiesFor(request.url);
    },
  };
  send(requestTemplate(request), (error, response) =>
    response ? callback(null, new Response(response), history) : callback(error, null),
  );
}
