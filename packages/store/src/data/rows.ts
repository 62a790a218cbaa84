import { type DataRow, PosternError } from '@postern/runner/model';
import { parseJson } from '../files/parse';
import { type ReadOptions, readText } from '../files/read';
import { isRecord } from '../files/values';

const JSON_STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.eE+-]*/g;

export async function readRows(file: string, options?: ReadOptions): Promise<DataRow[]> {
  const text = await readText(file, options);
  const isJson = /\.json$/i.test(file) || /^\s*(\[\s*[{\]]|\{\s*")/.test(text);
  const rows = isJson ? await jsonRows(text, file) : (await import('./csv')).csvRows(text, file);
  if (rows.length > 0) return rows;
  throw new PosternError('invalid_data', `${file} has no rows of data. Add one for each iteration.`);
}

async function jsonRows(text: string, file: string): Promise<DataRow[]> {
  const json = await parseJson(text, file);
  const rows = [/\d{16}/.test(text) ? JSON.parse(quoteLongIntegers(text)) : json].flat();
  const wrong = rows.findIndex((row) => !isRecord(row));
  if (wrong < 0) return rows;
  throw new PosternError(
    'invalid_data',
    `Row ${wrong + 1} of ${file} is not an object. Write [{"name": "value"}, ...].`,
  );
}

/** As text, an id that is too long for a number keeps its digits. */
function quoteLongIntegers(json: string): string {
  return json.replace(JSON_STRING_OR_NUMBER, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token,
  );
}
