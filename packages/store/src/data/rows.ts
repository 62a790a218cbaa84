import { type DataRow, PosternError } from '@postern/runner/model';
import { checkEncoding, given, givenText, type SourceOptions } from '../files/given';
import { parseJsonOrYaml } from '../files/json-or-yaml';
import { isRecord } from '../files/values';

export interface DataOptions extends SourceOptions {
  /** Numbers stay as they are written, so that `01234` and `12.50` keep their zeros. */
  asText?: boolean;
}

export async function readRows(source: string, options: DataOptions = {}): Promise<DataRow[]> {
  const file = given(source, options);
  const { label } = file;
  const text = await givenText(file, options);
  const isJson = /\.json$/i.test(label) || /^\s*(\[\s*[{\]]|\{\s*")/.test(text);
  if (isJson) await checkEncoding(file, text);
  const rows = isJson
    ? await jsonRows(text, label, options.asText)
    : (await import('./csv')).csvRows(text, label, options.asText);
  if (rows.length > 0) return rows;
  throw new PosternError('invalid_data', `${label} has no rows of data. Add one for each iteration.`);
}

async function jsonRows(text: string, file: string, asText = false): Promise<DataRow[]> {
  const rows = [await parseJsonOrYaml(text, file)].flat();
  const wrong = rows.findIndex((row) => !isRecord(row));
  if (wrong < 0) return asText && /^\s*[[{]/.test(text) ? textRows(text) : (rows as DataRow[]);
  throw new PosternError(
    'invalid_data',
    `Row ${wrong + 1} of ${file} is not an object. Write [{"name": "value"}, ...].`,
  );
}

/** Each value is taken from the file's own characters, because parsing would change the digits of a number. */
async function textRows(json: string): Promise<DataRow[]> {
  const root = (await import('jsonc-parser')).parseTree(json);
  const rows = root?.type === 'array' ? (root.children ?? []) : [root];
  const written = (start: number, length: number) =>
    json.slice(start, start + length).replace(/("[^"\\]*(?:\\.[^"\\]*)*")|\s+/g, '$1');
  return rows.map((row) => {
    const entries = (row?.children ?? []).flatMap(({ children: [name, value] = [] }) => {
      if (!name || !value) return [];
      const isPlain = value.type === 'string' || value.type === 'null';
      return [[name.value, isPlain ? (value.value ?? '') : written(value.offset, value.length)]];
    });
    return Object.fromEntries(entries);
  });
}
