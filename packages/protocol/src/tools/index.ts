import type { JsonSchema } from '../backend/api';
import type { Awaitable, CallContext } from '../backend/call';
import type { Backends } from '../backend/server';
import { apiCallTools } from './api-calls';
import { apiListTools } from './api-lists';
import { apiManagementTools } from './api-management';
import { apiVariableTools } from './api-variables';
import { codeTools } from './code';
import { ToolInput } from './input';
import { responseTools } from './responses';
import type { Hints, Reply, Tool } from './tool';
import { workspaceListTools } from './workspace-lists';
import { workspaceRunTools } from './workspace-runs';

/** A tool as `tools/list` shows it. */
export interface ListedTool {
  name: string;
  title?: string;
  description: string;
  inputSchema: JsonSchema;
  annotations: Hints & { title?: string };
}

export interface OfferedTool {
  listed: ListedTool;
  call(given: Record<string, unknown>, context: CallContext): Awaitable<Reply>;
}

export function builtInTools({ workspaces, apis, responses, code }: Backends): OfferedTool[] {
  return [
    ...offer([...workspaceListTools, ...workspaceRunTools], workspaces),
    ...offer([...apiListTools, ...apiCallTools], apis),
    ...offer(apiManagementTools, apis?.management),
    ...offer(apiVariableTools, apis?.variables),
    ...offer(responseTools, responses),
    ...offer(codeTools, code),
  ];
}

function offer<Backend>(tools: Tool<Backend>[], backend: Backend | undefined): OfferedTool[] {
  if (!backend) return [];
  return tools
    .filter(({ needs }) => !needs || backend[needs])
    .map(({ name, title, description, hints, ...tool }) => {
      const input = new ToolInput(tool.input(backend));
      const titled = title ? { title } : {};
      return {
        listed: {
          name,
          ...titled,
          description: typeof description === 'function' ? description(backend) : description,
          inputSchema: input.schema,
          annotations: { ...titled, ...(typeof hints === 'function' ? hints(backend) : hints) },
        },
        call: (given, context) =>
          tool.handle(input.parse(given, tool.longInteger?.(backend)), backend as Backend & Required<Backend>, context),
      };
    });
}
