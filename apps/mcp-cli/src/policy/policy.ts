import { type CallContext, ToolError } from '@postern/protocol';
import type { BeforeSend, OutgoingRequest } from '@postern/runner';
import { type Header, PosternError } from '@postern/runner/model';
import type { Redactor } from '@postern/runner/redact';
import type { Log } from '../cli/log';
import type { CommonOptions, ToolOptions } from '../cli/options';
import { AuditLog } from './audit';
import { isLoopback, matchesHost } from './hosts';

const SAFE_METHOD = /^(GET|HEAD|OPTIONS)$/i;
const METHOD_OVERRIDE = /^x-(http-)?method(-override)?$/i;

/** Many frameworks let a header turn a GET into anything else. */
export function isSafeMethod(method: string, headers: readonly Header[] = []): boolean {
  return (
    SAFE_METHOD.test(method) && headers.every(([name, value]) => !METHOD_OVERRIDE.test(name) || SAFE_METHOD.test(value))
  );
}

/** The call that a request belongs to. */
export interface PolicyCall {
  subject: string;
  redactor: Redactor;
  /** The person has agreed to this call's writes. */
  confirmed?: boolean;
}

/** The operator's rules. They bind every request, whichever tool, script or redirect it comes from. */
export class Policy {
  readonly #audit: AuditLog | undefined;

  constructor(
    private readonly options: CommonOptions & ToolOptions,
    private readonly log: Log,
  ) {
    this.#audit = options.auditLog === undefined ? undefined : new AuditLog(options.auditLog);
  }

  get readOnly(): boolean {
    return this.options.readOnly ?? false;
  }

  /** Whether a call may send saved secrets there, although the saved files do not. */
  isTrusted(origin: string): boolean {
    return isLoopback(origin) || matchesHost(this.options.trustHost ?? [], origin);
  }

  /** Asks the person if the operator wants that, and says whether they were asked. Call it before any side effect. */
  async confirmWrite(context: CallContext, { subject, redactor }: PolicyCall, action: () => string): Promise<boolean> {
    if (!this.options.confirmWrites || this.readOnly) return false;
    try {
      await context.confirm(
        `Allow this? It could change data. ${action()}`,
        'The rule is --confirm-writes: use a client that supports elicitation, or have the operator remove the flag.',
      );
    } catch (error) {
      if (error instanceof ToolError)
        this.#audit?.record({ outcome: 'refused', subject: redactor.label(subject), rule: error.type });
      throw error;
    }
    return true;
  }

  /** The runner's `beforeSend` for one call. */
  gate({ subject, redactor, confirmed = false }: PolicyCall): BeforeSend {
    return (request) => {
      const refusal = this.objection(request, confirmed);
      if (this.#audit || this.log.shows('info')) {
        const { method, purpose, redirected } = request;
        const url = redactor.url(request.url);
        const outcome = refusal ? 'refused' : 'sent';
        this.#audit?.record({
          outcome,
          subject: redactor.label(subject),
          method,
          url,
          purpose,
          redirected,
          rule: refusal?.code,
        });
        this.log.write('info', `${outcome} ${method} ${url}`);
      }
      if (refusal) throw refusal;
    };
  }

  /** The first rule that a request breaks. */
  objection(request: OutgoingRequest, confirmed = true): PosternError | undefined {
    const { allowHost, confirmWrites } = this.options;
    const { method, origin, strayedSecrets } = request;
    const writes = request.purpose !== 'token' && !isSafeMethod(method, request.headers);
    const host = () => new URL(origin).host;

    if (allowHost && !matchesHost(allowHost, origin)) {
      const lift = `The operator can add --allow-host ${host()}.`;
      return new PosternError('host_not_allowed', `Refused: ${origin} is not among the hosts of --allow-host. ${lift}`);
    }
    if (writes && this.readOnly) {
      const rule = `--read-only lets only GET, HEAD and OPTIONS leave, and this is ${SAFE_METHOD.test(method) ? 'a method override' : method}`;
      return new PosternError('read_only', `Refused: ${rule}. The operator can remove the flag.`);
    }
    if (strayedSecrets.length > 0 && !this.isTrusted(origin)) {
      return new PosternError(
        'secret_kept_in_place',
        `Refused: the values of this call would carry a saved secret (${strayedSecrets.join(', ')}) to ${origin}, where the ` +
          `saved files do not send it. Supply a credential of your own too, or have the operator add --trust-host ${host()}.`,
      );
    }
    if (writes && confirmWrites && !confirmed) {
      return new PosternError(
        'confirmation_required',
        `Refused: under --confirm-writes, this ${method} needed the person's consent, and nothing saved showed that it was coming. The operator can remove the flag.`,
      );
    }
    return undefined;
  }
}
