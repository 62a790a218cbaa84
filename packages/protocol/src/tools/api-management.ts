import * as z from 'zod';
import type { ApiChange, ApiManagement } from '../backend/api-management';
import { nameFault } from '../schema/names';
import { selectingApi } from './api-lists';
import { object, text, texts } from './arguments';
import { EDITS, type Reply, toolsOf } from './tool';

const defineTool = toolsOf<ApiManagement>();

const upperCase = (value: unknown) => (typeof value === 'string' ? value.trim().toUpperCase() : value);

const apiName = () =>
  text().superRefine((name, context) => {
    const fault = nameFault(name);
    if (fault) context.addIssue(fault);
  });

const parameter = () =>
  z.object({
    name: text(),
    in: z.enum(['path', 'query', 'header', 'body']).prefault('query'),
    description: z.string().optional(),
    required: z.boolean().optional(),
    type: z.enum(['string', 'integer', 'number', 'boolean', 'array', 'object']).optional(),
    default: z.unknown().optional(),
    enum: z.array(z.unknown()).nullish().transform(orUndefined).optional(),
  });

const orUndefined = <T>(value: T | null) => value ?? undefined;

const authentication = () =>
  z.discriminatedUnion(
    'type',
    [
      z.object({ type: z.enum(['none']) }),
      z.object({ type: z.enum(['api_key']), header_name: text().optional(), api_key: z.string() }),
      z.object({ type: z.enum(['bearer']), token: z.string() }),
      z.object({ type: z.enum(['basic']), username: z.string(), password: z.string() }),
    ],
    'must be none, api_key, bearer or basic',
  );

const definition = () =>
  z.object({
    description: z.string().describe('What it does, for the model that will call it'),
    base_url: text().describe('Such as https://api.example.com/v1'),
    path: z.string().describe('Such as /users/{id}'),
    method: z.preprocess(upperCase, z.enum(['GET', 'POST', 'PUT', 'DELETE', 'PATCH', 'HEAD', 'OPTIONS'])),
    parameters: z.array(parameter()).optional(),
    request_body: z
      .object({
        content_type: text().optional().describe('application/json unless given'),
        schema: object().optional(),
        required: z.boolean().optional(),
        description: z.string().optional(),
      })
      .optional(),
    // biome-ignore lint/suspicious/noTemplateCurlyInString: the store's own syntax
    authentication: authentication().optional().describe('Write ${NAME} to use a variable'),
    headers: texts().optional().describe('Sent with every call'),
    tags: z.array(z.string()).optional(),
  });

function changeReply({ warnings = [], ...api }: ApiChange, outcome: string): Reply {
  const message = `API '${api.name}' ${outcome}`;
  return { data: { message, ...api, ...(warnings.length > 0 && { warnings }) }, text: [message, ...warnings] };
}

const addApi = defineTool({
  name: 'add_api',
  description: 'Save a new API. It becomes a tool of that name, and call_api can call it at once.',
  hints: { ...EDITS, destructiveHint: false, idempotentHint: false },
  input: () =>
    z.strictObject({
      name: apiName().describe('Unique. A letter, then letters, digits, _ or -; at most 64'),
      ...definition().shape,
    }),
  async handle(input, backend, context) {
    const api = await backend.addApi(input, context);
    return changeReply(api, `added successfully with ID: ${api.id}`);
  },
});

const updateApi = defineTool({
  name: 'update_api',
  description:
    'Change a saved API. Each field that is given is replaced whole. A redacted value that is sent back keeps the stored one.',
  hints: EDITS,
  input: () => selectingApi({ new_name: apiName().optional(), ...definition().partial().shape }),
  async handle({ id, name, new_name, ...fields }, backend, context) {
    const changes = { ...fields, ...(new_name && { name: new_name }) };
    return changeReply(await backend.updateApi({ id, name, changes }, context), 'updated successfully');
  },
});

const deleteApi = defineTool({
  name: 'delete_api',
  description: 'Delete a saved API for good.',
  hints: EDITS,
  input: () => selectingApi({}),
  handle: async (input, backend, context) =>
    changeReply(await backend.deleteApi(input, context), 'deleted successfully'),
});

const statusTool = (name: 'enable_api' | 'disable_api', status: 'enabled' | 'disabled', description: string) =>
  defineTool({
    name,
    description,
    hints: { ...EDITS, destructiveHint: false },
    input: () => selectingApi({}),
    handle: async (input, backend, context) =>
      changeReply(await backend.setApiStatus({ ...input, status }, context), `${status} successfully`),
  });

export const apiManagementTools = [
  addApi,
  updateApi,
  deleteApi,
  statusTool('enable_api', 'enabled', 'Make a disabled API callable again.'),
  statusTool('disable_api', 'disabled', 'Keep an API saved, but stop it from being called.'),
];
