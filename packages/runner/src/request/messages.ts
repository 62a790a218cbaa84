import { PosternError } from '../model/error';
import type { ResolvedMessage } from '../model/message';
import type { SavedMessage } from '../model/request';

const SPELLINGS = { hex: /^(?:0x)?([\da-f]*)$/i, base64: /^([\w+/-]*)={0,2}$/ };

function bytesOf(text: string, encoding: 'hex' | 'base64'): Uint8Array {
  const digits = SPELLINGS[encoding].exec(text.replace(/\s+/g, ''))?.[1];
  if (digits !== undefined && (encoding === 'base64' || digits.length % 2 === 0)) return Buffer.from(digits, encoding);
  throw new PosternError('invalid_message', `A binary message of this WebSocket is not valid ${encoding}. Correct it.`);
}

/** The messages that a WebSocket will send, with their variables filled in. */
export function resolveMessages(
  saved: SavedMessage[],
  resolve: (template: string) => string,
  warnings: string[],
): ResolvedMessage[] {
  const drafts = saved.filter(({ disabled }) => disabled).length;
  if (drafts > 0) warnings.push(`Saved messages that are drafts were not sent: ${drafts} of ${saved.length}.`);
  return saved
    .filter(({ data, disabled }) => !disabled && data.trim())
    .map(({ data, encoding, waitFor }) => ({
      data: encoding ? bytesOf(resolve(data), encoding) : resolve(data),
      waitFor,
    }));
}
