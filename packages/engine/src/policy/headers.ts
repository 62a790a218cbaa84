import { type ApiOperation, type Header, headerValue, PosternError } from '@postern/runner/model';
import type { Redactor } from '@postern/runner/redact';
import { isHeaderName } from '../options/header-syntax';

/** With these a caller could reach another host, path or method than the API's own, or break the connection. */
const ROUTING =
  /^(host|connection|content-length|transfer-encoding|te|trailer|upgrade|expect|forwarded|proxy-.*|x-(forwarded-.*|host|http-method.*|method-override|original-.*|rewrite-url))$/i;
const NEGOTIABLE = /^(accept|content-type)$/i;

const refusal = (name: string, fault: string, next = 'Leave it out of "headers".') =>
  new PosternError('invalid_arguments', `The header "${name.slice(0, 100)}" ${fault}. ${next}`);

function checkName(name: string): void {
  if (!isHeaderName(name)) throw refusal(name, 'is not a valid name');
  if (ROUTING.test(name)) throw refusal(name, 'decides where or how the request travels');
}

interface HeaderContext {
  operation: ApiOperation;
  fromCaptures: string[];
  /** The next step, for a value that names a capture which is not there. */
  adviceFor(value: string): string | undefined;
}

/** The headers that a caller adds to an API call. Only a credential made from a capture replaces the operator's. */
export function checkExtraHeaders(
  extras: Header[],
  { operation, fromCaptures, adviceFor }: HeaderContext,
  names: Pick<Redactor, 'isSensitive'>,
): void {
  const keys = operation.auth.flatMap((scheme) => (scheme.type === 'apikey' ? [scheme.key.toLowerCase()] : []));
  for (const [name, value] of extras) {
    checkName(name);
    const isCredential =
      /^(authorization|cookie)$/i.test(name) ||
      keys.includes(name.toLowerCase()) ||
      (names.isSensitive(name) && !/idempoten/i.test(name));
    if (isCredential && fromCaptures.includes(name)) continue;
    if (isCredential) {
      const fault = 'is a credential, which only the operator can give, or a {{capture}} of this session';
      throw refusal(name, fault, adviceFor(value));
    }
    const isFixed = !NEGOTIABLE.test(name) && headerValue(operation.headers, name.toLowerCase()) !== undefined;
    if (isFixed) throw refusal(name, 'is set by the definition or the operator');
  }
}

/** The headers that a caller sets on a saved request. */
export function checkEditedHeaders(names: string[]): void {
  for (const name of names) {
    checkName(name);
    if (/^(request-)?range$/i.test(name)) throw refusal(name, 'could cut a secret off from the name that hides it');
  }
}
