import { MAX_SOURCE_BYTES, PosternError } from '@postern/runner/model';
import { type ReadOptions, sourceTooLarge } from './limits';

interface UnzipOptions extends ReadOptions {
  /** The bytes are only the start of a file, and give the start of its content. Otherwise an early end is damage. */
  isHead?: boolean;
}

export const isGzipped = (bytes: Uint8Array) => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Bytes that are not gzipped come back as they are. */
export async function unzipped(bytes: Uint8Array, file: string, options: UnzipOptions = {}): Promise<Uint8Array> {
  if (!isGzipped(bytes)) return bytes;
  const { isHead, maxSourceBytes = MAX_SOURCE_BYTES } = options;
  const { gunzipSync, constants } = await import('node:zlib');
  const finishFlush = isHead ? constants.Z_SYNC_FLUSH : constants.Z_FINISH;
  try {
    return gunzipSync(bytes, { finishFlush, maxOutputLength: maxSourceBytes });
  } catch (error) {
    if (error instanceof RangeError) throw sourceTooLarge(file, maxSourceBytes);
    throw new PosternError('malformed_file', `${file} is a damaged or incomplete gzip file. Get it again.`);
  }
}
