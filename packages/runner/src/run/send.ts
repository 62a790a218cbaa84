import { Custody, withholdTextRange } from '../custody/custody';
import type { Gateway } from '../http/gateway';
import type { SendContext } from '../http/outgoing';
import type { Exchange } from '../model/execution';
import type { ResolvedRequest } from '../model/message';
import { bareSecret, Redactor } from '../redact/redactor';
import type { SendRequestOptions } from './options';
import { stateOf } from './session';

/** For a request that belongs to no run. */
export function contextOf(options: SendRequestOptions = {}): SendContext {
  const { redactor = new Redactor(), bindings, session, captures = [], fromCaller: _, ...rest } = options;
  const state = session && stateOf(session);
  const captured = state?.capturedSecrets ?? [];
  const custody = new Custody(redactor, bindings, captured);
  // A search of the request would miss one that went into an uploaded file.
  const declared = (origin: string) =>
    captured
      .filter(({ name, value }) => captures.includes(name) && !custody.isBoundTo(bareSecret(value), origin))
      .map(({ name }) => `{{${name}}}`);
  return {
    ...rest,
    redactor,
    cookies: state?.cookies,
    tokens: state?.tokens,
    check: (request) => ({
      strayedSecrets: [...new Set([...custody.misdirected(request).values(), ...declared(request.origin)])],
    }),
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
