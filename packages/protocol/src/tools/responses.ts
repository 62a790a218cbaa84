import * as z from 'zod';
import type { ResponseBackend } from '../backend/responses';
import { offset, select, text } from './arguments';
import { READS, toolsOf } from './tool';

const defineTool = toolsOf<ResponseBackend>();

const readResponse = defineTool({
  name: 'read_response',
  description:
    'Read more of a response that was cut, without sending its request again: a selection from it, or the next page.',
  hints: READS,
  input: () =>
    z.strictObject({ responseId: text().describe('From the cut result'), select: select(), offset: offset() }),
  async handle({ offset = 0, ...input }, backend, context) {
    const { body, ...totals } = await backend.readResponse({ ...input, offset }, context);
    return { data: { ...totals, body } };
  },
});

export const responseTools = [readResponse];
