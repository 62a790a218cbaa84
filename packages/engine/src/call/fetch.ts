import type { HttpResponse, ResolvedRequest } from '@postern/runner/model';
import { runnerOptions } from '../options/network';
import { loadRunner } from './runners';
import type { Runtime } from './runtime';

/** What an OAuth library gives its `fetch`: never a stream, and never a redirect to follow. */
export function toRequest(url: string, { method = 'GET', headers, body }: RequestInit): ResolvedRequest {
  return {
    method,
    url,
    headers: [...new Headers(headers)],
    body: body ? { text: String(body), contentType: 'application/x-www-form-urlencoded' } : undefined,
    settings: { followRedirects: false },
  };
}

export const toResponse = ({ status, headers, body }: HttpResponse) =>
  new Response(body.length > 0 ? new Uint8Array(body) : null, {
    status,
    headers: headers.map(([name, value]): [string, string] => [name, value]),
  });

/** For the keys by which callers are checked. That is no call, so no policy applies, and `insecure` never does. */
export async function fetchVerified(runtime: Runtime, url: string, init: RequestInit): Promise<Response> {
  const runner = (await loadRunner()).createRunner(await runnerOptions({ ...runtime.settings, insecure: false }));
  try {
    const { response, error } = await runner.send(toRequest(url, init), { signal: init.signal ?? undefined });
    if (response) return toResponse(response);
    const caveat = error?.code === 'certificate_untrusted' ? ' For this request the check cannot be turned off.' : '';
    throw new Error(runtime.show.label(`${error?.message ?? ''}${caveat}`));
  } finally {
    await runner.close();
  }
}
