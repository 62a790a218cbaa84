import * as z from 'zod';

/** Trimmed. The dispatcher treats a blank one as left out. */
export const text = () => z.string().trim().min(1);

export const texts = () => z.record(z.string(), z.string());

export const object = () => z.record(z.string(), z.unknown());

export const select = () =>
  text()
    .optional()
    .describe('JMESPath expression that picks from a JSON response, such as items[:5].{id: id, n: name}');

export const offset = () => z.int().min(0).optional().describe('The nextOffset of the page before');

/** Optional arguments that exist only when the backend has the feature. */
export function withFeature<Shape extends Record<string, z.ZodOptional>>(feature: unknown, shape: () => Shape): Shape {
  return feature ? shape() : ({} as Shape);
}
