import { readFileSync } from 'node:fs';
import { isIP, type Socket } from 'node:net';
import { connect, createSecureContext, rootCertificates, type SecureContext, type TLSSocket } from 'node:tls';
import { PosternError } from '../../model/error';
import type { ClientCertificate } from '../../model/network';

/** Giving any CA replaces those that Node trusts, so they are listed again. */
function defaultCas(): string[] {
  const { NODE_EXTRA_CA_CERTS: file } = process.env;
  try {
    return file ? [...rootCertificates, readFileSync(file, 'utf8')] : [...rootCertificates];
  } catch {
    // Node has warned of it at start-up.
    return [...rootCertificates];
  }
}

export function secureContext(extraCas: string[], identity: ClientCertificate = {}): SecureContext {
  const { cert, key, pfx, passphrase } = identity;
  const bytes = (value?: Uint8Array) => value && Buffer.from(value);
  const ca = extraCas.length > 0 ? [...defaultCas(), ...extraCas] : undefined;
  try {
    return createSecureContext({ ca, cert: bytes(cert), key: bytes(key), pfx: bytes(pfx), passphrase });
  } catch (cause) {
    const reason = (cause as { reason?: string }).reason ?? (cause as Error).message;
    const message = `The client certificate cannot be used (${reason}). Check its file, its key and its passphrase.`;
    throw new PosternError('tls_error', message, { cause });
  }
}

/** `name` is the host name or address that the certificate must be for. */
export function startTls(socket: Socket, name: string, context: SecureContext, verify: boolean, h2 = false): TLSSocket {
  return connect({
    socket,
    host: name,
    servername: isIP(name) ? undefined : name,
    secureContext: context,
    rejectUnauthorized: verify,
    ALPNProtocols: h2 ? ['h2', 'http/1.1'] : ['http/1.1'],
  });
}
