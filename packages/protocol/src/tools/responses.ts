import * as z from 'zod';
import type { ResponseBackend } from '../backend/responses';
import { bodyArguments, offset, text, withFeature } from './arguments';
import { READS, toolsOf } from './tool';

const defineTool = toolsOf<ResponseBackend>();

const readResponse = defineTool({
  name: 'read_response',
  description: 'Read more of a body that was cut, without sending its request again.',
  hints: READS,
  input: ({ features }) =>
    z.strictObject({
      responseId: text().describe('From the cut result'),
      ...bodyArguments({ ...features, select: true }),
      offset: offset(),
      ...withFeature(features?.lines, () => ({
        grep: z.string().min(1).optional().describe('Only the lines that hold this exact text'),
        tail: z.int().min(1).optional().describe('Only this many last lines'),
      })),
    }),
  async handle({ offset = 0, ...input }, backend, context) {
    const { body, ...totals } = await backend.readResponse({ ...input, offset }, context);
    return { data: { ...totals, body } };
  },
});

export const responseTools = [readResponse];
