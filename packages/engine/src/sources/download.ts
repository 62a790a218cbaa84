import { type Header, PosternError } from '@postern/runner/model';
import { inCall } from '../call/handler';
import type { Runtime } from '../call/runtime';

const ACCEPT: Header = ['Accept', 'application/json, application/yaml;q=0.9, */*;q=0.5'];

/** Fetches a source that was named by its URL, under the policy. */
export function download(runtime: Runtime, url: string, headers: Header[] = []) {
  return inCall(runtime, async (call) => {
    const failed = (reason: string) =>
      new PosternError('fetch_failed', `${call.show.url(url)} could not be fetched. ${reason}`);
    const request = { method: 'GET', url, headers: [ACCEPT, ...headers.filter(([key]) => !/^accept$/i.test(key))] };
    const { response, error, warnings, ...last } = await call
      .send(request, { requestId: '', name: 'source document', path: '' })
      .catch((refusal) => Promise.reject(refusal instanceof PosternError ? failed(refusal.message) : refusal));
    if (response && response.status < 300 && !response.cutBy) return { bytes: response.body, url: last.url };
    throw failed(
      error?.message ??
        (response?.cutBy ? warnings.join(' ') : `The server answered ${response?.status}. Check the URL.`),
    );
  });
}
