import type { Exchange } from '../model/execution';
import { headerValue, type SentRequest } from '../model/message';
import type { Redactor } from '../redact/redactor';
import { isOrdinary } from '../redact/values';
import { SecretBindings } from './bindings';
import { carriedBySent } from './carried';

/** A secret that a caller took from a response. */
export interface CapturedSecret {
  name: string;
  value: string;
  origin: string;
}

/** Keeps bound secrets at their origins: those of the operator's sources, and those that a session has captured. */
export class Custody {
  readonly #tables: SecretBindings[];

  constructor(
    private readonly redactor: Redactor,
    bindings: SecretBindings | undefined,
    captured: readonly CapturedSecret[],
  ) {
    const ofSession = new SecretBindings(redactor);
    for (const { name, value, origin } of captured) {
      ofSession.bind(value, { name: `{{${name}}}`, origins: [origin] });
      // The caller decides where it stands, and could put a short one inside other text.
      if (isOrdinary(value)) redactor.addSecret(value, { everywhere: true });
    }
    this.#tables = [ofSession, ...(bindings ? [bindings] : [])];
  }

  isBoundTo(secret: string, origin: string): boolean {
    return this.#tables.some((table) => table.get(secret)?.origins.has(origin));
  }

  /**
   * The bound secrets that a request carries to another origin, each with its name. One that was captured has only the
   * capture's origin, even if it is a source's secret too.
   */
  misdirected(request: SentRequest & { origin: string }, { capturedOnly = false } = {}): Map<string, string> {
    const found = new Map<string, string>();
    const [ofSession] = this.#tables;
    if ((capturedOnly ? [ofSession] : this.#tables).every((table) => !table?.size)) return found;
    for (const secret of carriedBySent(request, this.redactor).keys()) {
      // A source's short secret, such as `admin`, cannot be told from an ordinary argument.
      const tables = capturedOnly || isOrdinary(secret) ? [ofSession] : this.#tables;
      const binding = tables.map((table) => table?.get(secret)).find(Boolean);
      if (binding && !binding.origins.has(request.origin)) found.set(secret, binding.name);
    }
    return found;
  }
}

/** Drops a response that is a byte range of text: the range can cut a secret off from the name that would hide it. */
export function withholdTextRange(exchange: Exchange): void {
  const { response } = exchange;
  if (response?.status !== 206) return;
  const range = headerValue(response.headers, 'content-range') ?? 'bytes';
  const isMultipart = /^multipart\//i.test(headerValue(response.headers, 'content-type') ?? '');
  const [, last, length] = /^bytes 0-(\d+)\/(\d+)$/i.exec(range) ?? [];
  if (!/^bytes/i.test(range) || Number(last) + 1 === Number(length) || !(response.isText || isMultipart)) return;
  exchange.response = undefined;
  exchange.error = {
    code: 'partial_text',
    message:
      'The server answered 206 with a byte range of text, in which secrets cannot be recognised, so it is not shown. ' +
      'Ask without Range, and page through the response with read_response.',
  };
}
