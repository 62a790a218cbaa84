import { PosternError } from '../model/error';
import type { Transfer } from './transfer';

const UNTRUSTED = /CERT|SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;

const whetherSent = (sent: boolean) =>
  sent
    ? 'The request had been sent, so it may have taken effect: check before repeating it.'
    : 'The request had not been sent.';

/** Why a step of a transfer failed, in the user's terms. `status` is that of a response whose head had arrived. */
export function transferError(error: Error, origin: string, transfer: Transfer, status?: number): PosternError {
  if (transfer.timedOut) return timeoutError(origin, transfer, status);
  return error instanceof PosternError ? error : networkError(error, origin, transfer.sent);
}

export function brokenStream(cause: PosternError): PosternError {
  return new PosternError('stream_broken', `The stream broke, so its messages end early. ${cause.message}`, { cause });
}

export function handshakeRefused(status: number): PosternError {
  const message = `The server answered ${status} and did not open the WebSocket. Check the URL and the credentials.`;
  return new PosternError('handshake_refused', message);
}

function timeoutError(origin: string, { timeoutMs, sent }: Transfer, status?: number): PosternError {
  const silence = sent ? 'did not answer' : 'could not be reached';
  return new PosternError(
    'timeout',
    `The request timed out: ${origin} ${status ? `answered ${status} but did not finish the body` : silence} within ` +
      `${timeoutMs} ms. ${whetherSent(sent)} To wait longer, raise ‹timeoutRequest› or the request's own time-out.`,
  );
}

export function networkError(error: Error, origin: string, sent: boolean): PosternError {
  // With several addresses, Node reports each attempt.
  const cause: NodeJS.ErrnoException & { reason?: string } = error instanceof AggregateError ? error.errors[0] : error;
  const code = String(cause.code);
  const failure = (type: string, what: string, next: string) =>
    new PosternError(type, `${what} (${cause.reason ?? cause.message}). ${next}`, { cause });

  if (code === 'ECONNREFUSED') {
    return failure('connection_refused', `Connection refused for ${origin}`, 'Check that the server is running there.');
  }
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return failure('host_not_found', `No address was found for ${origin}`, "Check the host's name and the network.");
  }
  if (/^(ERR_O?SSL|EPROTO)/.test(code)) {
    return failure('tls_error', `TLS with ${origin} failed`, 'Check that it speaks HTTPS, and any client certificate.');
  }
  if (UNTRUSTED.test(code)) {
    const next = 'Trust its CA with ‹sslExtraCaCerts›, or turn the check off with ‹insecure›.';
    return failure('certificate_untrusted', `The certificate of ${origin} is not trusted`, next);
  }
  return failure('network_error', `The exchange with ${origin} failed`, whetherSent(sent));
}
