import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { PosternError } from '@postern/runner/model';
import {
  identifySource,
  isUrl,
  openWorkspaces,
  registeredWorkspaces,
  type Source,
  type SourceKind,
  type WorkspaceSource,
} from '@postern/store';
import type { Runtime } from '../call/runtime';
import { isEnvironmentName } from '../options/environment-syntax';
import type { DocumentSettings } from '../options/options';
import { requireEnvironment } from './environment';
import { type Reading, readingOptions } from './reading';

/** What is to be served, by kind. */
export interface Sources {
  /** Left out unless workspaces were asked for. */
  workspaces?: WorkspaceSource[];
  /** Looks again in the folders that were named, since a workspace may have been saved there. */
  rescan(): Promise<WorkspaceSource[] | undefined>;
  /** They are EasyPostman's registered ones. */
  isRegistry: boolean;
  documents: DocumentSettings[];
  store?: string;
  reading: Reading;
}

/** Sorts what was named by its content. A document that has settings of its own keeps them. */
export async function sortSources(runtime: Runtime): Promise<Sources> {
  const { sources = [], documents: described = [], registry, baseUrl, auth, header } = runtime.settings;
  const reading = { ...readingOptions(runtime), mayLackEnvironment: true };
  const hasDocumentOptions = Boolean(baseUrl ?? auth ?? header);

  async function kindOf(source: Source): Promise<SourceKind> {
    // Such a URL may need the operator's headers, which only a document is fetched with.
    const isDocument = hasDocumentOptions || described.some((own) => own.source === source);
    if (typeof source === 'string' && isUrl(source) && isDocument)
      return identifySource(source, { formats: reading.formats });
    const kind = await identifySource(source, reading);
    if (kind === 'workspace' || typeof source === 'string') return kind;
    throw new PosternError('unknown_source', 'Only a collection can be given as an object. Name the file or URL.');
  }

  const kinds = await Promise.all(sources.map(kindOf));
  const ofKind = (kind: SourceKind) => sources.filter((_source, index) => kinds[index] === kind);
  const others = new Map(ofKind('openapi').map((source) => [resolve(String(source)), { source: String(source) }]));
  for (const { source } of described) others.delete(resolve(source));
  const documents = [...others.values(), ...described];
  if (documents.length === 0 && hasDocumentOptions) {
    throw new PosternError('invalid_option', '‹baseUrl›, ‹auth› and ‹header› are for OpenAPI documents. Name one.');
  }
  const named = ofKind('workspace');
  const isRegistry = named.length === 0 && Boolean(registry);
  const workspaces = isRegistry ? await registeredWorkspaces(reading) : await openAll(named, reading);
  const environment = runtime.settings.environment?.find(isEnvironmentName);
  if (workspaces && environment !== undefined) await requireEnvironment(environment, workspaces);
  return {
    workspaces,
    rescan: () => openAll(named.filter(isFolder), reading),
    isRegistry,
    documents,
    store: onlyStore([...ofKind('api-store'), runtime.settings.store]),
    reading,
  };
}

const isFolder = (source: Source) => typeof source === 'string' && existsSync(`${source}/`);

async function openAll(sources: Source[], reading: Reading): Promise<WorkspaceSource[] | undefined> {
  if (sources.length === 0) return undefined;
  const opened = await Promise.all(sources.map((source) => openWorkspaces(source, reading)));
  return [...new Map(opened.flat().map((workspace) => [workspace.id, workspace])).values()];
}

function onlyStore(paths: (Source | undefined)[]): string | undefined {
  const stores = [...new Set(paths.flatMap((path) => (path ? resolve(String(path)) : [])))];
  if (stores.length <= 1) return stores[0];
  throw new PosternError('invalid_option', `Only one API store can be served. Choose from ${stores.join(', ')}.`);
}
