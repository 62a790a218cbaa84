import type { RequestTemplate } from '../../../model/request';
import { call } from '../bridge';
import { current } from '../state';

/** Before sending, the template with what it inherits. Afterwards, the request as it was sent. Do not change it. */
export function phaseRequest(): RequestTemplate {
  return current.phase.get(phaseRequest, () => call('request'));
}
