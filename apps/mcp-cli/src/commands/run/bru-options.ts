import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { RunCollectionOptions } from '@postern/engine';
import { counted } from '@postern/engine/reporting';
import { PosternError } from '@postern/runner/model';
import { hasScheme } from '../../cli/path-options';
import { warn } from '../../terminal/output';
import type { BruFlags } from './bru-flags';
import type { RunFlags } from './flags';
import { runOptions } from './options';

const COLLECTION_MARKERS = ['bruno.json', 'opencollection.yml'];

const wrongUsage = (message: string) => new PosternError('invalid_option', message);

/** The paths and flags of `postern run`, with `bru run`'s among them, as the options of `runCollection`. */
export function withBruHabits(paths: string[], flags: RunFlags & BruFlags): RunCollectionOptions {
  const {
    env,
    envFile,
    globalEnv,
    workspacePath,
    globalEnvVar = [],
    csvFilePath,
    jsonFilePath,
    delay,
    cacert,
    sandbox: _sandbox,
    output,
    format = 'json',
    reporterJson,
    reporterJunit,
    reporterHtml,
    reporterSkipAllHeaders,
    reporterSkipHeaders,
    reporterSkipRequestBody,
    reporterSkipResponseBody,
    reporterSkipBody,
    ...own
  } = flags;
  const { source, parts } = sourceOf(paths);
  const environment = own.environment ?? env;
  const reportAt = (name: string, path?: string) => path ?? (format === name ? output : undefined);
  const options = runOptions(source, {
    ...own,
    folder: parts ? [...parts, ...(own.folder ?? [])] : own.folder,
    environment: environment ?? envFile,
    globals: globalEnv ? [globalEnvironment(globalEnv, source, workspacePath), ...(own.globals ?? [])] : own.globals,
    globalVar: [...(own.globalVar ?? []), ...globalEnvVar],
    iterationData: own.iterationData ?? csvFilePath ?? jsonFilePath,
    delayRequest: own.delayRequest ?? delay,
    sslExtraCaCerts: own.sslExtraCaCerts ?? cacert,
    reporterJunitExport: own.reporterJunitExport ?? reportAt('junit', reporterJunit),
    reporterHtmlExport: own.reporterHtmlExport ?? reportAt('html', reporterHtml),
  });
  const json = reportAt('json', reporterJson);
  return {
    ...options,
    baseEnvironment: environment === undefined ? undefined : envFile,
    reporters: { ...options.reporters, ...(json && { json }) },
    omitFromReports: {
      headers: reporterSkipAllHeaders ?? reporterSkipHeaders,
      requestBody: reporterSkipBody ?? reporterSkipRequestBody,
      responseBody: reporterSkipBody ?? reporterSkipResponseBody,
    },
  };
}

/** At the root of a collection, no path means all of it, and several paths mean those parts of it. */
function sourceOf(paths: string[]): { source: string; parts?: string[] } {
  const [first] = paths;
  if (first !== undefined && paths.length === 1) return { source: first };
  const parts = paths.map((path) => relative('.', path).replaceAll(sep, '/'));
  const isAtRoot = COLLECTION_MARKERS.some((name) => existsSync(name));
  if (isAtRoot && parts.every((part) => part && part.split('/')[0] !== '..' && !isAbsolute(part))) {
    return { source: '.', parts: first === undefined ? undefined : parts };
  }
  // A space that wanted quotes leaves such words, and newman overlooks them. They are not shown: one may be a secret.
  if (
    first !== undefined &&
    !paths.slice(1).some((path) => existsSync(path) || hasScheme(path) || /\.json$/i.test(path))
  ) {
    warn(
      `The run leaves out ${counted(paths.length - 1, 'word')} after the source. Put quotes around a value that has spaces.`,
    );
    return { source: first };
  }
  throw wrongUsage(
    first === undefined
      ? 'Name what to run: postern run SOURCE.'
      : 'Name one source. Several paths are taken only at the root of a Bruno collection that holds them.',
  );
}

function globalEnvironment(name: string, source: string, workspace = workspaceAbove(resolve(source))): string {
  if (workspace !== undefined) return join(workspace, 'environments', `${name}.yml`);
  throw wrongUsage('--global-env needs a workspace.yml in a folder above the collection. Give --workspace-path.');
}

function workspaceAbove(path: string): string | undefined {
  if (existsSync(join(path, 'workspace.yml'))) return path;
  return dirname(path) === path ? undefined : workspaceAbove(dirname(path));
}
