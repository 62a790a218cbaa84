import { type ApiDetails, type ApiSummary, clientSchema, schemaPart } from '@postern/protocol';
import { jsonBytes } from '@postern/protocol/results';
import type { Display } from '../show/display';
import { type Api, shorten } from './api';
import { inputSchema } from './input';
import { outlineSchema } from './outline';

/** Clients cut a result at about 40,000 characters. What lies beyond is a `part` away. */
const MAX_BYTES = 32_000;
const MIN_SCHEMA_BYTES = 400;

export interface DetailOptions {
  budget: number;
  takesPaths: boolean;
  show: Display;
}

export function summaryOf(api: Api, description: string): ApiSummary {
  const { id, name, method, baseUrl, path, status, tags } = api;
  return { id, name, description, method, base_url: baseUrl, path, status, tags };
}

/** The definition with the schema of its arguments, or one part of that or of the response, within the budget. */
export async function detailsOf(api: Api, part: string | undefined, options: DetailOptions): Promise<ApiDetails> {
  const budget = Math.min(options.budget, MAX_BYTES) - 100;
  const signature = await api.signature();
  const schema = inputSchema(signature, options.takesPaths);
  const { schema: responseSchema, contentType, status } = (await api.response?.()) ?? {};
  const fitted = (shown: typeof schema, room: number) => clientSchema(shown, Math.max(MIN_SCHEMA_BYTES, room));

  if (part) {
    const facts = { name: api.name, part };
    const isResponse =
      responseSchema && /^response($|[.[])/.test(part) && !Object.hasOwn(schema.properties as object, 'response');
    if (!isResponse) return { ...facts, input_schema: fitted(schemaPart(schema, part), budget - jsonBytes(facts)) };
    const outline = outlineSchema(
      schemaPart({ properties: { response: responseSchema } }, part),
      (budget - jsonBytes(facts)) / 2,
    );
    return { ...facts, input_schema: {}, response: { outline } };
  }

  const summary = summaryOf(api, shorten(api.description, Math.floor(budget / 8)));
  const whole = { ...summary, ...api.definition?.(), name: api.name };
  const fits = jsonBytes(whole) <= budget * 0.7;
  const warnings = [
    ...(signature.warnings ?? []).slice(0, 5),
    ...(fits ? [] : ['The whole definition does not fit ‹maxResponseBytes›.']),
  ];
  const facts = {
    ...options.show.labels(fits ? whole : summary),
    ...(api.deprecated && { deprecated: true }),
    ...(signature.bodies.length > 1 && { content_types: signature.bodies.map((body) => body.contentType) }),
    ...(warnings.length > 0 && { warnings: options.show.labels(warnings) }),
  };
  // The input comes first, in place and in room: a call needs it, and will show the response anyway.
  const response = status ? { status, content_type: contentType, outline: '' } : undefined;
  const room = budget - jsonBytes({ ...facts, response });
  const input = fitted(schema, room - (responseSchema ? budget / 32 : 0));
  const outline = responseSchema && outlineSchema(responseSchema, Math.min(budget / 8, room - jsonBytes(input)));
  const head: ApiDetails = { name: api.name, input_schema: input };
  return Object.assign(head, facts, response && { response: { ...response, outline } });
}
