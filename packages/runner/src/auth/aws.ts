import { createHash } from 'node:crypto';
import aws4 from 'aws4';
import { type Message, setHeader } from '../http/message';
import { splitUrl, Target } from '../http/target';
import type { AuthParameters } from '../model/auth';
import { PosternError } from '../model/error';

const STALE_HEADERS = /^(authorization|x-amz-(date|security-token|content-sha256))$/i;
const STALE_PARAMETERS = /^X-Amz-(Security-Token|Date|Algorithm|Credential|SignedHeaders|Signature)=/;

/** AWS Signature Version 4, with Postman's defaults. */
export function signAws(message: Message, parameters: AuthParameters): void {
  const { accessKey, secretKey, sessionToken, service, region } = parameters;
  // aws4 would otherwise sign with the credentials in Postern's own environment.
  if (!accessKey || !secretKey)
    throw new PosternError('invalid_auth', 'The AWS auth needs an access key and a secret key. Set both.');

  const signQuery = parameters.addAuthDataToQuery === 'true';
  const target = message.target.withPairs(message.target.pairs.filter((pair) => !STALE_PARAMETERS.test(pair)));
  message.headers = message.headers.filter(([name]) => !STALE_HEADERS.test(name));
  if (message.body && !signQuery) {
    setHeader(message, 'X-Amz-Content-Sha256', createHash('sha256').update(message.body.bytes).digest('hex'));
  }
  const signed = aws4.sign(
    {
      host: new URL(target.origin).host,
      path: target.pathAndQuery,
      method: message.method,
      service: service || 'execute-api',
      region: region || 'us-east-1',
      // Proxies rewrite the others, and a repeated header would be signed wrongly.
      headers: Object.fromEntries(
        message.headers.filter(([name]) => /^(host|content-type|content-md5|x-amz-.*)$/i.test(name)),
      ),
      signQuery,
    },
    { accessKeyId: accessKey, secretAccessKey: secretKey, sessionToken: sessionToken || undefined },
  );
  for (const [name, value] of Object.entries(signed.headers ?? {})) {
    if (name.toLowerCase() !== 'host') setHeader(message, name, String(value));
  }
  message.target = Target.of(splitUrl(target.origin + signed.path));
}
