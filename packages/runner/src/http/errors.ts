import { PosternError } from '../model/error';

const UNTRUSTED = /CERT|SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;

const whetherSent = (sent: boolean) =>
  sent
    ? 'The request had been sent, so it may have taken effect: check before repeating it.'
    : 'The request had not been sent.';

export function timeoutError(origin: string, timeoutMs: number, sent: boolean, status?: number): PosternError {
  const silence = sent ? 'did not answer' : 'could not be reached';
  return new PosternError(
    'timeout',
    `The request timed out: ${origin} ${status ? `answered ${status} but did not finish the body` : silence} within ` +
      `${timeoutMs} ms. ${whetherSent(sent)} To wait longer, raise --timeout-request or the request's own time-out.`,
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
    const next = 'Trust its CA with --ssl-extra-ca-certs, or turn the check off with -k, --insecure.';
    return failure('certificate_untrusted', `The certificate of ${origin} is not trusted`, next);
  }
  return failure('network_error', `The exchange with ${origin} failed`, whetherSent(sent));
}
