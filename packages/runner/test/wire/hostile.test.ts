// Whatever a server does, a request ends, the process lives, and no damaged body passes for a whole one.
import { createServer as createTcpServer } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { createServer as createTlsServer } from 'node:tls';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listen } from '../../../../test/support/api';
import { certificate } from '../../../../test/support/network';
import { checks } from '../../../../test/support/properties';
import { setUp } from '../support';

const TEXT = Array.from({ length: 40 }, (_, n) => `data: message ${n}\n\n`).join('');
const COMPRESS = { identity: Buffer.from, gzip: gzipSync, deflate: deflateSync, br: brotliCompressSync };
const tls = await certificate('server');

const response = fc.record({
  encoding: fc.constantFrom(...Object.keys(COMPRESS)),
  type: fc.constantFrom('text/plain', 'text/event-stream'),
  hasLength: fc.boolean(),
});
const share = fc.integer({ min: 0, max: 100 });
const misconduct = fc.record({
  /** How much of the answer is sent, in percent. */
  kept: fc.oneof(fc.constant(100), share),
  splits: fc.array(share, { maxLength: 3 }),
  last: fc.constantFrom('end', 'destroy', 'reset'),
});

function frame(type, flags, stream, payload = []) {
  const head = Buffer.alloc(9);
  head.writeUIntBE(payload.length, 0, 3);
  head.set([type, flags], 3);
  head.writeUInt32BE(stream, 5);
  return Buffer.concat([head, Buffer.from(payload)]);
}

const halves = (bytes) => [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)];

function fieldsOf({ encoding, type, hasLength }, body) {
  return [
    ['content-type', type],
    ['content-encoding', encoding],
    ...(hasLength ? [['content-length', `${body.length}`]] : []),
  ];
}

function http1Parts(shape) {
  const body = COMPRESS[shape.encoding](TEXT);
  const fields = [...fieldsOf(shape, body), ...(shape.hasLength ? [] : [['transfer-encoding', 'chunked']])];
  const head = `HTTP/1.1 200 OK\r\nconnection: close\r\n${fields.map((field) => `${field.join(': ')}\r\n`).join('')}\r\n`;
  const chunk = (bytes) =>
    Buffer.concat([`${bytes.length.toString(16)}\r\n`, bytes, '\r\n'].map((part) => Buffer.from(part)));
  return [Buffer.from(head), ...(shape.hasLength ? halves(body) : [...halves(body), ''].map(chunk))];
}

function http2Parts(shape) {
  const body = COMPRESS[shape.encoding](TEXT);
  const literal = (text) => [text.length, ...Buffer.from(text)];
  const block = [0x88, ...fieldsOf(shape, body).flatMap(([name, value]) => [0, ...literal(name), ...literal(value)])];
  const [first, second] = halves(body);
  return [frame(4, 0, 0), frame(1, 4, 1, block), frame(0, 0, 1, first), frame(0, 1, 1, second)];
}

const code = fc.integer({ min: 1, max: 13 }).map((value) => [0, 0, 0, value]);
const PROTOCOLS = {
  'HTTP/1.1': {
    parts: http1Parts,
    // Between chunks, anything but a chunk is illegal. A body with a length would simply hold it.
    intruder: fc
      .constantFrom('zz\r\n', '\0\0', '-1\r\n', 'ffffffffffffffffff\r\n', 'HTTP/1.1 100 Continue\r\n\r\n')
      .map(Buffer.from),
    takesIntruder: ({ hasLength }) => !hasLength,
  },
  'HTTP/2': {
    parts: http2Parts,
    intruder: fc.oneof(
      code.map((bytes) => frame(3, 0, 1, bytes)),
      fc.tuple(fc.constantFrom(0, 1, 99), code).map(([last, bytes]) => frame(7, 0, 0, [0, 0, 0, last, ...bytes])),
      fc.constantFrom(frame(7, 0, 0, [0, 0, 0, 1, 0, 0, 0, 0]), frame(0, 0, 0, [1]), frame(8, 0, 1, [0, 0, 0, 0])),
      // Any frame but DATA and HEADERS, with which a server could rightly change or end the body.
      fc
        .tuple(fc.integer({ min: 2, max: 12 }), fc.nat(255), fc.nat(3), fc.uint8Array({ maxLength: 12 }))
        .filter(([type, , , payload]) => type !== 3 || payload.some(Boolean))
        .map((parts) => frame(...parts)),
    ),
    takesIntruder: () => true,
  },
};

test.each(Object.keys(PROTOCOLS))('%s: cuts, resets and illegal frames', { timeout: 0 }, async (name) => {
  const { parts, intruder, takesIntruder } = PROTOCOLS[name];
  const isHttp2 = name === 'HTTP/2';
  let play = async (_socket, _tcp) => {};
  let raw = null;
  const secure = createTlsServer({ ...tls, ALPNProtocols: ['h2'] }, (socket) => serve(socket));
  const server = createTcpServer({ noDelay: true }, (socket) => {
    raw = socket.on('error', () => {});
    if (isHttp2) secure.emit('connection', socket);
    else serve(socket);
  });
  function serve(socket) {
    const [script, tcp] = [play, raw];
    socket.on('error', () => {}).once('data', () => script(socket.resume(), tcp));
  }
  const url = `${isHttp2 ? 'https' : 'http'}://127.0.0.1:${await listen(server)}`;
  const { runner } = await setUp({ network: { extraCaCerts: [tls.cert] }, limits: { requestTimeoutMs: 10_000 } });
  let host = 0;

  const intrusion = fc.option(fc.tuple(fc.nat(3), intruder));
  const property = fc.asyncProperty(
    response,
    misconduct,
    intrusion,
    async (shape, { kept, splits, last }, intruded) => {
      const pieces = parts(shape);
      const isIntruded = intruded && takesIntruder(shape);
      if (isIntruded) pieces.splice(intruded[0], 0, intruded[1]);
      const whole = Buffer.concat(pieces);
      const bytes = whole.subarray(0, (whole.length * kept) / 100);
      play = async (socket, tcp) => {
        let from = 0;
        for (const to of [...splits.toSorted((a, b) => a - b), 100].map((percent) =>
          Math.floor((bytes.length * percent) / 100),
        )) {
          socket.write(bytes.subarray(from, to));
          from = to;
          await setImmediate();
        }
        if (last === 'reset' && !isHttp2 && !tcp.destroyed) tcp.resetAndDestroy();
        else socket[last === 'end' ? 'end' : 'destroy']();
      };

      // After some illegal frames Node stops reading the connection without a word, and only the time-out ends the wait.
      const mayStall = isHttp2 && isIntruded;
      const settings = mayStall ? { timeoutMs: 150 } : {};
      // Each has a route, and so a connection, of its own.
      const exchange = await runner.send({
        method: 'POST',
        url,
        settings,
        headers: [['Host', `api.test:${++host % 60_000}`]],
      });
      const { error, response: received, stream } = structuredClone(exchange);
      if (mayStall && (error?.code === 'timeout' || received?.cutBy === 'time')) return;
      if (kept === 100 && last === 'end' && !isIntruded) expect(error).toBeUndefined();
      if (error) expect(error.code).toMatch(/^(network_error|bad_encoding|stream_broken)$/);
      else expect(received.bodyText).toBe(TEXT);
      if (stream) expect(stream.end).toBe(error ? 'broken' : 'closed');
      for (const [n, { data }] of stream?.messages.entries() ?? []) expect(data).toBe(`message ${n}`);
    },
  );
  // After a friendly GOAWAY, Node takes a lost connection for the end of the body.
  const goaway = [1, frame(7, 0, 0, [0, 0, 0, 1, 0, 0, 0, 0])];
  const plain = { encoding: 'identity', type: 'text/plain', hasLength: false };
  const cuts = [11, 30, 70].flatMap((kept) => ['end', 'destroy'].map((last) => ({ kept, splits: [0], last })));
  await fc.assert(property, { ...checks(150), examples: isHttp2 ? cuts.map((cut) => [plain, cut, goaway]) : [] });
});
