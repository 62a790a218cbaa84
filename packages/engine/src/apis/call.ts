import type { ApiBackend, CallApiInput } from '@postern/protocol';
import { type ApiOperation, headerValue, PosternError } from '@postern/runner/model';
import { Redactor } from '@postern/runner/redact';
import { previewForTool, type SingleCall, sendForTool } from '../send';
import type { Services } from '../services';
import { checkExtraHeaders } from './extra-headers';
import type { ReadUpload } from './files';
import { bindArguments } from './input';
import type { ApiState } from './state';

let runner: Promise<typeof import('@postern/runner')> | undefined;

/** The one way in which any API is called. */
export function apiCalls(
  state: ApiState,
  services: Services,
  read?: ReadUpload,
): Required<Pick<ApiBackend, 'callApi' | 'previewApi'>> {
  async function prepare({ name, arguments: given, headers = {}, select }: CallApiInput) {
    const api = await (await state.current()).get({ name });
    if (api.status === 'disabled')
      throw new PosternError('api_disabled', `"${name}" is disabled. enable_api makes it callable.`);
    const redactor = new Redactor({ parent: state.redactor });
    const operation = await api.operation();
    const extras = checkExtraHeaders(Object.entries(headers), operation, (header) => redactor.isSensitive(header));
    const input = await bindArguments(operation, given, headerValue(extras, 'content-type'), read);
    runner ??= import('@postern/runner');
    const request = (await runner).resolveOperation(operation, { headers: extras, ...input });
    const call: SingleCall = {
      subject: { requestId: api.id, name: api.name, path: api.path },
      request,
      redactor,
      select,
    };
    return { call, operation };
  }

  return {
    async callApi(input, context) {
      const { call, operation } = await prepare(input);
      const entry = await sendForTool(services, call, context);
      if (entry.statusCode !== 401 || !hasBareAuthorization(operation)) return entry;
      const hint =
        'The API key is sent in the Authorization header exactly as it was given. The API may want a prefix such as "Bearer " before it.';
      return { ...entry, warnings: [...(entry.warnings ?? []), hint] };
    },
    previewApi: async (input) => previewForTool(services, (await prepare(input)).call),
  };
}

function hasBareAuthorization({ auth }: ApiOperation): boolean {
  return auth.some(
    (scheme) => scheme.type === 'apikey' && /^authorization$/i.test(scheme.key) && !scheme.value.includes(' '),
  );
}
