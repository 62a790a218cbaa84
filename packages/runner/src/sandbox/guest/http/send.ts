import type { RequestTemplate } from '../../../model/request';
import type { VariableChange } from '../../../variables/scopes';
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

/** Runs another saved request, and takes over the variables that its scripts have set. A skipped one gives nothing. */
export function runSavedRequest(path: string): Promise<ResponseReader | undefined> {
  const id = call('runRequest', path);
  const { stack } = new Error();
  return new Promise((resolve, reject) =>
    whenSettled(id, ({ response, error, value = [] }) => {
      for (const change of value as VariableChange[]) run.scopes.apply(change);
      if (error) reject(Object.assign(new SandboxError(error.code, error.message), { stack }));
      else resolve(response && readerOf(response));
    }),
  );
}

function nextSettled(): SettledRequest {
  return call('wait', null) ?? nextSettled();
}
