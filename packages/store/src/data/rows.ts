import { type DataRow, PosternError } from '@postern/runner/model';
import { parseJsonOrYaml } from '../files/json-or-yaml';
import type { ReadOptions } from '../files/limits';
import { readText } from '../files/read';
import { isRecord } from '../files/values';

export async function readRows(file: string, options?: ReadOptions): Promise<DataRow[]> {
  const text = await readText(file, options);
  const isJson = /\.json$/i.test(file) || /^\s*(\[\s*[{\]]|\{\s*")/.test(text);
  const rows = isJson ? await jsonRows(text, file) : (await import('./csv')).csvRows(text, file);
  if (rows.length > 0) return rows;
  throw new PosternError('invalid_data', `${file} has no rows of data. Add one for each iteration.`);
}

async function jsonRows(text: string, file: string): Promise<DataRow[]> {
  const rows = [await parseJsonOrYaml(text, file)].flat();
  const wrong = rows.findIndex((row) => !isRecord(row));
  if (wrong < 0) return rows as DataRow[];
  throw new PosternError(
    'invalid_data',
    `Row ${wrong + 1} of ${file} is not an object. Write [{"name": "value"}, ...].`,
  );
}
