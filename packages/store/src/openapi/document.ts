import { PosternError } from '@postern/runner/model';
import { sourceLabel } from '../files/url';
import { asText, isRecord } from '../files/values';
import type { LoadOptions } from './load';
import { type DocumentContext, DocumentOperation } from './operation';
import { References } from './references';
import { SchemaGraph } from './schemas';
import { readSchemes, type SecurityScheme } from './security';
import { asRecord } from './values';

export interface OpenApiOptions extends LoadOptions {
  /** These beat the defaults of the servers' variables. */
  serverVariables?: Record<string, string>;
}

export interface OpenApiDocument {
  title?: string;
  operations: DocumentOperation[];
  schemes: ReadonlyMap<string, SecurityScheme>;
  /** One sentence for each path, operation or scheme that had to be left out. */
  problems: string[];
}

const METHOD = /^(get|put|post|delete|options|head|patch|trace|query)$/i;
/** Paths that all refer to one item can multiply its operations without end. */
const MAX_OPERATIONS = 200_000;

export async function readDocument(source: string, options: OpenApiOptions): Promise<OpenApiDocument> {
  const references = await References.open(source, options);
  const { value: root, file } = references.root;
  const version = asText(root.openapi ?? root.swagger ?? root.swaggerVersion);
  if (!version || !/^[23](\.|$)/.test(version)) {
    const found = version ? `has the version ${version.slice(0, 20)}` : 'has no "openapi" or "swagger" field';
    throw new PosternError(
      'unknown_source',
      `${sourceLabel(source)} ${found}. Name a Swagger 2.0 or OpenAPI 3 document.`,
    );
  }

  const problems: string[] = [];
  const leaveOut = (what: string) => (error: unknown) => {
    if (!(error instanceof PosternError)) throw error;
    problems.push(`${what} is left out. ${error.message}`);
    return undefined;
  };
  const context: DocumentContext = {
    references,
    graph: new SchemaGraph(references),
    serverVariables: options.serverVariables ?? {},
  };
  const operations: DocumentOperation[] = [];
  const paths = await references.follow({ value: root.paths, file });
  for (const [path, value] of Object.entries(paths.value)) {
    const item = !path.startsWith('x-') && (await references.follow({ ...paths, value }).catch(leaveOut(path)));
    if (!item) continue;
    const standard = Object.entries(item.value).filter(([key]) => METHOD.test(key));
    for (const [key, written] of [...standard, ...Object.entries(asRecord(item.value.additionalOperations))]) {
      if (operations.length + problems.length >= MAX_OPERATIONS) {
        const message = `${sourceLabel(source)} has more than the limit of ${MAX_OPERATIONS} operations. Split it.`;
        throw new PosternError('source_too_large', message);
      }
      const method = key.toUpperCase();
      const skip = leaveOut(`${method} ${path}`);
      const own = isRecord(written)
        ? await references.follow({ ...item, value: written }).catch(skip)
        : skip(new PosternError('invalid_operation', 'It is not an object.'));
      if (own) operations.push(new DocumentOperation(method, path, item, own, context));
    }
  }
  const schemes = await readSchemes(references, leaveOut('A security scheme'));
  return { title: asText(asRecord(root.info).title), operations, schemes, problems };
}
