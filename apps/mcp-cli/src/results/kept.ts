import { randomUUID } from 'node:crypto';
import type { BodyPage, ReadResponseInput, ResponseBackend } from '@postern/protocol';
import { PosternError } from '@postern/runner/model';
import type { LRUCache } from 'lru-cache';
import { pageOf } from './cut';
import { ROUTING_HINT } from './wording';

const MAX_KEPT_BYTES = 128 * 1024 * 1024;
const MAX_KEPT_BODIES = 1000;
const KEEP_MINUTES = 15;

/** The bodies that were cut. Only redacted text is kept, so no selection can probe a secret. */
export class KeptResponses implements ResponseBackend {
  #bodies: LRUCache<string, Buffer> | undefined;

  constructor(private readonly budget: number) {}

  /** Gives the body's id, unless it is too large to keep. */
  async keep(redacted: Buffer): Promise<string | undefined> {
    const { LRUCache } = await import('lru-cache');
    this.#bodies ??= new LRUCache({
      max: MAX_KEPT_BODIES,
      maxSize: MAX_KEPT_BYTES,
      sizeCalculation: (body) => body.length || 1,
      ttl: KEEP_MINUTES * 60_000,
      ttlAutopurge: true,
      updateAgeOnGet: true,
    });
    const id = randomUUID();
    return this.#bodies.set(id, redacted).has(id) ? id : undefined;
  }

  async readResponse({ responseId, select, offset }: ReadResponseInput): Promise<BodyPage> {
    const body = this.#bodies?.get(responseId);
    if (!body) {
      throw new PosternError(
        'unknown_response',
        `That responseId is not known here. A response is kept for ${KEEP_MINUTES} minutes after its last use, and the ` +
          `oldest go first when room runs out. Send the request again. ${ROUTING_HINT}`,
      );
    }
    const selection = await (await import('./select')).compileSelection(select);
    const bytes = selection ? Buffer.from(selection(body.toString())) : body;
    if (offset > bytes.length) {
      throw new PosternError(
        'invalid_offset',
        `offset ${offset} is past the end, which is at ${bytes.length}. Use a nextOffset.`,
      );
    }
    const page = pageOf(bytes, offset, this.budget);
    if (!selection || !page.bodyTruncated || offset > 0) return page;
    const { outlineOf, outlineRoom } = await import('./outline');
    return { ...page, outline: outlineOf(bytes.toString(), outlineRoom(this.budget)) };
  }
}
