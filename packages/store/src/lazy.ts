import type { ClientCertificate, DataRow, StoredCookie } from '@postern/runner/model';
import type { SecretRules } from './api-store/contents';
import type { ApiStore } from './api-store/store';
import type { DataOptions } from './data/rows';
import type { FunctionalConfig } from './easypostman/functional';
import type { AppSettings } from './easypostman/settings';
import type { Source, SourceOptions } from './files/given';
import type { ReadOptions } from './files/limits';
import type { ExportPaths, FinalState } from './newman/exports';
import type { OpenApiDocument, OpenApiOptions } from './openapi/document';

// Each reader is loaded on first use, so that a server starts with only the code for its own sources.

/** mcp-openapi's file of API definitions. It need not exist: the first change creates it. */
export async function openApiStore(path: string, options: SecretRules & ReadOptions): Promise<ApiStore> {
  return new (await import('./api-store/store')).ApiStore(path, options);
}

/** A Swagger 2.0 or OpenAPI 3 document, in JSON or YAML and perhaps gzipped, from a path or a URL. */
export async function readOpenApi(source: string, options: OpenApiOptions = {}): Promise<OpenApiDocument> {
  return (await import('./openapi/document')).readDocument(source, options);
}

/** The network settings that EasyPostman's own files state. Its defaults are left out. */
export async function readAppSettings(dataRoot: string): Promise<AppSettings> {
  return (await import('./easypostman/settings')).readSettings(dataRoot);
}

/** What the `functional_config.json` of an EasyPostman workspace selects. */
export async function readFunctionalConfig(folder: string, options?: ReadOptions): Promise<FunctionalConfig> {
  return (await import('./easypostman/functional')).readConfig(folder, options);
}

/** The rows of a CSV or JSON file, URL or pipe, one for each iteration. */
export async function readDataFile(source: string, options?: DataOptions): Promise<DataRow[]> {
  return (await import('./data/rows')).readRows(source, options);
}

/** A cookie jar as newman writes it. */
export async function readCookieJar(source: Source, options: SourceOptions = {}): Promise<StoredCookie[]> {
  return (await import('./newman/cookie-jar')).readJar(source, options);
}

/** newman's list of client certificates. A relative path in it starts at `folder`, or else beside the list. */
export async function readCertificateList(path: string, folder = '.'): Promise<ClientCertificate[]> {
  return (await import('./newman/certificate-list')).readList(path, folder);
}

/** Checks the paths, and gives the function that writes the end of a run of `source` there, in Postman's formats. */
export async function openExports(
  paths: ExportPaths,
  source: Source,
  options: SourceOptions = {},
): Promise<(state: FinalState) => Promise<void>> {
  return (await import('./newman/exports')).openExports(paths, source, options);
}

/** The variables of a dotenv file. */
export async function readSecretsFile(path: string): Promise<Record<string, string>> {
  return (await import('./data/secrets')).readSecrets(path);
}

/** A JSON or YAML file of settings, unchecked. A number that would lose digits or zeros stays text. */
export async function readSettingsFile(path: string): Promise<unknown> {
  return (await import('./files/json-or-yaml')).jsonOrYamlReader((content) => content)(path);
}
