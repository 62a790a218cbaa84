import * as z from 'zod';
import type { CodeBackend } from '../backend/code';
import { text } from './arguments';
import { sendingHints, toolsOf } from './tool';

const defineTool = toolsOf<CodeBackend>();

export const CODE_TOOL = 'run_code';

const MAX_CODE_LENGTH = 65_536;

const WITH_APIS = `\`await call(name or url, arguments, options?)\` is call_api, and gives {status, headers, body} with the body whole and parsed; a 4xx does not throw, a refusal does. \`await tools.NAME(input)\` calls any other tool. There are Promise.all, sleep(ms) and console.log. Example:
const { body } = await call('listOrders', { state: 'late' });
for (const { id } of body) await call('addNote', { id, body: { text: 'Late' } });
return body.length;`;

const WITHOUT_APIS = `\`await tools.NAME(input)\` calls any other tool, and gives its result with bodies whole. There are Promise.all, sleep(ms) and console.log. Example:
const { responses } = await tools.run_request({ requestId: 'List orders' });
return JSON.parse(responses[0].body).filter((order) => order.late).length;`;

const runCode = defineTool({
  name: CODE_TOOL,
  description: ({ features }) =>
    `Run JavaScript that makes many calls and returns only what you need. Use it for loops, paging, joins and bulk changes. ${features?.apis ? WITH_APIS : WITHOUT_APIS}`,
  hints: sendingHints,
  input: () =>
    z.strictObject({
      // Not trimmed, so that line numbers are the caller's.
      code: z.string().min(1).max(MAX_CODE_LENGTH).describe('The body of an async function'),
      session: text().optional().describe('For every call in it'),
    }),
  async handle(input, backend, context) {
    const data = await backend.runCode(input, context);
    return { data, isError: data.error !== undefined };
  },
});

export const codeTools = [runCode];
