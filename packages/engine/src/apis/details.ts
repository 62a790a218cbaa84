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
  const withSchema = (facts: { name: string }, shown: typeof schema) => ({
    ...facts,
    input_schema: clientSchema(shown, Math.max(MIN_SCHEMA_BYTES, budget - jsonBytes(facts))),
  });

  if (part) {
    const facts = { name: api.name, part };
    const isResponse =
      responseSchema && /^response($|[.[])/.test(part) && !Object.hasOwn(schema.properties as object, 'response');
    if (!isResponse) return withSchema(facts, schemaPart(schema, part));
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
    ...(status && {
      response: {
        status,
        content_type: contentType,
        outline: responseSchema && outlineSchema(responseSchema, budget / 8),
      },
    }),
    ...(warnings.length > 0 && { warnings: options.show.labels(warnings) }),
  };
  return withSchema(facts, schema);
}
