import type { OutgoingRequest } from '@postern/runner';
import type { Display } from '../show/display';
import { identifier, words } from '../show/shown';
import type { Runtime } from './runtime';

/** Writes what became of a request or a change to the audit log and the log. `rule` is the code of a refusal. */
export function audit(
  { runtime: { log, policy }, owner, show }: { runtime: Runtime; owner: string; show: Display },
  subject: string,
  rule: string | undefined,
  request?: OutgoingRequest,
): void {
  if (!policy.audit && !log.shows('info')) return;
  const outcome = rule ? 'refused' : 'sent';
  const sent = request && { method: identifier(request.method), url: show.url(request.url) };
  policy.audit?.record({
    outcome,
    ...(owner && { caller: identifier(owner) }),
    subject: show.label(subject),
    ...sent,
    purpose: request?.purpose,
    redirected: request?.redirected,
    rule: rule === undefined ? undefined : identifier(rule),
  });
  if (sent) log.write('info', words`${identifier(outcome)} ${sent.method} ${sent.url}`);
}
