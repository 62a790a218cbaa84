import { PosternError } from '@postern/runner/model';
import { MAX_SOURCE_BYTES, type ReadOptions, sourceTooLarge } from './read';

/** Bytes that are not gzipped come back as they are. The start of a file gives the start of its content. */
export async function unzipped(bytes: Uint8Array, file: string, { maxSourceBytes = MAX_SOURCE_BYTES }: ReadOptions) {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const { gunzipSync, constants } = await import('node:zlib');
  try {
    return gunzipSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: maxSourceBytes });
  } catch (error) {
    if (error instanceof RangeError) throw sourceTooLarge(file, maxSourceBytes);
    throw new PosternError('malformed_file', `${file} is a damaged gzip file. Get it again.`);
  }
}
