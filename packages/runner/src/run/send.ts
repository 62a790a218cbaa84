import { Custody, withholdTextRange } from '../custody/custody';
import type { Gateway } from '../http/gateway';
import type { SendContext } from '../http/outgoing';
import type { Exchange } from '../model/execution';
import type { ResolvedRequest } from '../model/message';
import { Redactor } from '../redact/redactor';
import type { SendRequestOptions } from './options';
import { stateOf } from './session';

/** For a request that belongs to no run. */
export function contextOf(options: SendRequestOptions = {}): SendContext {
  const { redactor = new Redactor(), bindings, session, fromCaller: _, ...rest } = options;
  const state = session && stateOf(session);
  const custody = new Custody(redactor, bindings, state?.capturedSecrets ?? []);
  return {
    ...rest,
    redactor,
    cookies: state?.cookies,
    tokens: state?.tokens,
    check: (request) => ({ strayedSecrets: [...new Set(custody.misdirected(request).values())] }),
  };
}

export async function sendRequest(
  gateway: Gateway,
  request: ResolvedRequest,
  options: SendRequestOptions = {},
): Promise<Exchange> {
  const exchange = await gateway.send(request, contextOf(options));
  if (options.fromCaller) withholdTextRange(exchange);
  return exchange;
}
