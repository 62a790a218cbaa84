import { basename } from 'node:path';
import { type ApiBody, type ApiFile, type ApiSchema, bodyKind, PosternError, variantsOf } from '@postern/runner/model';
import { isFileSchema } from '@postern/store';

/** Reads a file in the folder of `files`. */
export type ReadUpload = (path: string) => Promise<Uint8Array>;

type FileArgument = string | Partial<Record<'base64' | 'text' | 'path' | 'filename' | 'contentType', string>>;

const TEXT = { type: 'string' };

export const descriptionOf = (schema: ApiSchema) =>
  variantsOf(schema).find((variant) => variant.description)?.description ?? '';

function fileSchema(original: ApiSchema, takesPaths: boolean): ApiSchema {
  return {
    type: ['string', 'object'],
    description: `A file: base64 content, or an object with one of base64, text${takesPaths ? ", path (within the operator's folder for uploads)" : ''}. ${descriptionOf(original)}`,
    properties: { base64: TEXT, text: TEXT, ...(takesPaths && { path: TEXT }), filename: TEXT, contentType: TEXT },
  };
}

const itemsOf = (schema: ApiSchema) => variantsOf(schema).find(({ items }) => items)?.items as ApiSchema | undefined;
export const propertiesOf = ({ properties }: ApiSchema) =>
  Object.entries((properties ?? {}) as Record<string, ApiSchema>);

/** The fields of a multipart body that take files. Not every document marks them as binary. */
function fileFields({ contentType, schema, fields }: ApiBody): Set<string> {
  if (bodyKind(contentType) !== 'multipart') return new Set();
  const takesFile = ([name, field]: [string, ApiSchema]) => {
    const item = itemsOf(field) ?? field;
    const isPlain = variantsOf(item).every(
      ({ type = 'string', format, contentEncoding }) => type === 'string' && !format && !contentEncoding,
    );
    return (
      isFileSchema(item) ||
      (isPlain && (/^files?$/.test(name) || bodyKind(fields?.[name]?.contentType ?? 'text/plain') === 'binary'))
    );
  };
  return new Set(
    variantsOf(schema)
      .flatMap(propertiesOf)
      .filter(takesFile)
      .map(([name]) => name),
  );
}

/** The schema of the `body` argument, in which each file is something that JSON can carry. */
export function bodySchema(body: ApiBody, takesPaths: boolean): ApiSchema {
  if (isFileSchema(body.schema)) return fileSchema(body.schema, takesPaths);
  const names = fileFields(body);
  if (names.size === 0) return body.schema;

  const replace = (field: ApiSchema) =>
    itemsOf(field) ? { type: 'array', items: fileSchema(field, takesPaths) } : fileSchema(field, takesPaths);
  const copies = new Map<unknown, ApiSchema>(variantsOf(body.schema).map((variant) => [variant, { ...variant }]));
  for (const copy of copies.values()) {
    for (const keyword of ['allOf', 'anyOf', 'oneOf']) {
      if (Array.isArray(copy[keyword])) copy[keyword] = copy[keyword].map((part) => copies.get(part));
    }
    copy.properties &&= Object.fromEntries(
      propertiesOf(copy).map(([name, field]) => [name, names.has(name) ? replace(field) : field]),
    );
  }
  return copies.get(body.schema) as ApiSchema;
}

/** A checked `body` argument, with the bytes of its files. */
export async function loadFiles(body: ApiBody, value: unknown, read?: ReadUpload): Promise<unknown> {
  if (isFileSchema(body.schema)) return loadFile(value as FileArgument, 'body', read);
  const names = fileFields(body);
  if (names.size === 0 || typeof value !== 'object' || !value) return value;
  const fields = Object.entries(value).map(async ([name, field]) => {
    const load = (file: FileArgument) => loadFile(file, `body.${name}`, read);
    return [name, names.has(name) ? await Promise.all([field ?? []].flat().map(load)) : field];
  });
  return Object.fromEntries(await Promise.all(fields));
}

async function loadFile(file: FileArgument, place: string, read?: ReadUpload): Promise<ApiFile> {
  const { base64, text, path, filename, contentType } =
    typeof file === 'string' ? ({ base64: file } as Exclude<FileArgument, string>) : file;
  const invalid = (fault: string) => new PosternError('invalid_arguments', `The file "${place}" ${fault}.`);
  if ([base64, text, path].filter((source) => source !== undefined).length !== 1)
    throw invalid('needs exactly one of base64, text and path');
  const fileName = filename ?? (path && basename(path));
  const type = contentType ?? (fileName && (await import('mime/lite')).default.getType(fileName));
  const named = { fileName, contentType: type || undefined };
  if (path !== undefined) {
    if (!read)
      throw invalid('cannot be a path, unless the operator names a folder with ‹files DIR›. Give base64 or text');
    return { bytes: await read(path), ...named };
  }
  // Node skips what is not base64, which would send a damaged file.
  if (base64 && /[^\w+/=\s-]|[^\n] /.test(base64))
    throw invalid('is not base64. For other content give {"text": …} or {"path": …}');
  return { bytes: base64 === undefined ? Buffer.from(text ?? '') : Buffer.from(base64, 'base64'), ...named };
}
