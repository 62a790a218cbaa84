import type { IncomingMessage } from 'node:http';
import { ProtocolErrorCode } from '@modelcontextprotocol/server';
import { parseMessage } from '../schema/long-integers';
import { MAX_MESSAGE_BYTES } from '../server/server';
import type { HttpRequest } from './options';
import { Refusal } from './refusal';

/** Read here, once, because both the choice of a route and the route itself need it. */
export async function readJson(request: HttpRequest, parsed?: unknown): Promise<unknown> {
  // Some body parsers set `body` to `{}` without reading, so only a stream that has ended shows that one did.
  const body = parsed ?? (request.readableEnded ? request.body : await readBytes(request));
  if (body === undefined) {
    throw new Refusal(500, 'Something read the body before the MCP handler, and did not leave it in request.body.');
  }
  if (typeof body !== 'string' && !Buffer.isBuffer(body)) return body;
  try {
    return parseMessage(typeof body === 'string' ? body : new TextDecoder().decode(body));
  } catch {
    throw new Refusal(400, 'The body is not valid JSON.', { code: ProtocolErrorCode.ParseError });
  }
}

async function readBytes(request: IncomingMessage): Promise<Buffer> {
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
  return Buffer.concat(chunks);
}
