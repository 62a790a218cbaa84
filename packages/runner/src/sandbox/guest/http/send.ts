import type { RequestTemplate } from '../../../model/request';
import type { SettledRequest } from '../../messages';
import { call, SandboxError } from '../bridge';
import { watch, whenSettled } from '../events';
import { current, run } from '../state';
import { type ResponseReader, readerOf } from './response';

type Callback = (error: SandboxError | null, response?: ResponseReader) => unknown;

/** Sends a script's own request. The dialect says whether it calls back later, or before it returns. */
export function send(request: RequestTemplate, callback: Callback): void {
  if (current.outcome.skipRequest) return;
  const id = call('send', request);
  // Made now, so that its stack points at the script's line.
  const { stack } = new Error();
  const finish = ({ response, error }: SettledRequest) =>
    error
      ? callback(Object.assign(new SandboxError(error.code, error.message), { stack }))
      : callback(null, response && readerOf(response));

  if (run.dialect.blockingCalls) watch(finish(nextSettled()));
  else whenSettled(id, finish);
}

function nextSettled(): SettledRequest {
  return call('wait', null) ?? nextSettled();
}
