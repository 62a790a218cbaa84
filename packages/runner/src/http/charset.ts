export const charsetOf = (contentType = '') => /;\s*charset\s*=\s*["']?([\w.:-]+)/i.exec(contentType)?.[1];

/** Node writes only UTF-8 by itself. iconv-lite is large, so it loads only for another charset. */
export async function encodeText(text: string, contentType?: string): Promise<Uint8Array> {
  const charset = charsetOf(contentType);
  if (!charset || /^utf-?8$/i.test(charset)) return Buffer.from(text);
  const { default: iconv } = await import('iconv-lite');
  return iconv.encode(text, iconv.encodingExists(charset) ? charset : 'utf8');
}
