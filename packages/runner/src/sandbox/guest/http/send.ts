import type { SettledRequest } from '../../messages';
import { call, SandboxError } from '../bridge';
import { watch, whenSettled } from '../events';
import { current, run } from '../state';
import { cookiesFor } from './cookies';
import { Request, requestTemplate } from './request';
import { Response } from './response';

type Callback = (error: Error | null, response?: Response | null, history?: object) => unknown;

/** `pm.sendRequest`. Without a callback it gives a promise. */
export function sendRequest(definition: unknown, callback?: Callback): Promise<Response> | undefined {
  if (typeof callback === 'function') return void send(definition, callback);
  return new Promise((resolve, reject) => {
    send(definition, (error, response) => (error ? reject(error) : resolve(response as Response)));
  });
}

function send(definition: unknown, callback: Callback): void {
  if (current.outcome.skipRequest) return;
  if (!definition) throw new TypeError('pm.sendRequest needs a URL or a request');
  // A request from `postman-collection` is read through its JSON form.
  const request = new Request(Object(definition).toJSON?.call(definition) ?? definition);
  const id = call('send', requestTemplate(request));
  // Made now, so that its stack points at the script's line.
  const { stack } = new Error();

  const history = {
    get cookies() {
      return cookiesFor(request.url);
    },
  };
  const finish = ({ response, error }: SettledRequest) =>
    error
      ? callback(Object.assign(new SandboxError(error.code, error.message), { stack }), null)
      : callback(null, response && new Response(response), history);

  if (run.dialect.blockingCalls) watch(finish(nextSettled()));
  else whenSettled(id, finish);
}

function nextSettled(): SettledRequest {
  return call('wait', null) ?? nextSettled();
}
