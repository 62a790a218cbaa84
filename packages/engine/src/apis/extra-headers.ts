import { type ApiOperation, type Header, headerValue, PosternError } from '@postern/runner/model';
import { isHeaderName } from '../options/header-syntax';

/** With these a caller could reach another host, path or method than the API's own, or break the connection. */
const ROUTING =
  /^(host|connection|content-length|transfer-encoding|te|trailer|upgrade|expect|forwarded|proxy-.*|x-(forwarded-.*|host|http-method.*|method-override|original-.*|rewrite-url))$/i;
const NEGOTIABLE = /^(accept|content-type)$/i;

/** The headers that a caller adds to one call. They replace nothing that the operator set. */
export function checkExtraHeaders(
  extras: Header[],
  { headers, auth }: ApiOperation,
  isSensitive: (name: string) => boolean,
): Header[] {
  const keys = auth.flatMap((scheme) => (scheme.type === 'apikey' ? [scheme.key.toLowerCase()] : []));
  const faultOf = (name: string) => {
    if (!isHeaderName(name)) return 'is not a valid name';
    if (
      /^(authorization|cookie)$/i.test(name) ||
      keys.includes(name.toLowerCase()) ||
      (isSensitive(name) && !/idempoten/i.test(name))
    ) {
      return 'is a credential, which only the operator can give';
    }
    if (ROUTING.test(name)) return 'decides where or how the request travels';
    return (
      !NEGOTIABLE.test(name) &&
      headerValue(headers, name.toLowerCase()) !== undefined &&
      'is set by the definition or the operator'
    );
  };
  for (const [name] of extras) {
    const fault = faultOf(name);
    if (fault) throw new PosternError('invalid_arguments', `The header "${name}" ${fault}. Leave it out of "headers".`);
  }
  return extras;
}
