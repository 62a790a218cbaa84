/** One UTF-8 character. */
export const PERCENT_ESCAPE =
  /%[0-7][\da-f]|%[cd][\da-f]%[89ab][\da-f]|%e[\da-f](%[89ab][\da-f]){2}|%f[0-4](%[89ab][\da-f]){3}/gi;

export const decodeEscape = (escaped: string) => Buffer.from(escaped.replaceAll('%', ''), 'hex').toString();

/** Unlike `decodeURIComponent`, it leaves a stray `%` alone. */
export const percentDecode = (text: string) => (text.includes('%') ? text.replace(PERCENT_ESCAPE, decodeEscape) : text);

/**
 * Escapes each match as UTF-8: by default, all but RFC 3986's unreserved characters. A lone surrogate becomes U+FFFD,
 * where `encodeURIComponent` would throw.
 */
export function percentEncode(text: string, pattern = /[^\w.~-]+/g): string {
  return text.replace(pattern, (match) => Buffer.from(match).toString('hex').toUpperCase().replace(/../g, '%$&'));
}

export const encodePair = (key: string, value: string) => `${percentEncode(key)}=${percentEncode(value)}`;

export function decodePair(pair: string): [key: string, value: string] {
  const [key = '', ...value] = pair.replaceAll('+', ' ').split('=');
  return [percentDecode(key), percentDecode(value.join('='))];
}
