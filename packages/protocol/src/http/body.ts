import type { IncomingMessage } from 'node:http';
import { ProtocolErrorCode } from '@modelcontextprotocol/server';
import { parseMessage } from '../schema/long-integers';
import { MAX_MESSAGE_BYTES } from '../server/server';
import { Refusal } from './refusal';

/** Read here, once, because both the choice of a route and the route itself need it. */
export async function readJson(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    if (bytes > MAX_MESSAGE_BYTES) break;
    chunks.push(chunk);
  }
  if (bytes > MAX_MESSAGE_BYTES) {
    // The rest is dropped as it comes, so that a client that is still sending gets to read the answer.
    request.resume();
    throw new Refusal(413, 'The message is over the limit of 16 MiB.');
  }
  try {
    return parseMessage(new TextDecoder().decode(Buffer.concat(chunks)));
  } catch {
    throw new Refusal(400, 'The body is not valid JSON.', { code: ProtocolErrorCode.ParseError });
  }
}
