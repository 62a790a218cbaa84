import { isUtf8 } from 'node:buffer';
import type { Header, HttpResponse } from '../model/message';
import type { Stream } from '../model/stream';

/** A response whose head has arrived. */
export interface Reply extends Pick<HttpResponse, 'status' | 'statusText' | 'protocol' | 'waitMs'> {
  /** As they came: each character is one byte. */
  headers: Header[];
  body: IncomingBody;
}

/** Header bytes travel as Latin-1, so a text beyond it goes as its UTF-8 bytes. */
export const headerBytes = (text: string) =>
  /[\u0100-\uffff]/.test(text) ? Buffer.from(text).toString('latin1') : text;

/** The bytes of a header as text: UTF-8 if they are that, and otherwise Latin-1. */
export function headerText(value: string): string {
  if (!/[\u0080-\u00ff]/.test(value) || /[\u0100-\uffff]/.test(value)) return value;
  const bytes = Buffer.from(value, 'latin1');
  return isUtf8(bytes) ? bytes.toString() : value;
}

/** Node lists names and values in turn. */
export function pairHeaders(raw: string[]): Header[] {
  const headers: Header[] = [];
  for (let i = 0; i < raw.length; i += 2) headers.push([raw[i] as string, raw[i + 1] as string]);
  return headers;
}

/** `size` is the limit, `dropped` means that the reader left, and an error is what broke it. */
export type Ending = 'whole' | 'size' | 'dropped' | Error;

/** The bytes of a body as they arrive, up to a limit. Unlike a Node stream, it keeps what came before a failure. */
export class IncomingBody {
  ending: Ending | undefined;
  #chunks: Buffer[] = [];
  #size = 0;
  #wake: (() => void) | undefined;

  constructor(
    readonly limit: number,
    private readonly hangUp: () => void,
  ) {}

  get size(): number {
    return this.#size;
  }

  push(chunk: Buffer): void {
    if (this.ending) return;
    const room = this.limit - this.#size;
    const kept = chunk.length > room ? chunk.subarray(0, room) : chunk;
    this.#chunks.push(kept);
    this.#size += kept.length;
    if (kept !== chunk) this.close('size');
    this.#notify();
  }

  /** The source has ended. */
  end(ending: Ending): void {
    this.ending ??= ending;
    this.#notify();
  }

  /** Ends the source, unless it has ended. */
  close(ending: Ending = 'dropped'): void {
    if (this.ending) return;
    this.end(ending);
    this.hangUp();
  }

  /** All that has arrived since the last call, as soon as there is any. Nothing once the body has ended. */
  async read(): Promise<Buffer | undefined> {
    while (this.#chunks.length === 0 && !this.ending) await new Promise<void>((wake) => (this.#wake = wake));
    const chunks = this.#chunks;
    this.#chunks = [];
    return chunks.length > 1 ? Buffer.concat(chunks) : chunks[0];
  }

  #notify(): void {
    this.#wake?.();
    this.#wake = undefined;
  }
}

/** What followed the head of a reply. */
export interface Content {
  chunks: Uint8Array[];
  ending: Ending;
  stream?: Stream;
  warnings?: string[];
}

/** A reply to an upgrade that succeeded brings its own content. */
export interface FinalReply extends Reply {
  content?: Promise<Content>;
}
