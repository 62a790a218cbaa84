import { join } from 'node:path';
import { type DataRow, PosternError } from '@postern/runner/model';
import * as z from 'zod';
import { fieldsOf, flag, listOf, readFields, text } from '../files/fields';
import { parseJsonOrYaml } from '../files/json-or-yaml';
import type { ReadOptions } from '../files/limits';
import { readText } from '../files/read';

/** What EasyPostman's functional test runs. */
export interface FunctionalConfig {
  /** In the order to run. One may repeat. */
  requestIds: string[];
  /** One for each iteration. */
  rows: DataRow[];
  /** The name of the file that the rows once came from. */
  sourceName: string;
}

const configFields = z.object({
  rows: listOf(z.object({ requestItemId: text, selected: flag })),
  csvState: fieldsOf({ sourceName: text, headers: listOf(text), rows: listOf(z.record(z.string(), z.unknown())) }),
});

export async function readConfig(folder: string, options?: ReadOptions): Promise<FunctionalConfig> {
  const file = join(folder, 'functional_config.json');
  const { rows, csvState } = readFields(configFields, await parseJsonOrYaml(await readText(file, options), file), file);
  const requestIds = rows.flatMap(({ requestItemId, selected }) => (selected !== false && requestItemId.trim()) || []);
  if (requestIds.length === 0) {
    throw new PosternError('no_requests', `${file} selects no request. Select some in EasyPostman's functional test.`);
  }
  const { headers, sourceName } = csvState;
  const columnsOf = (row: DataRow) => headers.map((name) => [name, Object.hasOwn(row, name) ? row[name] : '']);
  return {
    requestIds,
    rows: csvState.rows.map((row) => (headers.length > 0 ? Object.fromEntries(columnsOf(row)) : row)),
    sourceName: sourceName.trim(),
  };
}
