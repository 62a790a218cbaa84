const charsetOf = (contentType = '') => /;\s*charset\s*=\s*["']?([\w.:-]+)/i.exec(contentType)?.[1];

export function decodeText(bytes: Uint8Array, contentType?: string): string {
  try {
    const decoder = new TextDecoder(charsetOf(contentType));
    // Unless it streams, Node reads windows-1252 as Latin-1, which has no `€` and no curly quotes.
    return decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
  } catch {
    // Servers also state charsets that do not exist, such as `binary`.
    return new TextDecoder().decode(bytes);
  }
}

/** Node writes only UTF-8 by itself. iconv-lite is large, so it loads only for another charset. */
export async function encodeText(text: string, contentType?: string): Promise<Uint8Array> {
  const charset = charsetOf(contentType);
  if (!charset || /^utf-?8$/i.test(charset)) return Buffer.from(text);
  const { default: iconv } = await import('iconv-lite');
  return iconv.encode(text, iconv.encodingExists(charset) ? charset : 'utf8');
}
