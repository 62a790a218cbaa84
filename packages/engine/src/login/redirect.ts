import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { PosternError } from '@postern/runner/model';
import { failed } from './client';

export const isLoopbackRedirect = (uri = '') => /^http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$)/i.test(uri);

export interface Redirect {
  uri: string;
  /** The query with which the browser came back. The browser waits for `close`. */
  answer: Promise<URLSearchParams>;
  /** Tells the browser how it ended, and stops listening. */
  close(text: string): Promise<void>;
}

/** Listens on loopback for the browser (RFC 8252, 7.3). Without a port in either argument, it takes a free one. */
export async function listenForRedirect(wanted: string, port?: number): Promise<Redirect> {
  if (!isLoopbackRedirect(wanted)) {
    throw new PosternError('invalid_option', '‹redirectUri› must start with http://127.0.0.1 or http://localhost.');
  }
  const url = new URL(wanted);
  const waiting: ServerResponse[] = [];
  const server = createServer();
  const answer = new Promise<URLSearchParams>((resolve) =>
    server.on('request', (request, response) => {
      const { pathname, searchParams } = URL.parse(request.url ?? '', url.href) ?? url;
      const isAnswer = pathname === url.pathname && ['code', 'error', 'state'].some((key) => searchParams.has(key));
      if (!isAnswer) return void response.writeHead(404).end();
      waiting.push(response);
      resolve(searchParams);
    }),
  );
  const asked = port ?? Number(url.port);
  await once(server.listen(asked, url.hostname === '[::1]' ? '::1' : '127.0.0.1'), 'listening').catch(({ code }) => {
    throw failed(`Port ${asked} cannot be listened on (${code}). Free it, or choose another with ‹redirectPort›.`);
  });

  return {
    // The rest stays as it was written, because servers compare it letter by letter.
    uri: wanted.replace(/^(http:\/\/[^/]+?)(:\d+)?(?=\/|$)/i, `$1:${(server.address() as AddressInfo).port}`),
    answer,
    async close(text) {
      const headers = { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store', Connection: 'close' };
      const open = waiting.filter((response) => !response.closed);
      await Promise.all(open.map((response) => once(response.writeHead(200, headers).end(text), 'close')));
      server.close().closeAllConnections();
    },
  };
}
