import type { DataRow } from '@postern/runner/model';
import type { SecretRules } from './api-store/contents';
import type { ApiStore } from './api-store/store';
import type { AppSettings } from './easypostman/settings';
import type { ReadOptions } from './files/limits';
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

/** The rows of a CSV or JSON file, one for each iteration. */
export async function readDataFile(path: string, options?: ReadOptions): Promise<DataRow[]> {
  return (await import('./data/rows')).readRows(path, options);
}

/** The variables of a dotenv file. */
export async function readSecretsFile(path: string): Promise<Record<string, string>> {
  return (await import('./data/secrets')).readSecrets(path);
}

/** A JSON or YAML file of settings, unchecked. A number that would lose digits or zeros stays text. */
export async function readSettingsFile(path: string): Promise<unknown> {
  return (await import('./files/json-or-yaml')).jsonOrYamlReader((content) => content)(path);
}
