/** Whether a source is fetched rather than read from the disk. It need not be well formed. */
export function isUrl(source: string): boolean {
  return /^https?:\/\//i.test(source);
}

/**
 * A source as a message may name it: without a user, password or query, any of which may be a credential. It goes by
 * the text, because a mistyped URL holds them too.
 */
export function sourceLabel(source: string): string {
  const url = isUrl(source) ? URL.parse(source) : null;
  if (url) return url.origin + url.pathname;
  return source.replace(/(?<=\w\w:\/+)[^/].*@/s, '').replace(/(?<!\\)\?.*/s, '');
}
