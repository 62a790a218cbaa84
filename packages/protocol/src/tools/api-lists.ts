import * as z from 'zod';
import type { ApiBackend, ListApisInput } from '../backend/api';
import type { ApiSelector } from '../backend/api-management';
import type { CallContext } from '../backend/call';
import { offset, text } from './arguments';
import { pageTotals } from './page-totals';
import { READS, type Reply, toolsOf } from './tool';

const defineTool = toolsOf<ApiBackend>();

const PAGE_SIZE = 100;

const paging = () => ({
  limit: z.int().min(1).max(500).optional().describe(`${PAGE_SIZE} unless given`),
  offset: offset(),
});

/** The input of a tool that acts on one API. */
export function selectingApi<Shape extends z.ZodRawShape>(shape: Shape) {
  return z
    .strictObject({ id: text().optional(), name: text().optional().describe('Give the name or the id'), ...shape })
    .refine((input) => (input as ApiSelector).id ?? (input as ApiSelector).name, 'give id or name');
}

async function listReply(
  heading: string,
  { status = 'all', tag, limit = PAGE_SIZE, offset = 0 }: Partial<ListApisInput>,
  backend: ApiBackend,
  context: CallContext,
): Promise<Reply> {
  const { apis, ...list } = await backend.listApis({ status, tag, limit, offset }, context);
  const totals = { ...list, ...pageTotals(apis, list.matched, offset) };
  // The first block stays a bare array, as mcp-openapi has it. What the array cannot tell gets a second one.
  const notes = apis.length < list.matched || list.warnings?.length ? [JSON.stringify(totals)] : [];
  return { data: { ...totals, apis }, text: [heading + JSON.stringify(apis), ...notes] };
}

const MAX_WORDINGS = 10;

const wordings = () => {
  const wording = z.string().trim();
  return z.union([wording, z.array(wording).max(MAX_WORDINGS)], `takes a text, or a list of up to ${MAX_WORDINGS}`);
};

const searchApis = defineTool({
  name: 'search_apis',
  description:
    'Find API operations by what they do, best first. Then read one with get_api and send it with call_api. With no arguments, lists the tags and their counts.',
  needs: 'searchApis',
  hints: READS,
  input: ({ features }) =>
    z.strictObject({
      query: features?.wordings
        ? wordings().optional().describe('What to do, in plain words. A list of 2-3 wordings finds more')
        : text().optional().describe('What you want to do, in plain words'),
      tag: text().optional(),
      method: text().toUpperCase().optional().describe('An HTTP method'),
      limit: z.int().min(1).max(100).optional().describe('10 unless given'),
    }),
  async handle({ limit = 10, query: given = [], ...input }, backend, context) {
    const [query, ...otherWordings] = [given].flat().filter(Boolean);
    const asked = { ...input, ...(query && { query }), ...(otherWordings.length > 0 && { otherWordings }), limit };
    const { matched, ...found } = await backend.searchApis(asked, context);
    return { data: { matched, ...found } };
  },
});

const listApis = defineTool({
  name: 'list_apis',
  description: 'List the APIs, a page at a time.',
  hints: READS,
  input: () =>
    z.strictObject({ status: z.enum(['all', 'enabled', 'disabled']).optional(), tag: text().optional(), ...paging() }),
  handle: (input, backend, context) => listReply('', input, backend, context),
});

const listApisByTag = defineTool({
  name: 'list_apis_by_tag',
  description: 'List the APIs that have a tag.',
  needs: 'directTools',
  hints: READS,
  input: () => z.strictObject({ tag: text(), ...paging() }),
  handle: (input, backend, context) => listReply(`APIs with tag '${input.tag}':\n`, input, backend, context),
});

const getApi = defineTool({
  name: 'get_api',
  description: 'Get the definition of one API, with the input_schema of its arguments. Credentials are hidden.',
  hints: READS,
  input: () =>
    selectingApi({
      part: text().optional().describe('Opens one part of a schema that was cut, such as body.shipping.address'),
    }),
  async handle(input, backend, context) {
    const data = await backend.getApi(input, context);
    return { data, text: [`API Details:\n${JSON.stringify(data.api)}`] };
  },
});

export const apiListTools = [searchApis, listApis, listApisByTag, getApi];
