import type { Backends } from '@postern/protocol';
import { identifySource } from '@postern/store';
import type { CommonOptions, ToolOptions } from '../cli/options';
import type { Services } from './services';
import { openWorkspaces } from './workspace/open';

export type SourceOptions = CommonOptions & ToolOptions;

/** What is served when no source is named: the API store, or the workspaces that EasyPostman has registered. */
export type DefaultSource = 'store' | 'registry';

/** You get what you name: each kind of source brings its own tools, and no others. */
export async function openBackends(
  sources: string[],
  options: SourceOptions,
  services: Services,
  fallback: DefaultSource,
): Promise<Backends> {
  const kinds = await Promise.all(sources.map((source) => identifySource(source, options)));
  const paths = sources.filter((_source, index) => kinds[index] === 'workspace');
  const wantsRegistry = sources.length === 0 && fallback === 'registry';
  return {
    workspaces: paths.length > 0 || wantsRegistry ? await openWorkspaces(paths, services) : undefined,
    responses: services.responses,
  };
}
