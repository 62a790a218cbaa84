import { type CallApiInput, type CallUrlInput, ToolError } from '@postern/protocol';
import { resolveOperation } from '@postern/runner';
import { type ApiOperation, type Auth, type Header, headerValue, PosternError } from '@postern/runner/model';
import type { Call } from '../call/call';
import { checkExtraHeaders } from '../policy/headers';
import { refuseMasks } from '../policy/masks';
import { isSafeMethod } from '../policy/policy';
import { callResult, previewResult, shapingOf } from '../results/build';
import { listening } from '../results/messages';
import { identifier, words } from '../show/shown';
import type { Api } from './api';
import { compileCaptures, Placeholders } from './captures';
import type { ReadUpload } from './files';
import { bindArguments } from './input';
import { resolveLink, withoutMaskedKeys } from './links';
import type { ApiState } from './state';

type Input = CallApiInput | CallUrlInput;

const BARE_KEY_HINT =
  'The API key is sent in the Authorization header exactly as it was given. The API may want a prefix such as "Bearer " before it.';
/** An operation's own tool takes only the operation's arguments. */
const STREAM_HINT = 'Of the tools that call an API, call_api takes "stream".';

/** The one way in which any API is called. */
export class ApiCalls {
  constructor(
    private readonly state: ApiState,
    private readonly read?: ReadUpload,
  ) {}

  async send(input: Input, call: Call) {
    await call.joinSession(input.session, { isNeeded: input.capture !== undefined });
    const { subject, operation, request, warnings, captures } = await this.#prepare(input, call);
    const shaping = await shapingOf(input, call);
    const capture = input.capture && (await compileCaptures(input.capture, call));
    const { label, url } = call.show;
    if (!isSafeMethod(request.method, request.headers, request.url)) {
      await call.confirm(
        subject.name,
        () => words`${label(request.method)} ${url(request.url)} (${label(subject.name)})`,
      );
    }
    const onStreamProgress = (received: number) => call.progress({ progress: received, message: listening(received) });
    const execution = await call.send(request, subject, { captures, stream: input.stream, onStreamProgress });
    execution.warnings.push(...warnings);
    if (execution.response?.status === 401 && hasBareAuthorization(operation)) execution.warnings.push(BARE_KEY_HINT);
    if (execution.stream && execution.response?.cutBy === 'time') execution.warnings.push(STREAM_HINT);
    const captured = await capture?.(execution);
    const result = await callResult(execution, call, shaping);
    await call.saveSession();
    const session = call.session && { session: identifier(call.session.id) };
    return { ...session, ...(captured && { captured: captured.map(label) }), ...result };
  }

  /** What `send` would send. */
  async preview(input: Input, call: Call) {
    await call.joinSession(input.session);
    const { request, warnings, captures } = await this.#prepare(input, call);
    const outgoing = await call.rehearse(request, { captures });
    const refusal = call.refusalOf(outgoing);
    if (refusal) warnings.push(`It would be refused. ${refusal.message}`);
    return { ...previewResult(outgoing, call), ...(warnings.length > 0 && { warnings: call.show.labels(warnings) }) };
  }

  async #prepare(input: Input, call: Call) {
    refuseMasks({ headers: input.headers });
    const placeholders = new Placeholders(call);
    const written = Object.entries(input.headers ?? {});
    const headers = written.map(([name, value]): Header => [name, placeholders.text(value)]);
    const fromCaptures = written.filter(([, value], index) => value !== headers[index]?.[1]).map(([name]) => name);

    async function open(api: Api): Promise<ApiOperation> {
      call.hideEverywhere(api.embeddedSecrets?.() ?? []);
      const operation = await api.operation(fromCaptures);
      const adviceFor = (value: string) => placeholders.adviceFor(value);
      checkExtraHeaders(headers, { operation, fromCaptures, adviceFor }, call.runtime.redactor);
      const isReplaced = (auth: Auth) => fromCaptures.some((name) => name.toLowerCase() === headerOf(auth));
      return fromCaptures.length > 0
        ? { ...operation, auth: operation.auth.filter((auth) => !isReplaced(auth)) }
        : operation;
    }

    const parts = { headers, placeholders, open };
    const { warnings, ...prepared } = await ('url' in input
      ? this.#byUrl(input, parts, call)
      : this.#byName(input, parts));
    return { ...prepared, warnings: [...warnings, ...placeholders.warnings], captures: [...placeholders.used] };
  }

  async #byName({ name, arguments: written }: CallApiInput, { headers, placeholders, open }: Parts) {
    const api = await (await this.state.current()).get({ name });
    if (api.status === 'disabled')
      throw new PosternError('api_disabled', `"${name}" is disabled. enable_api makes it callable.`);
    refuseMasks({ arguments: written });
    const operation = await open(api);
    const warnings: string[] = [];
    const bind = (given: CallApiInput['arguments']) =>
      bindArguments(...(api.readArguments?.(operation, given) ?? [operation, given]), {
        contentType: headerValue(headers, 'content-type'),
        read: this.read,
        warn: (message) => warnings.push(message),
      });
    // A captured number may be wanted as text. Digits in quotes still fit wherever a number is wanted.
    const bound = await bind(placeholders.fill(written)).catch((error) =>
      placeholders.used.size > 0 && error instanceof ToolError
        ? bind(placeholders.fill(written, true))
        : Promise.reject(error),
    );
    const request = resolveOperation(operation, { headers, ...bound });
    return { subject: { requestId: api.id, name: api.name, path: api.path }, operation, request, warnings };
  }

  async #byUrl(input: CallUrlInput, { headers, placeholders, open }: Parts, call: Call) {
    const written = placeholders.text(input.url, encodeURIComponent);
    const { url, api, isOperation } = resolveLink(written, await this.state.current(), call.runtime.settings);
    const operation = await open(api);
    const address = withoutMaskedKeys(url, operation);
    refuseMasks({ url: address });
    const own = operation.headers.filter(
      ([name]) => !/^content-type$/i.test(name) && (isOperation || !/^accept$/i.test(name)),
    );
    const plain = {
      method: 'GET',
      baseUrl: url.origin,
      path: '',
      parameters: [],
      bodies: [],
      headers: own,
      auth: operation.auth,
    };
    const request = { ...resolveOperation(plain, { headers }), url: address };
    const subject = isOperation
      ? { requestId: api.id, name: api.name, path: api.path }
      : { requestId: 'url', name: 'url', path: url.pathname };
    return { subject, operation, request, warnings: [] };
  }
}

/** What a call by name and a call by URL have in common. */
interface Parts {
  headers: Header[];
  placeholders: Placeholders;
  open(api: Api): Promise<ApiOperation>;
}

/** The header that a scheme sets, in lower case. */
function headerOf(auth: Auth): string | undefined {
  if (auth.type !== 'apikey') return 'authorization';
  return auth.in === 'query' ? undefined : auth.in === 'cookie' ? 'cookie' : auth.key.toLowerCase();
}

function hasBareAuthorization({ auth }: ApiOperation): boolean {
  return auth.some(
    (scheme) => scheme.type === 'apikey' && /^authorization$/i.test(scheme.key) && !scheme.value.includes(' '),
  );
}
