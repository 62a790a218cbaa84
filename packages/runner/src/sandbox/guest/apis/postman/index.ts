import type { SandboxError } from '../../bridge';
import { fail } from '../../errors';
import type { ResponseReader } from '../../http/response';
import { library } from '../../libraries/require';
import { createPmApi } from '../../pm';
import { POSTMAN_CONVENTIONS } from './conventions';

/** As in newman, the run fails even if the callback copes, and the callback gets a response with nothing in it. */
function onUnanswered({ message, stack }: SandboxError): ResponseReader {
  fail(Object.assign(new Error(`pm.sendRequest got no response. ${message}`), { stack }));
  const empty: Partial<ResponseReader> = { headers: () => [], text: () => '', base64: () => '' };
  return empty as ResponseReader;
}

Object.defineProperty(Error.prototype, 'toJSON', {
  value(this: Error) {
    return { type: 'Error', name: this.name, message: this.message };
  },
  writable: true,
  configurable: true,
});

export default createPmApi(
  { ...POSTMAN_CONVENTIONS, onUnanswered },
  { computedGlobals: { _: () => library('lodash3') } },
);
