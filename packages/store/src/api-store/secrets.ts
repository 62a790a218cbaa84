import type { StoredApi } from './format';
import { REFERENCE } from './variables';

export type IsSensitive = (name: string) => boolean;

/** A text that is sent with each call. */
export interface SentText {
  text: string;
  /** It stands where a credential goes. */
  isCredential: boolean;
}

type Visit = (sent: SentText) => string;
type SendingFields = Partial<Pick<StoredApi, 'base_url' | 'path' | 'parameters' | 'authentication' | 'headers'>>;

/** What only frames a reference, as in `Bearer ${TOKEN}` and `; session=${ID}`. */
const FRAME = /^[ :;,.="'-]*([a-z][a-z_-]{0,23}[ =]"?)?$/i;

/** Applies `visit` to the parts of a text that are written out, rather than taken from variables. */
export function mapLiterals(text: string, visit: (literal: string) => string): string {
  if (!text.includes('${')) return text && visit(text);
  const pieces = text.split(REFERENCE);
  const isFrame = (piece: string) => !piece || (pieces.length > 1 && FRAME.test(piece));
  return pieces.map((piece, index) => (index % 2 ? `\${${piece}}` : isFrame(piece) ? piece : visit(piece))).join('');
}

export function literalsOf(text: string): string[] {
  const literals: string[] = [];
  mapLiterals(text, (literal) => {
    literals.push(literal);
    return literal;
  });
  return literals;
}

/** Visits the password of a URL, and the values of its sensitive query parameters. */
function mapUrlCredentials(url: string, isSensitive: IsSensitive, visit: Visit): string {
  if (!/[@?]/.test(url)) return url;
  const credential = (text: string) => visit({ text, isCredential: true });
  return url
    .replace(/(?<=^\s*\w+:\/\/(?:[^/?#:]*:)?)[^/?#:][^/?#]*(?=@)/, (userinfo) =>
      userinfo.replace(/(?<=:).+|^[^:]+$/, credential),
    )
    .replace(/([?&])([^=&?]+)=([^&]+)/g, (pair, mark: string, name: string, value: string) =>
      isSensitive(name) && !/^\{[^{}]+\}$/.test(value) ? `${mark}${name}=${credential(value)}` : pair,
    );
}

/** A copy of a definition in which `visit` has replaced each saved text that a call sends. */
export function mapSentTexts<Api extends SendingFields>(api: Api, isSensitive: IsSensitive, visit: Visit): Api {
  const { base_url, path, parameters, authentication, headers } = api;
  const named = (name: string, text: string) => visit({ text, isCredential: isSensitive(name) });
  const url = (text: string) => visit({ text: mapUrlCredentials(text, isSensitive, visit), isCredential: false });
  const withDefault = (parameter: StoredApi['parameters'][number]) => {
    if (typeof parameter.default !== 'string' && typeof parameter.default !== 'number') return parameter;
    const text = named(parameter.name, String(parameter.default));
    return text === String(parameter.default) ? parameter : { ...parameter, default: text };
  };
  return {
    ...api,
    base_url: base_url && url(base_url),
    path: path && url(path),
    parameters: parameters?.map(withDefault),
    authentication: authentication && mapAuthentication(authentication, visit),
    headers: headers && Object.fromEntries(Object.entries(headers).map(([name, text]) => [name, named(name, text)])),
  };
}

function mapAuthentication(auth: StoredApi['authentication'], visit: Visit): StoredApi['authentication'] {
  const credential = (text: string) => visit({ text, isCredential: true });
  switch (auth.type) {
    case 'none':
      return auth;
    case 'api_key':
      return { ...auth, api_key: credential(auth.api_key) };
    case 'bearer':
      return { ...auth, token: credential(auth.token) };
    case 'basic': {
      // With no password, or a filler for one, the user name is the key.
      const username = visit({ text: auth.username, isCredential: auth.password.length <= 1 });
      return { ...auth, username, password: credential(auth.password) };
    }
  }
}

export function sentTexts(api: SendingFields, isSensitive: IsSensitive): SentText[] {
  const texts: SentText[] = [];
  mapSentTexts(api, isSensitive, (sent) => {
    texts.push(sent);
    return sent.text;
  });
  return texts;
}
