import type { CallApiInput } from '@postern/protocol';
import { resolveOperation } from '@postern/runner';
import { type ApiOperation, headerValue, PosternError } from '@postern/runner/model';
import type { Call } from '../call/call';
import { isSafeMethod } from '../policy/policy';
import { callResult, previewResult } from '../results/build';
import { compileSelection } from '../results/select';
import { words } from '../show/shown';
import { checkExtraHeaders } from './extra-headers';
import type { ReadUpload } from './files';
import { bindArguments } from './input';
import type { ApiState } from './state';
import { StoreApi } from './store-api';
import { asStoredCall } from './stored-arguments';

const BARE_KEY_HINT =
  'The API key is sent in the Authorization header exactly as it was given. The API may want a prefix such as "Bearer " before it.';

/** The one way in which any API is called. */
export class ApiCalls {
  constructor(
    private readonly state: ApiState,
    private readonly read?: ReadUpload,
  ) {}

  async send(input: CallApiInput, call: Call) {
    const { api, operation, request, warnings } = await this.#prepare(input, call);
    const selection = await compileSelection(input.select);
    const { label, url } = call.show;
    if (!isSafeMethod(request.method, request.headers)) {
      await call.confirm(api.name, () => words`${label(request.method)} ${url(request.url)} (${label(api.name)})`);
    }
    const execution = await call.send(request, { requestId: api.id, name: api.name, path: api.path });
    execution.warnings.push(...warnings);
    if (execution.response?.status === 401 && hasBareAuthorization(operation)) execution.warnings.push(BARE_KEY_HINT);
    return callResult(execution, call, { selection });
  }

  /** What `send` would send. */
  async preview(input: CallApiInput, call: Call) {
    const { request, warnings } = await this.#prepare(input, call);
    const outgoing = await call.rehearse(request);
    const refusal = call.refusalOf(outgoing);
    if (refusal) warnings.push(`It would be refused. ${refusal.message}`);
    return { ...previewResult(outgoing, call), ...(warnings.length > 0 && { warnings: call.show.labels(warnings) }) };
  }

  async #prepare({ name, arguments: given, headers = {} }: CallApiInput, call: Call) {
    const { runtime } = call;
    const api = await (await this.state.current()).get({ name });
    if (api.status === 'disabled')
      throw new PosternError('api_disabled', `"${name}" is disabled. enable_api makes it callable.`);
    call.hideEverywhere(api.embeddedSecrets?.() ?? []);
    const operation = await api.operation();
    const extras = checkExtraHeaders(Object.entries(headers), operation, (key) => runtime.redactor.isSensitive(key));
    const warnings: string[] = [];
    const [signature, written] = api instanceof StoreApi ? asStoredCall(operation, given) : [operation, given];
    const input = await bindArguments(signature, written, {
      contentType: headerValue(extras, 'content-type'),
      read: this.read,
      warn: (message) => warnings.push(message),
    });
    return { api, operation, warnings, request: resolveOperation(operation, { headers: extras, ...input }) };
  }
}

function hasBareAuthorization({ auth }: ApiOperation): boolean {
  return auth.some(
    (scheme) => scheme.type === 'apikey' && /^authorization$/i.test(scheme.key) && !scheme.value.includes(' '),
  );
}
