import type { WantsText } from '../files/yaml';
import { asRecord, type Fields } from './values';

const TEXT_KEYS = new Set(['name', 'operationId', 'tags', 'summary', 'description', 'pattern']);
const VALUE_KEYS = new Set(['enum', 'const', 'default']);

/** In YAML, people write `enum: [1.10, 007]` for a string, and `maximum: 1.0` for a number. */
export const wantsText: WantsText = (holder, key) => {
  if (key === 'required') return Array.isArray(holder.required);
  if (!VALUE_KEYS.has(key)) return TEXT_KEYS.has(key);
  return [holder.type, asRecord(holder.items).type].flat().includes('string') || isServerVariable(holder);
};

function isServerVariable(fields: Fields): boolean {
  return 'default' in fields && Object.keys(fields).every((key) => /^(default|enum|description|x-.*)$/.test(key));
}
