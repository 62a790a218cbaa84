import * as z from 'zod';
import type { ApiVariables } from '../backend/api-management';
import { text } from './arguments';
import { EDITS, READS, type Reply, toolsOf } from './tool';

const defineTool = toolsOf<ApiVariables>();

function changeReply(key: string, outcome: string): Reply {
  const message = `Variable '${key}' ${outcome}`;
  return { data: { message, key }, text: [message] };
}

const listVariables = defineTool({
  name: 'list_vars',
  description: 'List the variables that saved APIs can refer to. Secret values are hidden.',
  hints: READS,
  input: () => z.strictObject({}),
  async handle(input, backend, context) {
    const data = await backend.listVariables(input, context);
    const lines = Object.entries(data.variables).map(([key, value]) => `${key} = ${value}`);
    return { data, text: [lines.length > 0 ? `Variables:\n${lines.join('\n')}` : 'No variables defined.'] };
  },
});

const getVariable = defineTool({
  name: 'get_var',
  description: 'Get one variable. A secret value is hidden.',
  hints: READS,
  input: () => z.strictObject({ key: text() }),
  async handle(input, backend, context) {
    const data = await backend.getVariable(input, context);
    return { data, text: [`${data.key} = ${data.value}`] };
  },
});

const setVariable = defineTool({
  name: 'set_var',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the store's own syntax
  description: 'Save a variable, which an API can use as ${key} in its base URL, headers and credentials.',
  needs: 'setVariable',
  hints: EDITS,
  input: () => z.strictObject({ key: text(), value: z.string() }),
  async handle(input, backend, context) {
    await backend.setVariable(input, context);
    return changeReply(input.key, 'set successfully');
  },
});

const deleteVariable = defineTool({
  name: 'delete_var',
  description: 'Delete a variable for good.',
  needs: 'deleteVariable',
  hints: EDITS,
  input: () => z.strictObject({ key: text() }),
  async handle(input, backend, context) {
    await backend.deleteVariable(input, context);
    return changeReply(input.key, 'deleted successfully');
  },
});

export const apiVariableTools = [listVariables, getVariable, setVariable, deleteVariable];
