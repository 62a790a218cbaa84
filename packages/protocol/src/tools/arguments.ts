import * as z from 'zod';
import type { BodyFeatures } from '../backend/responses';

/** Trimmed. The dispatcher treats a blank one as left out. */
export const text = () => z.string().trim().min(1);

export const texts = () => z.record(z.string(), z.string());

export const object = () => z.record(z.string(), z.unknown());

export const select = () =>
  text().optional().describe('JMESPath over a JSON body, such as items[:5].{id: id, n: name}');

export const offset = () => z.int().min(0).optional().describe('The nextOffset of the page before');

/** Optional arguments that exist only when the backend has the feature. */
export function withFeature<Shape extends Record<string, z.ZodOptional>>(feature: unknown, shape: () => Shape): Shape {
  return feature ? shape() : ({} as Shape);
}

export const maxBytes = (features: BodyFeatures = {}) =>
  withFeature(features.maxBytes, () => ({ maxBytes: z.int().min(0).optional().describe('Cut the body sooner') }));

export const saveTo = (features: BodyFeatures = {}) =>
  withFeature(features.saveTo, () => ({ saveTo: text().optional().describe('Write the body to this new file') }));

export const bodyArguments = (features: BodyFeatures = {}) => ({
  ...withFeature(features.select, () => ({ select: select() })),
  ...maxBytes(features),
  ...saveTo(features),
});

const MAX_STREAM_SECONDS = 3600;

/** The limits are refinements, which add nothing to the tool list. */
export const streamBounds = () =>
  z.strictObject({
    maxEvents: z.int().min(1).optional(),
    seconds: z
      .number()
      .refine(
        (seconds) => seconds > 0 && seconds <= MAX_STREAM_SECONDS,
        `takes more than 0, and at most ${MAX_STREAM_SECONDS}`,
      )
      .optional(),
    until: z.string().optional(),
  });
