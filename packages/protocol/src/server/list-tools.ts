import type { Backends } from '../backend/server';
import type { ListedTool } from '../tools';

/** The tools that a client would be given by a server with these backends. */
export async function listTools(backends: Backends): Promise<ListedTool[]> {
  const { Dispatcher } = await import('./dispatcher');
  return new Dispatcher(backends).list();
}
