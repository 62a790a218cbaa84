import { setImmediate } from 'node:timers/promises';
import type { Image, MessageEntry } from '@postern/protocol';
import { cutText } from '@postern/protocol/results';
import {
  type Failure,
  type Header,
  type HttpResponse,
  headerValue,
  mediaType,
  type StreamMessage,
} from '@postern/runner/model';
import { REDACTED, type Redactor } from '@postern/runner/redact';
import { encodeShown, type Safe, type Shown, type ShownBytes } from './shown';

/** The types that models accept. */
const IMAGE_TYPE = /^image\/(png|jpeg|gif|webp)$/;

/** How long redacting messages may keep other calls waiting. */
const TURN_MS = 10;

const typeOf = ({ headers }: HttpResponse) => mediaType(headerValue(headers, 'content-type') ?? '');

/** Turns text into what may be shown. Each kind of text has a method, because each holds secrets in its own way. */
export class Display {
  constructor(
    private readonly redactor: Redactor,
    /** Rewrites the settings that a message names as `‹key›`. */
    private readonly spell: (message: string) => string = (message) => message,
  ) {}

  /** A name, or a sentence of Postern's own. */
  readonly label = (text: string) => this.redactor.label(this.spell(text)) as Shown;

  /** What a script, a server or a library wrote: a message or a log line. */
  readonly text = (text: string) => this.redactor.text(this.spell(text)) as Shown;

  readonly url = (url: string) => this.redactor.url(url) as Shown;

  /** JSON, XML, a form or any other content. */
  readonly body = (text: string) => this.redactor.body(text) as Shown;

  /** JavaScript source. */
  readonly code = (source: string) => this.redactor.code(source) as Shown;

  /** A copy in which each text is treated as a label. */
  readonly labels = <Value>(value: Value) => mapTexts(value, this.label);

  /** A copy of a schema or a description. Only known values are hidden, so an example such as `?token=YOURS` stays. */
  readonly schema = <Value>(value: Value) => mapTexts(value, (text) => this.redactor.known(text));

  /** A script's error may quote anything. The others are Postern's own sentences. */
  failure({ code, message, location }: Failure): Shown {
    return location || /^(script|token)_/.test(code) ? this.text(message) : this.label(message);
  }

  /** A header that is hidden whole is listed once, however often it came. */
  headers(headers: readonly Header[]): [name: Shown, value: Shown][] {
    const hidden = new Set<string>();
    const isNew = (name: string) => !hidden.has(name) && hidden.add(name);
    return this.redactor
      .headers(headers)
      .filter(([name, value]) => value !== REDACTED || isNew(name.toLowerCase())) as [Shown, Shown][];
  }

  /** The whole body of a response. Binary content is never decoded: a note stands for it. */
  async response(response: HttpResponse): Promise<Shown> {
    const { body, isText, cutBy } = response;
    if (body.length === 0) return '' as Shown;
    if (!isText)
      return `[Binary content: ${cutText(this.label(typeOf(response) || 'no type'), 100)}, ${body.length} bytes]` as Shown;
    const shown = (await this.redactor.bodyAsync(response.text())) as Shown;
    // Where a limit cut the body, its last word may be the first half of a secret, which no search would find.
    return cutBy === 'size' ? ((shown.slice(0, -512) + shown.slice(-512).replace(/[^\s"<>]+$/, '')) as Shown) : shown;
  }

  /** A response as a file, given its text as it is shown. Binary content, and text without a secret, keep every byte. */
  file(response: HttpResponse, shown: Shown): ShownBytes {
    return response.isText && shown !== response.text() ? encodeShown(shown) : (response.body as ShownBytes);
  }

  /** The messages of a stream, or only the first ones, until they have passed `room` characters. */
  async messages(messages: readonly StreamMessage[], room = Number.POSITIVE_INFINITY): Promise<Safe<MessageEntry>[]> {
    const { redactor } = this;
    const shown: MessageEntry[] = [];
    let size = 0;
    let turn = performance.now();
    for (const { direction, data, event, id, bytes, ms } of messages) {
      if (size > room) break;
      const text = await redactor.bodyAsync(data);
      shown.push({
        direction,
        data: text,
        event: event && redactor.label(event),
        id: id && redactor.label(id),
        bytes,
        ms,
      });
      size += text.length + 1;
      if (performance.now() - turn > TURN_MS) turn = await setImmediate().then(() => performance.now());
    }
    return shown as Safe<MessageEntry>[];
  }

  /** The response as an image, if it is a whole one of at most `room` bytes and holds no secret. */
  image(response: HttpResponse, room: number): Safe<Image> | undefined {
    const mimeType = typeOf(response);
    const { body, cutBy } = response;
    if (!IMAGE_TYPE.test(mimeType) || cutBy || body.length === 0 || body.length > room) return undefined;
    const bytes = Buffer.from(body);
    // A server can call any bytes an image.
    const text = bytes.toString('latin1');
    return this.redactor.label(text) === text
      ? ({ mimeType, data: bytes.toString('base64') } as Safe<Image>)
      : undefined;
  }
}

function mapTexts<Value>(value: Value, change: (text: string) => string): Safe<Value> {
  const visit = (item: unknown): unknown => {
    if (typeof item === 'string') return change(item);
    if (Array.isArray(item)) return item.map(visit);
    if (typeof item !== 'object' || !item) return item;
    return Object.fromEntries(Object.entries(item).map(([key, inner]) => [key, visit(inner)]));
  };
  return visit(value) as Safe<Value>;
}
