import type { ApiBackend } from '@postern/protocol';
import type { Call } from '../call/call';
import { handle } from '../call/handler';
import type { Runtime } from '../call/runtime';
import { isSafeMethod } from '../policy/policy';
import { firstThatFit } from '../results/lists';
import { oneLine } from '../show/escape';
import { hasTag, shorten } from './api';
import type { ApiCalls } from './calls';
import { detailsOf, summaryOf } from './details';
import { directTools, isListed } from './direct-tools';
import type { ReadUpload } from './files';
import type { ApiReport } from './findings';
import { storeManagement, storeVariables } from './management';
import type { ApiState } from './state';

export interface CheckedApiBackend extends ApiBackend {
  /** What `postern check` reports. */
  check(): Promise<ApiReport>;
}

/** Beyond this, `tools: 'auto'` searches. */
const MAX_DIRECT_OPERATIONS = 40;
const MAX_WARNINGS = 10;
const MAX_TITLES = 20;

export function createApiBackend(state: ApiState, runtime: Runtime, read?: ReadUpload): CheckedApiBackend {
  const { store } = state;
  const { tools, nomg, downloads } = runtime.settings;
  const { readOnly } = runtime.policy;
  const takesPaths = Boolean(read);
  const canChange = !nomg && !readOnly;
  const operations = state.latest.operations.filter((api) => isListed(api, runtime));
  const searches = tools === 'search' || (tools !== 'direct' && operations.length > MAX_DIRECT_OPERATIONS);
  const hasDirectTools = tools !== 'search' && (store || !searches);
  let loading: Promise<ApiCalls> | undefined;
  const calls = () => (loading ??= import('./calls').then(({ ApiCalls }) => new ApiCalls(state, read)));

  /** A write stays in sight, so that an agent can say why it is not done rather than that it does not exist. */
  const marked = <Entry extends { method: string }>(entry: Entry, { context }: Call) =>
    (readOnly || context.caller?.readOnly) && !isSafeMethod(entry.method)
      ? { ...entry, refused: 'read_only' as const }
      : entry;

  const searchApis: ApiBackend['searchApis'] = handle(runtime, async (input, call) => {
    const found = await (await (await state.current()).finder()).search(input);
    return call.show.labels('apis' in found ? { ...found, apis: found.apis.map((hit) => marked(hit, call)) } : found);
  });

  return {
    features: {
      readOnlyCallers: true,
      select: true,
      stream: true,
      session: true,
      maxBytes: true,
      saveTo: downloads !== undefined,
      bigint: true,
      wordings: true,
      readOnly,
    },

    titles: state.latest.documents.titles
      .slice(0, MAX_TITLES)
      .map((title) => shorten(oneLine(runtime.show.label(title)), 80)),

    listApis: handle(runtime, async ({ status, tag, limit, offset }, call) => {
      const { show, budget } = call;
      const { apis } = await state.current();
      const matches = apis.filter((api) => (status === 'all' || api.status === status) && (!tag || hasTag(api, tag)));
      const wanted = matches.slice(offset, offset + limit);
      const page = firstThatFit(wanted, budget, (api) => show.labels(marked(summaryOf(api, api.summary), call)));
      const warnings = state.findings.slice(0, MAX_WARNINGS).map(({ message }) => show.label(message));
      return { matched: matches.length, apis: page, ...(warnings.length > 0 && { warnings }) };
    }),

    getApi: handle(runtime, async ({ part, ...selector }, { show, budget }) => {
      const api = await (await state.current()).get(selector);
      return { api: show.schema(await detailsOf(api, part, { budget, takesPaths, show })) };
    }),

    callApi: handle(runtime, async (input, call) => (await calls()).send(input, call)),
    previewApi: handle(runtime, async (input, call) => (await calls()).preview(input, call)),
    urls: {
      call: handle(runtime, async (input, call) => (await calls()).send(input, call)),
      preview: handle(runtime, async (input, call) => (await calls()).preview(input, call)),
    },
    ...(searches && { searchApis }),
    ...(hasDirectTools && { directTools: directTools(state, runtime, !searches, takesPaths) }),
    ...(store && {
      management: canChange ? storeManagement(state, store, runtime) : undefined,
      variables: storeVariables(state, store, runtime, canChange),
      watch: (announce) => state.watch(announce),
    }),
    check: async () => (await import('./findings')).checkApis(state),
  };
}
