import * as z from 'zod';
import type { ApiBackend, ApiTool, CallApiInput, CallResult } from '../backend/api';
import type { CallContext } from '../backend/call';
import { clientDescription } from '../schema/description';
import { invalidArguments } from '../schema/faults';
import { bodyArguments, object, streamBounds, text, texts, withFeature } from './arguments';
import { briefFacts } from './brief';
import { FETCHES, type Hints, type Reply, SENDS, sendingHints, toolsOf } from './tool';

const defineTool = toolsOf<ApiBackend>();

const IDEMPOTENT: Hints = { ...SENDS, idempotentHint: true };

// Safe and idempotent methods, from RFC 9110 section 9.2. Any other may do anything.
const HINTS_BY_METHOD: Record<string, Hints> = {
  GET: FETCHES,
  HEAD: FETCHES,
  OPTIONS: FETCHES,
  PUT: IDEMPOTENT,
  DELETE: IDEMPOTENT,
};

export function describeApiTool({ name, description, method, inputSchema }: ApiTool) {
  const annotations = HINTS_BY_METHOD[method.toUpperCase()] ?? SENDS;
  return { name, description: clientDescription(description), inputSchema, annotations };
}

export const apiLongInteger = ({ features }: ApiBackend) => (features?.bigint ? BigInt : Number);

export async function sendApiCall(input: CallApiInput, backend: ApiBackend, context: CallContext): Promise<Reply> {
  return callReply(await backend.callApi(input, context));
}

function callReply({ images, ...entry }: CallResult): Reply {
  const { body, ...facts } = entry;
  const { statusCode, error, errorType = 'request_failed' } = facts;
  const failure = error ? { error, type: errorType } : undefined;

  /** `inText` is what the second block of text says, if there is anything that the first does not. */
  function forms(head: object, inText: object = head): Pick<Reply, 'data' | 'text'> {
    const data = Object.assign({}, failure, head, { body });
    if (statusCode === null) return { data, text: undefined };
    const { STATUS_CODES } = process.getBuiltinModule('node:http');
    const status = `${statusCode} ${STATUS_CODES[statusCode] ?? ''}`.trim();
    // Before the body, because some clients show only the first block.
    const warnings = (facts.warnings ?? []).map((warning) => `\nWarning: ${warning}`).join('');
    const second = Object.keys(inText).length > 0 ? [JSON.stringify(Object.assign({}, failure, inText))] : [];
    return { data, text: [`Status: ${status}${warnings}\n\nResponse:\n${body}`, ...second] };
  }

  return {
    ...forms(facts),
    images,
    isError: Boolean(error) || statusCode === null || statusCode < 200 || statusCode > 299,
    brief() {
      const head = briefFacts(entry);
      const { status: _status, statusCode: _code, warnings: _warnings, ...untold } = head;
      return forms(head, untold);
    },
  };
}

const MAX_CAPTURES = 20;

const captures = () =>
  texts()
    .refine((map) => Object.keys(map).length <= MAX_CAPTURES, `takes at most ${MAX_CAPTURES} names`)
    .refine(
      (map) => Object.keys(map).every((name) => /^[\w.-]{1,64}$/.test(name)),
      'takes names of letters, digits and _',
    );

const callApi = defineTool({
  name: 'call_api',
  description: 'Call an API by name. It reaches the real service. The server adds the credentials.',
  hints: sendingHints,
  longInteger: apiLongInteger,
  input: ({ features, urls, previewApi }) =>
    z.strictObject({
      name: urls ? text().optional() : text(),
      arguments: object().optional().describe('As the input_schema from get_api has them'),
      ...withFeature(urls, () => ({
        url: text().optional().describe("In place of name: GET a link on the API's host"),
      })),
      headers: texts().optional().describe('Extra headers, such as Idempotency-Key'),
      ...bodyArguments(features),
      ...withFeature(features?.stream, () => ({
        stream: streamBounds().optional().describe('Ends SSE or NDJSON: 100 events, 5 s'),
      })),
      ...withFeature(features?.session, () => ({
        capture: captures()
          .optional()
          .describe(
            'name: JMESPath. Keeps a value of the body, even a <redacted> one, for {{name}} in the arguments and headers (Authorization too) of later calls in the session, which it can start',
          ),
        session: text().optional().describe('"new", or the id in a result'),
      })),
      ...withFeature(previewApi, () => ({
        dryRun: z.boolean().optional().describe('Show the request and send nothing'),
      })),
    }),
  async handle({ dryRun, name, url, arguments: given = {}, ...options }, backend, context) {
    if (url !== undefined && backend.urls) {
      if (name !== undefined || Object.keys(given).length > 0)
        throw invalidArguments(['url takes neither name nor arguments']);
      if (dryRun) return { data: { dryRun, ...(await backend.urls.preview({ url, ...options }, context)) } };
      return callReply(await backend.urls.call({ url, ...options }, context));
    }
    if (name === undefined) throw invalidArguments(['name is required']);
    const input = { name, arguments: given, ...options };
    if (dryRun && backend.previewApi) return { data: { dryRun, ...(await backend.previewApi(input, context)) } };
    return sendApiCall(input, backend, context);
  },
});

export const apiCallTools = [callApi];
