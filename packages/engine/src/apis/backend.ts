import type { ApiBackend, ApiSummary } from '@postern/protocol';
import { Redactor } from '@postern/runner/redact';
import { cutText, jsonBytes } from '../../results/cut';
import type { Services } from '../services';
import { hasTag, headline } from './api';
import { apiCalls } from './call';
import { detailsOf, summaryOf } from './details';
import { directTools, isListed } from './direct-tools';
import type { ReadUpload } from './files';
import type { ApiReport } from './findings';
import { type ConfirmChange, storeManagement, storeVariables } from './management';
import type { ApiOptions } from './options';
import type { ApiState } from './state';
import { StoreApi } from './store-api';

export interface CheckedApiBackend extends ApiBackend {
  /** What `postern check` reports. */
  check(): Promise<ApiReport>;
}

/** Beyond this, `--tools auto` searches. */
const MAX_DIRECT_OPERATIONS = 40;
const MAX_WARNINGS = 10;

export async function createApiBackend(
  state: ApiState,
  { tools, nomg }: ApiOptions,
  services: Services,
  read?: ReadUpload,
): Promise<CheckedApiBackend> {
  const { store, hide } = state;
  const { budget, policy } = services;
  const takesPaths = Boolean(read);
  const canChange = !nomg && !policy.readOnly;
  const operations = (await state.current()).apis.filter(
    (api) => !(api instanceof StoreApi) && isListed(api, services),
  );
  const searches = tools === 'search' || (tools !== 'direct' && operations.length > MAX_DIRECT_OPERATIONS);
  const hasDirectTools = tools !== 'search' && (store || !searches);
  const confirm: ConfirmChange = (context, verb, subject, details) => {
    const redactor = new Redactor({ parent: state.redactor });
    const shown = () => (details ? `: ${cutText(redactor.body(JSON.stringify(details)), 1000)}` : '.');
    return policy.confirmWrite(context, { subject, redactor }, () => `${verb} "${subject}" in the API store${shown()}`);
  };

  return {
    features: { select: true, readOnly: policy.readOnly },
    ...apiCalls(state, services, read),

    async listApis({ status, tag, limit, offset }) {
      const { apis } = await state.current();
      const matches = apis.filter((api) => (status === 'all' || api.status === status) && (!tag || hasTag(api, tag)));
      const page: ApiSummary[] = [];
      let room = budget;
      for (const api of matches.slice(offset, offset + limit)) {
        const summary = hide(summaryOf(api, api instanceof StoreApi ? api.description : headline(api)));
        room -= jsonBytes(summary);
        if (room < 0 && page.length > 0) break;
        page.push(summary);
      }
      const warnings = hide(state.findings.slice(0, MAX_WARNINGS).map(({ message }) => message));
      return { matched: matches.length, apis: page, ...(warnings.length > 0 && { warnings }) };
    },

    async getApi({ part, ...selector }) {
      const api = await (await state.current()).get(selector);
      return { api: state.hideKnown(await detailsOf(api, part, { budget, takesPaths, hide })) };
    },

    ...(searches && { searchApis: async (input) => hide((await (await state.current()).finder()).search(input)) }),
    ...(hasDirectTools && { directTools: directTools(state, services, !searches, takesPaths) }),
    ...(store && {
      management: canChange ? storeManagement(state, store, confirm) : undefined,
      variables: storeVariables(state, store, canChange ? confirm : undefined),
      watch: (announce) => state.watch(announce),
    }),
    check: async () => (await import('./findings')).checkApis(state),
  };
}
