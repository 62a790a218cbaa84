import { type ApiSchema, variantsOf } from '@postern/runner/model';

/** Whether a schema that was read from a document stands for a file's bytes. */
export function isFileSchema(schema: ApiSchema): boolean {
  return variantsOf(schema).some(({ format }) => format === 'binary');
}
