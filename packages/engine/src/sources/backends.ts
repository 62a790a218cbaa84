import { resolve } from 'node:path';
import type { Backends } from '@postern/protocol';
import { PosternError } from '@postern/runner/model';
import { defaultApiStorePath, identifySource, type SourceKind } from '@postern/store';
import type { Command } from 'commander';
import type { CommonOptions, ToolOptions } from '../cli/options';
import type { CheckedApiBackend } from './api/backend';
import type { ApiOptions } from './api/options';
import type { Services } from './services';

export type SourceOptions = CommonOptions & ToolOptions & ApiOptions;

/** What is served when no source is named: the API store, or the workspaces that EasyPostman has registered. */
export type DefaultSource = 'store' | 'registry';

/** Applies `--config` to a command's options, and adds its sources to those that were given. Call it first. */
export async function withConfigFile(sources: string[], command: Command): Promise<string[]> {
  const { config } = command.opts<ApiOptions>();
  if (config === undefined) return sources;
  return [...sources, ...(await (await import('../cli/config-file')).applyConfigFile(config, command))];
}

/** Sorts what was named by its kind. A document that the configuration file describes keeps its settings. */
export async function sortSources(sources: string[], options: SourceOptions) {
  const kinds = await Promise.all(sources.map((source) => identifySource(source, options)));
  const ofKind = (kind: SourceKind) => sources.filter((_source, index) => kinds[index] === kind);
  const described = options.documents ?? [];
  const others = new Map(ofKind('openapi').map((source) => [resolve(source), { source }]));
  for (const { source } of described) others.delete(resolve(source));
  const stores = new Set([...ofKind('api-store'), options.store].flatMap((path) => (path ? resolve(path) : [])));
  if (stores.size > 1)
    throw new PosternError(
      'invalid_option',
      `Only one API store can be served. Choose from ${[...stores].join(', ')}.`,
    );
  const [store] = stores;
  return { workspaces: ofKind('workspace'), documents: [...others.values(), ...described], store };
}

/** You get what you name: each kind of source brings its own tools, and no others. */
export async function openBackends(
  sources: string[],
  options: SourceOptions,
  services: Services,
  fallback: DefaultSource,
): Promise<Backends & { apis?: CheckedApiBackend }> {
  const { workspaces, documents, store: namedStore } = await sortSources(sources, options);
  const byDefault = sources.length + documents.length === 0 && !namedStore ? fallback : undefined;
  const store = byDefault === 'store' ? process.env.MCP_OPENAPI_STORE || defaultApiStorePath() : namedStore;
  if (documents.length === 0 && (options.baseUrl ?? options.auth ?? options.header)) {
    throw new PosternError('invalid_option', '--base-url, --auth and --header are for OpenAPI documents. Name one.');
  }
  const hasWorkspaces = workspaces.length > 0 || byDefault === 'registry';
  const hasApis = store !== undefined || documents.length > 0;
  return {
    workspaces: hasWorkspaces
      ? await (await import('./workspace/open')).openWorkspaces(workspaces, services)
      : undefined,
    apis: hasApis ? await (await import('./api/open')).openApis(store, documents, options, services) : undefined,
    responses: services.responses,
  };
}
