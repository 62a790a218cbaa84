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

const BARE_KEY_HINT =
  'The API key is sent in the Authorization header exactly as it was given. The API may want a prefix such as "Bearer " before it.';

/** The one way in which any API is called. */
export class ApiCalls {
  constructor(
    private readonly state: ApiState,
    private readonly read?: ReadUpload,
  ) {}

  async send(input: CallApiInput, call: Call) {
    const { api, operation, request } = await this.#prepare(input, call);
    const selection = await compileSelection(input.select);
    const { label, url } = call.show;
    if (!isSafeMethod(request.method, request.headers)) {
      await call.confirm(api.name, () => words`${label(request.method)} ${url(request.url)} (${label(api.name)})`);
    }
    const execution = await call.send(request, { requestId: api.id, name: api.name, path: api.path });
    if (execution.response?.status === 401 && hasBareAuthorization(operation)) execution.warnings.push(BARE_KEY_HINT);
    return callResult(execution, call, { selection });
  }

  /** What `send` would send. */
  async preview(input: CallApiInput, call: Call) {
    const outgoing = await call.rehearse((await this.#prepare(input, call)).request);
    const refusal = call.refusalOf(outgoing);
    return {
      ...previewResult(outgoing, call),
      ...(refusal && { warnings: [words`It would be refused. ${call.show.label(refusal.message)}`] }),
    };
  }

  async #prepare({ name, arguments: given, headers = {} }: CallApiInput, { runtime }: Call) {
    const api = await (await this.state.current()).get({ name });
    if (api.status === 'disabled')
      throw new PosternError('api_disabled', `"${name}" is disabled. enable_api makes it callable.`);
    const operation = await api.operation();
    const extras = checkExtraHeaders(Object.entries(headers), operation, (key) => runtime.redactor.isSensitive(key));
    const input = await bindArguments(operation, given, headerValue(extras, 'content-type'), this.read);
    return { api, operation, request: resolveOperation(operation, { headers: extras, ...input }) };
  }
}

function hasBareAuthorization({ auth }: ApiOperation): boolean {
  return auth.some(
    (scheme) => scheme.type === 'apikey' && /^authorization$/i.test(scheme.key) && !scheme.value.includes(' '),
  );
}
