import type { Image } from '@postern/protocol';
import { type HttpResponse, headerValue, mediaType } from '@postern/runner/model';
import type { Redactor } from '@postern/runner/redact';
import { cutText } from './cut';

/** The types that models accept. */
const IMAGE_TYPE = /^image\/(png|jpeg|gif|webp)$/;

const typeOf = ({ headers }: HttpResponse) => mediaType(headerValue(headers, 'content-type') ?? '');

/** The whole body as it may be shown. Binary content is never decoded: a note stands for it. */
export function shownBody(response: HttpResponse | undefined, redactor: Redactor): string {
  if (!response || response.body.length === 0) return '';
  if (!response.isText) {
    return `[Binary content: ${cutText(redactor.label(typeOf(response) || 'no type'), 100)}, ${response.body.length} bytes]`;
  }
  const shown = redactor.body(response.text());
  // Where a limit cut the body, its last word may be the first half of a secret, which no search would find.
  return response.cutBy === 'size' ? shown.slice(0, -512) + shown.slice(-512).replace(/[^\s"<>]+$/, '') : shown;
}

export function imageOf(response: HttpResponse | undefined, redactor: Redactor, room: number): Image | undefined {
  const mimeType = response && typeOf(response);
  if (!mimeType || !IMAGE_TYPE.test(mimeType) || response.cutBy) return undefined;
  if (response.body.length === 0 || response.body.length > room) return undefined;
  const bytes = Buffer.from(response.body);
  // A server can call any bytes an image.
  const text = bytes.toString('latin1');
  return redactor.label(text) === text ? { mimeType, data: bytes.toString('base64') } : undefined;
}
