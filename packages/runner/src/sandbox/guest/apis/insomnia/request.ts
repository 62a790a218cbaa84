import type { RequestTemplate } from '../../../../model/request';
import { unsupported } from '../../bridge';
import { RequestAuth } from '../../pm/auth';
import { currentRequest, changedRequest as pmChangedRequest } from '../../pm/current';
import type { Loose } from '../../pm/lists';
import { Request } from '../../pm/request';
import { Response } from '../../pm/response';
import { sendRequest as pmSendRequest } from '../../pm/send';

// Each API has an image of its own, so these changes to the shared classes reach no other.
Object.defineProperty(Response.prototype, 'body', { get: Response.prototype.text });

const NETWORK_MEMBERS = { certificate: 'client certificates', proxy: 'proxies' };
for (const [name, what] of Object.entries(NETWORK_MEMBERS)) {
  Object.defineProperty(Request.prototype, name, {
    get() {
      throw unsupported(`insomnia.request.${name}`, `${what} are the operator's settings`);
    },
  });
}

const { update } = RequestAuth.prototype;

/** Insomnia takes a whole definition, `{type, [type]: parameters}`, and switches to that type. */
RequestAuth.prototype.update = function (this: RequestAuth, definition: unknown, type?: string) {
  const whole: Loose = Object(definition);
  const chosen = type ?? whole.type;
  if (!(chosen in whole)) return update.call(this, definition, type);
  this.type = chosen;
  update.call(this, whole[chosen]);
};

/** A request always has a body and auth to update. */
export function request(): Request {
  const own = currentRequest();
  own.body ??= {};
  own.auth ??= { type: 'inherit' };
  return own;
}

/** A bearer token may have another prefix than `Bearer`. */
export function changedRequest(): RequestTemplate | undefined {
  const changed = pmChangedRequest();
  if (changed?.auth?.type !== 'bearer') return changed;
  const prefix = currentRequest().auth?.parameters().get('prefix');
  if (!prefix) return changed;
  const parameters = { accessToken: changed.auth.token, headerPrefix: String(prefix) };
  return { ...changed, auth: { type: 'oauth2', parameters } };
}

/** It gives a promise with a callback too. A failure then goes to the callback alone. */
export function sendRequest(definition: unknown, callback?: (error?: Error, response?: Response) => unknown) {
  if (!callback) return pmSendRequest(definition);
  return new Promise((resolve) => {
    pmSendRequest(definition, (error, response) => {
      resolve(response ?? undefined);
      return callback(error ?? undefined, response ?? undefined);
    });
  });
}
