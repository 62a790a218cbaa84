import { encodePair, percentEncode } from '../encoding/percent';
import { FORM_TYPE } from '../http/message';
import type { AuthParameters } from '../model/auth';
import type { Header, ResolvedRequest } from '../model/message';

type Pair = [name: string, value: string];

/** The values of `audience`, `audience.0`, `audience.1` and so on. */
function repeated(parameters: AuthParameters, name: string): Pair[] {
  return Object.entries(parameters).flatMap(([key, value]): Pair[] =>
    value && key.replace(/\.\d+$/, '') === name ? [[name, value]] : [],
  );
}

/** The rows of a list such as `tokenRequestParams`, by where they go. */
function extraParameters(parameters: AuthParameters, list: string): Record<'body' | 'url' | 'header', Pair[]> {
  const extras = { body: [] as Pair[], url: [] as Pair[], header: [] as Pair[] };
  for (let row = 0; `${list}.${row}.key` in parameters; row++) {
    const [key, value = '', place] = ['key', 'value', 'send_as'].map((field) => parameters[`${list}.${row}.${field}`]);
    if (key)
      extras[place === 'request_url' ? 'url' : place === 'request_header' ? 'header' : 'body'].push([key, value]);
  }
  return extras;
}

const encodeForm = (pairs: Pair[]) => pairs.map(([name, value]) => encodePair(name, value)).join('&');

/**
 * The request for a token. The client's id and secret are form-encoded inside Basic (RFC 6749, 2.3.1). Many servers do
 * not decode them, so where that makes a difference there is a second request to try, which has them as they are.
 */
export function tokenRequests(
  url: string,
  grant: AuthParameters,
  parameters: AuthParameters,
): [standard: ResolvedRequest, plain?: ResolvedRequest] {
  const { clientId = '', clientSecret = '', scope } = parameters;
  const inBody = parameters.client_authentication === 'body' || !clientSecret;
  const extras = extraParameters(parameters, grant.refresh_token ? 'refreshRequestParams' : 'tokenRequestParams');
  const own = { ...grant, scope, ...(inBody && { client_id: clientId, client_secret: clientSecret }) };
  const fields = [
    ...Object.entries(own).filter((pair): pair is Pair => Boolean(pair[1])),
    ...repeated(parameters, 'audience'),
    ...repeated(parameters, 'resource'),
  ].filter(([name]) => !extras.body.some(([extra]) => extra === name));
  const accept: Header[] = extras.header.some(([name]) => /^accept$/i.test(name))
    ? []
    : [['Accept', 'application/json']];

  const as = (username: string, password: string): ResolvedRequest => ({
    method: 'POST',
    url: extras.url.length > 0 ? `${url}${url.includes('?') ? '&' : '?'}${encodeForm(extras.url)}` : url,
    headers: [...accept, ...extras.header],
    body: { contentType: FORM_TYPE, text: encodeForm([...fields, ...extras.body]) },
    auth: inBody ? [] : [{ type: 'basic', username, password }],
  });
  const standard = as(percentEncode(clientId), percentEncode(clientSecret));
  const differs = !inBody && percentEncode(clientId + clientSecret) !== clientId + clientSecret;
  return differs ? [standard, as(clientId, clientSecret)] : [standard];
}
