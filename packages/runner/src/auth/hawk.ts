import { createHash, createHmac, randomBytes } from 'node:crypto';
import type { Message } from '../http/message';
import { mediaType } from '../model/api';
import type { AuthParameters } from '../model/auth';
import { PosternError } from '../model/error';
import { headerValue } from '../model/message';
import { quote } from './digest';

/** The `Authorization` header of Hawk 1. */
export function hawkHeader({ method, target, headers, body }: Message, parameters: AuthParameters): string {
  const { authId: id, authKey = '', extraData: ext = '', app, delegation: dlg = '' } = parameters;
  const algorithm = parameters.algorithm || 'sha256';
  if (algorithm !== 'sha1' && algorithm !== 'sha256') {
    throw new PosternError('unsupported_auth', `The Hawk algorithm ${algorithm} is not supported. Use sha256 or sha1.`);
  }
  const ts = Number.parseInt(parameters.timestamp ?? '', 10) || Math.floor(Date.now() / 1000);
  const nonce = parameters.nonce || randomBytes(6).toString('base64url');

  const type = mediaType(headerValue(headers, 'content-type') ?? '');
  const hash =
    parameters.includePayloadHash === 'true' && body
      ? createHash(algorithm).update(`hawk.1.payload\n${type}\n`).update(body.bytes).update('\n').digest('base64')
      : '';

  const { hostname, port, protocol } = new URL(target.origin);
  const signed = [
    ...[
      'hawk.1.header',
      ts,
      nonce,
      method,
      target.pathAndQuery,
      hostname,
      port || (protocol === 'https:' ? 443 : 80),
      hash,
    ],
    ext.replaceAll('\\', '\\\\').replaceAll('\n', '\\n'),
    ...(app ? [app, dlg] : []),
  ];
  const mac = createHmac(algorithm, authKey)
    .update(`${signed.join('\n')}\n`)
    .digest('base64');
  const fields = Object.entries({ id, ts, nonce, hash, ext, mac, app, dlg: app && dlg }).filter(([, value]) => value);
  return `Hawk ${fields.map(([name, value]) => `${name}=${quote(String(value))}`).join(', ')}`;
}
