import type { Auth } from '@postern/runner/model';

/** A placeholder is part of one word, whatever it holds. */
const WORD = /(?:\{\{[^{}]{1,512}\}\}|\S)+/g;
const BEFORE_COLON = /^(?:\{\{[^{}]{1,512}\}\}|(?!\{\{)[^:]){0,1024}(?=:)/;
const MAX_LENGTH = 16_384;

function userAndPassword(credentials: string, words: string[]) {
  const [first = ''] = words;
  const username = BEFORE_COLON.exec(first)?.[0] ?? (words.length > 1 ? first : undefined);
  return username === undefined ? undefined : { username, password: credentials.slice(username.length + 1).trim() };
}

function awsAuth([accessKey, secretKey, ...rest]: string[]): Auth {
  const option = (name: string) => rest.find((word) => word.startsWith(`${name}:`))?.slice(name.length + 1);
  const options = { sessionToken: option('token'), region: option('region'), service: option('service') };
  return { type: 'awsv4', parameters: { accessKey, secretKey, ...options } };
}

/** The auth that an `Authorization` header stands for, unless the header is to be sent as it is. */
export function authOf(header: string): Auth | undefined {
  if (header.length > MAX_LENGTH) return undefined;
  const [scheme = '', ...words] = header.match(WORD) ?? [];
  const pair = userAndPassword(header.slice(scheme.length).trim(), words);
  switch (scheme.toLowerCase()) {
    case 'basic':
      return pair && { type: 'basic', ...pair };
    case 'digest':
      return pair && !/^\w+=/.test(pair.username) ? { type: 'digest', ...pair } : undefined;
    case 'aws':
      return words.length > 1 ? awsAuth(words) : undefined;
    case 'cognito':
    case 'openid':
    case 'oauth2':
      return { type: 'unsupported', name: scheme };
    case 'ntlm':
    case 'negotiate':
      return words.length === 1 ? undefined : { type: 'unsupported', name: scheme };
    default:
      return undefined;
  }
}
