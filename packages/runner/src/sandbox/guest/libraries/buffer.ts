import { call, decodeBase64, encodeBase64 } from '../bridge';

/** Below this length the library is faster than a call. */
const LONG = 256;

/** Has the worker convert between long texts and bytes. The library's own loops take seconds for a megabyte here. */
export function speedUpBuffer(Buffer: BufferConstructor): void {
  const { byteLength, from, isEncoding, prototype } = Buffer;
  const ownToString = prototype.toString;

  prototype.toString = function (this: Buffer, ...args: [BufferEncoding?]) {
    const [encoding = 'utf8'] = args;
    if (this.length < LONG || args.length > 1 || !isEncoding(encoding)) return ownToString.apply(this, args);
    return call('recode', encodeBase64(new Uint8Array(this).buffer), 'base64', encoding);
  };

  Buffer.from = ((...args: [unknown, BufferEncoding?]) => {
    const [text, encoding = 'utf8'] = args;
    const isLong = typeof text === 'string' && text.length >= LONG && isEncoding(encoding);
    return Reflect.apply(from, Buffer, isLong ? [decodeBase64(call('recode', text, encoding, 'base64'))] : args);
  }) as BufferConstructor['from'];

  Buffer.byteLength = (text, encoding) =>
    typeof text === 'string' && text.length >= LONG && /^utf-?8$/i.test(encoding ?? 'utf8')
      ? Buffer.from(text).length
      : byteLength(text, encoding);
}
