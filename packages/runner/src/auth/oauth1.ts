import { createHash, createHmac, createSign, randomBytes } from 'node:crypto';
import { decodePair, encodePair, percentEncode } from '../encoding/percent';
import { FORM_TYPE, type Message, setHeader } from '../http/message';
import type { AuthParameters } from '../model/auth';
import { PosternError } from '../model/error';
import { headerValue } from '../model/message';
import { quote } from './digest';

type Pair = [key: string, value: string];

const METHOD = /^(?:(HMAC|RSA)-(SHA1|SHA256|SHA512)|PLAINTEXT)$/;

function sign(base: string, method: RegExpExecArray, parameters: AuthParameters): string {
  const [, kind, hash = ''] = method;
  const key = `${percentEncode(parameters.consumerSecret ?? '')}&${percentEncode(parameters.tokenSecret ?? '')}`;
  if (kind === 'HMAC') return createHmac(hash, key).update(base).digest('base64');
  if (kind !== 'RSA') return key;
  try {
    return createSign(hash)
      .update(base)
      .sign(parameters.privateKey ?? '', 'base64');
  } catch {
    throw new PosternError('invalid_auth', 'The private key of the OAuth 1 auth cannot be read. Save it in PEM form.');
  }
}

/** RFC 5849. */
export function signOAuth1(message: Message, parameters: AuthParameters): void {
  const methodName = parameters.signatureMethod || 'HMAC-SHA1';
  const method = METHOD.exec(methodName);
  if (!method)
    throw new PosternError(
      'unsupported_auth',
      `The OAuth 1 signature method ${methodName} is not supported. Use HMAC, RSA or PLAINTEXT.`,
    );

  const isForm = headerValue(message.headers, 'content-type')?.toLowerCase().startsWith(FORM_TYPE);
  const form = isForm && message.body?.text ? message.body.text.split('&') : undefined;
  const hashesBody = parameters.includeBodyHash === 'true' && !form && method[2];
  const optional = Object.entries({
    oauth_body_hash: hashesBody
      ? createHash(hashesBody)
          .update(message.body?.bytes ?? '')
          .digest('base64')
      : '',
    oauth_callback: parameters.callback ?? '',
    oauth_verifier: parameters.verifier ?? '',
  });
  const own: Pair[] = Object.entries({
    oauth_consumer_key: parameters.consumerKey ?? '',
    oauth_token: parameters.token ?? '',
    oauth_signature_method: methodName,
    oauth_timestamp: parameters.timestamp || String(Math.floor(Date.now() / 1000)),
    oauth_nonce: parameters.nonce || randomBytes(8).toString('hex'),
    oauth_version: parameters.version ?? '',
  })
    .filter(([, value]) => value || parameters.addEmptyParamsToSign === 'true')
    .concat(optional.filter(([, value]) => value));

  const others = (pairs: string[]) =>
    pairs.map(decodePair).filter(([key]) => key && key !== 'oauth_signature' && !own.some(([name]) => name === key));
  const query = others(message.target.pairs);
  const fields = others(form ?? []);
  // A space sorts before every encoded character, so this orders by key, then by value.
  const normalised = [...own, ...query, ...fields].map((pair) => encodePair(...pair).replace('=', ' ')).sort();
  const base = [message.method, message.target.origin + message.target.path, normalised.join('&').replaceAll(' ', '=')];
  own.push(['oauth_signature', sign(base.map((part) => percentEncode(part)).join('&'), method, parameters)]);

  const encode = (pairs: Pair[]) => pairs.map((pair) => encodePair(...pair));
  if (parameters.addParamsToHeader === 'true') {
    const text = (value: string) => (parameters.disableHeaderEncoding === 'true' ? value : percentEncode(value));
    const listed: Pair[] = parameters.realm ? [['realm', parameters.realm], ...own] : own;
    setHeader(
      message,
      'Authorization',
      `OAuth ${listed.map(([key, value]) => `${key}=${quote(text(value))}`).join(',')}`,
    );
  } else if (form && /^(POST|PUT)$/.test(message.method)) {
    const text = encode([...fields, ...own]).join('&');
    message.body = { text, bytes: Buffer.from(text) };
  } else {
    query.push(...own);
  }
  message.target = message.target.withPairs(encode(query));
}
