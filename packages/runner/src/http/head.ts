import type { Socket } from 'node:net';

const OWN_HEADERS = /\r\n(host|connection|content-length): /g;
const SPELLING: Record<string, string> = { host: 'Host', connection: 'Connection', 'content-length': 'Content-Length' };
/** The methods for which Node's client, and so newman, states no length when there is no body. */
const BODYLESS = /^(GET|HEAD|DELETE|OPTIONS|TRACE) /;

/**
 * undici writes three headers itself, in lower case, and has no option for it. Saved requests were made against
 * clients that capitalise them and state an empty body's length, and some servers and tests depend on both.
 * It writes a request's head, and nothing else, as one string.
 */
export function writeConventionalHeads(socket: Socket): void {
  const write = socket.write.bind(socket) as (chunk: Uint8Array | string, ...rest: unknown[]) => boolean;
  socket.write = (chunk: Uint8Array | string, ...rest: unknown[]) => {
    if (typeof chunk !== 'string') return write(chunk, ...rest);
    const needsLength = !BODYLESS.test(chunk) && !chunk.includes('\r\ncontent-length: ');
    const head = needsLength ? `${chunk.slice(0, -2)}content-length: 0\r\n\r\n` : chunk;
    return write(
      head.replace(OWN_HEADERS, (_line, name: string) => `\r\n${SPELLING[name]}: `),
      ...rest,
    );
  };
}
