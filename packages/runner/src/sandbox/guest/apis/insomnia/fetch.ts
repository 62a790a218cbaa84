import type { Loose } from '../../pm/lists';
import type { Response } from '../../pm/response';
import { sendRequest } from '../../pm/send';

/** The common part of the browser's `fetch`, for bodies of text. Its requests leave as those of `sendRequest` do. */
export async function fetch(url: unknown, { method = 'GET', headers = {}, body }: Loose = {}) {
  const header = (Array.isArray(headers) ? headers : Object.entries(headers)).map(([key, value]) => ({ key, value }));
  const hasType = header.some(({ key }) => String(key).toLowerCase() === 'content-type');
  // `URLSearchParams`, known without loading it.
  if (!hasType && typeof body?.getAll === 'function') {
    header.push({ key: 'Content-Type', value: 'application/x-www-form-urlencoded' });
  }
  const raw = body === undefined || body === null ? undefined : { mode: 'raw', raw: String(body) };
  const response = (await sendRequest({ url: String(url), method, header, body: raw })) as Response;
  return {
    url: String(url),
    ok: response.code >= 200 && response.code < 300,
    status: response.code,
    statusText: response.status,
    headers: {
      get: (name: string) => response.headers.get(name) ?? null,
      has: (name: string) => response.headers.has(name),
    },
    text: async () => response.text(),
    json: async () => response.json(),
  };
}
