import type { Backends, ToolOptions } from '../backend/server';
import type { ListedTool } from '../tools';
import type { Dispatcher } from './dispatcher';

export type ToolDispatcher = Pick<Dispatcher, 'list' | 'call'>;

/** The tools of some backends, to list and call with no transport. Arguments are checked as a client's are. */
export async function createDispatcher(options: ToolOptions): Promise<ToolDispatcher> {
  return new (await import('./dispatcher')).Dispatcher(options);
}

/** The tools that a client would be given by a server with these backends. */
export async function listTools(backends: Backends): Promise<ListedTool[]> {
  return (await createDispatcher(backends)).list();
}
