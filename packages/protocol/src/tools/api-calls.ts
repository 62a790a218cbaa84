import * as z from 'zod';
import type { ApiBackend, ApiTool, CallApiInput } from '../backend/api';
import type { CallContext } from '../backend/call';
import { clientDescription } from '../schema/description';
import { object, select, text, texts, withFeature } from './arguments';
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
  const { images, body, ...facts } = await backend.callApi(input, context);
  const { statusCode, error, errorType = 'request_failed' } = facts;
  const head = error ? Object.assign({ error, type: errorType }, facts) : facts;
  const data = Object.assign({}, head, { body });
  if (statusCode === null) return { data, isError: true };

  const { STATUS_CODES } = process.getBuiltinModule('node:http');
  const status = `${statusCode} ${STATUS_CODES[statusCode] ?? ''}`.trim();
  // Before the body, because some clients show only the first block.
  const warnings = (facts.warnings ?? []).map((warning) => `\nWarning: ${warning}`).join('');
  return {
    data,
    text: [`Status: ${status}${warnings}\n\nResponse:\n${body}`, JSON.stringify(head)],
    images,
    isError: Boolean(error) || statusCode < 200 || statusCode > 299,
  };
}

const callApi = defineTool({
  name: 'call_api',
  description: 'Call an API by name. It reaches the real service. The server adds the credentials.',
  hints: sendingHints,
  longInteger: apiLongInteger,
  input: (backend) =>
    z.strictObject({
      name: text(),
      arguments: object().optional().describe('As the input_schema from get_api has them'),
      headers: texts().optional().describe('Extra headers, such as Idempotency-Key; never credentials or Host'),
      ...withFeature(backend.features?.select, () => ({ select: select() })),
      ...withFeature(backend.previewApi, () => ({
        dryRun: z.boolean().optional().describe('Show the request and send nothing'),
      })),
    }),
  async handle({ dryRun, ...given }, backend, context) {
    const input = { ...given, arguments: given.arguments ?? {} };
    if (dryRun && backend.previewApi) return { data: { dryRun, ...(await backend.previewApi(input, context)) } };
    return sendApiCall(input, backend, context);
  },
});

export const apiCallTools = [callApi];
