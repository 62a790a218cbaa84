import type { CallContext, Image, Preview, ResponseEntry } from '@postern/protocol';
import { PosternError, type ResolvedRequest } from '@postern/runner/model';
import type { Redactor } from '@postern/runner/redact';
import { isSafeMethod } from '../policy/policy';
import { shownRequest } from '../results/explanation';
import { responseEntries } from '../results/responses';
import { compileSelection } from '../results/select';
import type { Services } from './services';

/** A call that sends one request with no variables or scripts. */
export interface SingleCall {
  /** What the entry and the audit log call it. */
  subject: { requestId: string; name: string; path: string };
  request: ResolvedRequest;
  /** Knows every secret of the request's source. */
  redactor: Redactor;
  select?: string;
}

/** Sends it under the policy, and shapes the answer within the budget. A refusal before anything left is thrown. */
export async function sendForTool(
  services: Services,
  { subject, request, redactor, select }: SingleCall,
  context: CallContext,
): Promise<ResponseEntry & { images?: Image[] }> {
  const { policy } = services;
  const selection = await compileSelection(select);
  const call = { subject: subject.name, redactor };
  const action = () => `${request.method} ${redactor.url(request.url)} (${subject.name})`;
  const confirmed =
    !isSafeMethod(request.method, request.headers) && (await policy.confirmWrite(context, call, action));

  const runner = await services.runner();
  const beforeSend = policy.gate({ confirmed, ...call });
  const exchange = await runner.send(request, { redactor, beforeSend, signal: context.signal });
  if (exchange.error?.refused && !exchange.sent)
    throw new PosternError(exchange.error.code, redactor.label(exchange.error.message));

  const passed = !exchange.error && (exchange.response?.status ?? 0) < 400;
  const outcome = { iteration: 1, passed, ...exchange, ...subject };
  const { entries, images } = await responseEntries([outcome], {
    redactor,
    selection,
    budget: services.budget,
    kept: services.responses,
  });
  const entry = entries[0] as ResponseEntry;
  return images.length > 0 ? { ...entry, images } : entry;
}

/** What `sendForTool` would send. */
export async function previewForTool(services: Services, { request, redactor }: SingleCall): Promise<Preview> {
  const outgoing = await (await services.runner()).rehearse(request, { redactor });
  const refusal = services.policy.objection(outgoing);
  return {
    ...shownRequest(outgoing, redactor, services.budget),
    ...(refusal && { warnings: [`It would be refused. ${redactor.label(refusal.message)}`] }),
  };
}
