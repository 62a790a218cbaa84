import { PosternError } from '@postern/runner/model';
import { REDACTED } from '@postern/runner/redact';

const MASK = new RegExp(`${REDACTED}|${encodeURIComponent(REDACTED)}|\\\\u003credacted\\\\u003e`, 'i');

/** Refuses arguments that hold `<redacted>`: sent, it would overwrite the real value. */
export function refuseMasks(value: unknown, place = ''): void {
  if (typeof value === 'object' && value !== null) {
    for (const [key, item] of Object.entries(value)) {
      refuseMasks(item, Array.isArray(value) ? `${place}[${key}]` : place ? `${place}.${key}` : key);
    }
  } else if (typeof value === 'string' && MASK.test(value)) {
    throw new PosternError(
      'redacted_in_request',
      `Refused: ${place.slice(0, 200)} holds ${REDACTED}, which would overwrite the real value. Leave that field out, or ` +
        'take the real value with "capture" on the call_api that reads it, and write {{name}} in its place.',
    );
  }
}
