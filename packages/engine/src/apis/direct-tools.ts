import { type ApiTool, clientSchema, type DirectTools } from '@postern/protocol';
import { type ApiSignature, PosternError } from '@postern/runner/model';
import type { StoredApi } from '@postern/store';
import type { Runtime } from '../call/runtime';
import { isSafeMethod } from '../policy/policy';
import type { Api } from './api';
import type { Catalogue } from './catalogue';
import { inputSchema } from './input';
import type { ApiState } from './state';
import type { StoreApi } from './store-api';

/** Under `readOnly` a write is not listed, but a call of it still learns why it is refused. */
export const isListed = (api: Api, { policy }: Runtime) =>
  api.status === 'enabled' && (!policy.readOnly || isSafeMethod(api.method));

const looksLikeKey = (text: string) => /\d[a-z]|[a-z]\d|\S{20}/i.test(text);

/** Gathering the secrets of a large store takes longer than listing it, so it waits for an entry that gives cause. */
function mayQuoteSecret({ description, parameters, request_body }: StoredApi): boolean {
  return (
    request_body?.schema !== undefined ||
    looksLikeKey(description) ||
    parameters.some((given) => typeof given.default === 'string' || given.enum || looksLikeKey(given.description))
  );
}

/** A tool for each API of the store and, if `withDocuments`, for each operation of the documents. */
export function directTools(
  state: ApiState,
  runtime: Runtime,
  withDocuments: boolean,
  takesPaths: boolean,
): DirectTools {
  const toTool = ({ name, description, method, path }: Api, signature: ApiSignature): ApiTool => ({
    name,
    description: description || `${method} ${path}`,
    method,
    inputSchema: clientSchema(inputSchema(signature, takesPaths)),
  });

  async function operationTools({ operations }: Catalogue): Promise<ApiTool[]> {
    const tools: ApiTool[] = [];
    for (const api of withDocuments ? operations : []) {
      if (!isListed(api, runtime)) continue;
      try {
        const signature = await api.signature();
        for (const warning of signature.warnings ?? []) runtime.warn(`${api.name}: ${warning}`);
        tools.push(state.show.schema(toTool(api, signature)));
      } catch (error) {
        if (!(error instanceof PosternError)) throw error;
        runtime.warn(`${api.name} is left out. ${error.message}`);
      }
    }
    return tools;
  }

  function offers(catalogue: Catalogue, name: string): boolean {
    // mcp-openapi offers an API under its stored name, whatever that is.
    const api = catalogue.named(name) ?? catalogue.stored.find(({ savedName }) => savedName === name);
    return api?.status === 'enabled' && (withDocuments || catalogue.storedWithId(api.id) === api);
  }

  let operations: Promise<ApiTool[]> | undefined;
  return {
    async list() {
      const catalogue = await state.read();
      operations ??= operationTools(catalogue);
      const stored = catalogue.stored.filter((api) => isListed(api, runtime));
      const storedTool = (api: StoreApi) => {
        const tool = toTool(api, api.signature());
        return mayQuoteSecret(api.stored) ? state.show.schema(tool) : tool;
      };
      return stored.map(storedTool).concat(await operations);
    },
    // The call that follows reads the store anew in any case.
    has: async (name) => offers(state.latest, name) || offers(await state.read(), name),
  };
}
