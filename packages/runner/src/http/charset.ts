/** The charset of a content type, unless it is UTF-8. */
export function charsetOf(contentType = ''): string | undefined {
  const charset = /;\s*charset\s*=\s*["']?([\w.:-]+)/i.exec(contentType)?.[1];
  return charset && !/^utf-?8$/i.test(charset) ? charset : undefined;
}

/** iconv-lite is large, so it loads only for a charset that needs it. An unknown one counts as UTF-8. */
async function codecFor(charset: string | undefined) {
  if (!charset) return undefined;
  const { default: iconv } = await import('iconv-lite');
  return iconv.encodingExists(charset) ? { iconv, charset } : undefined;
}

export async function encodeText(text: string, charset?: string): Promise<Uint8Array> {
  const codec = await codecFor(charset);
  return codec ? codec.iconv.encode(text, codec.charset) : Buffer.from(text);
}

const utf8 = new TextDecoder();

export async function textDecoder(charset?: string): Promise<(bytes: Buffer) => string> {
  const codec = await codecFor(charset);
  return (bytes) => (codec ? codec.iconv.decode(bytes, codec.charset) : utf8.decode(bytes));
}
