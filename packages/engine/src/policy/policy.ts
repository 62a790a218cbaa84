import { METHODS } from 'node:http';
import type { OutgoingRequest } from '@postern/runner';
import { type Header, PosternError } from '@postern/runner/model';
import type { Settings } from '../options/options';
import { AuditLog } from './audit';
import { isLoopback, matchesHost } from './hosts';

const SAFE_METHOD = /^(GET|HEAD|OPTIONS)$/i;
const METHOD_OVERRIDE = /^x-(http-)?method(-override)?$/i;

/** A value that is no HTTP method, as in `_method=list`, is the API's own. */
function queryAsksForWrite(url: string): boolean {
  return [...new URLSearchParams(/\?[^#]*/.exec(url)?.[0])].some(
    ([name, value]) =>
      (/^_method$/i.test(name) || METHOD_OVERRIDE.test(name)) &&
      METHODS.includes(value.trim().toUpperCase()) &&
      !SAFE_METHOD.test(value.trim()),
  );
}

/** Many frameworks let a header or a query parameter turn a GET into anything else. */
export function isSafeMethod(method: string, headers: readonly Header[] = [], url = ''): boolean {
  return (
    SAFE_METHOD.test(method) &&
    headers.every(([name, value]) => !METHOD_OVERRIDE.test(name) || SAFE_METHOD.test(value)) &&
    !queryAsksForWrite(url)
  );
}

/** What a refusal calls a request that may change something. */
function writeOf({ method, messages, decidedByCaller }: OutgoingRequest): string {
  if (messages) return 'a WebSocket that sends a message';
  if (SAFE_METHOD.test(method)) return 'a method override';
  return decidedByCaller ? `the ${method} of a token fetch that this call's values changed` : method;
}

/** What one call may do, beside the operator's rules. */
export interface Permissions {
  /** The caller's token allows no writes. */
  isReadOnlyCaller: boolean;
  /** The person has agreed to this call's writes. */
  isConfirmed: boolean;
}

/** The operator's rules. They bind every request, whichever tool, script or redirect it comes from. */
export class Policy {
  readonly audit: AuditLog | undefined;

  constructor(private readonly settings: Settings) {
    this.audit = settings.auditLog === undefined ? undefined : new AuditLog(settings.auditLog);
  }

  get readOnly(): boolean {
    return this.settings.readOnly ?? false;
  }

  /** Whether a call may send saved secrets there, although the saved files do not. */
  isTrusted(origin: string): boolean {
    return isLoopback(origin) || matchesHost(this.settings.trustHost ?? [], origin);
  }

  /** Nobody is asked about a write that would be refused anyway. */
  needsConfirmation(permissions: Permissions): boolean {
    return Boolean(this.settings.confirmWrites) && !permissions.isConfirmed && !this.refusalOfChange(permissions);
  }

  /** Why a call may change nothing. `what` is the method that it tried. */
  refusalOfChange({ isReadOnlyCaller }: Permissions, what = 'a change'): PosternError | undefined {
    const rule = `lets only GET, HEAD and OPTIONS leave, and this is ${what}`;
    if (this.readOnly) return new PosternError('read_only', `Refused: ‹readOnly› ${rule}. The operator can remove it.`);
    if (!isReadOnlyCaller) return undefined;
    return new PosternError('read_only', `Refused: your token ${rule}. Sign in again with the scope postern:write.`);
  }

  /** The first rule that a request breaks. */
  refusalOf(request: OutgoingRequest, permissions: Permissions): PosternError | undefined {
    const { allowHost } = this.settings;
    const { method, origin, strayedSecrets } = request;
    const isSavedTokenFetch = request.purpose === 'token' && !request.decidedByCaller;
    const writes =
      Boolean(request.messages) || (!isSavedTokenFetch && !isSafeMethod(method, request.headers, request.url));
    const host = () => new URL(origin).host;

    if (allowHost && !matchesHost(allowHost, origin)) {
      const lift = `The operator can add ‹allowHost ${host()}›.`;
      return new PosternError('host_not_allowed', `Refused: ${origin} is not among the hosts of ‹allowHost›. ${lift}`);
    }
    const readOnly = writes && this.refusalOfChange(permissions, writeOf(request));
    if (readOnly) return readOnly;
    if (strayedSecrets.length > 0 && !this.isTrusted(origin)) {
      return new PosternError(
        'secret_kept_in_place',
        `Refused: the values of this call would carry a saved secret (${strayedSecrets.join(', ')}) to ${origin}, where the ` +
          `saved files do not send it. Supply a credential of your own too, or have the operator add ‹trustHost ${host()}›.`,
      );
    }
    if (writes && this.needsConfirmation(permissions)) {
      return new PosternError(
        'confirmation_required',
        `Refused: under ‹confirmWrites›, this ${request.messages ? 'message' : method} needed the person's consent, and nothing saved showed that it was coming. The operator can remove the rule.`,
      );
    }
    return undefined;
  }
}
