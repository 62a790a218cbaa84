import type { JsonSchema } from '../backend/api';
import { isRecord } from './json';
import { RULES, TYPES } from './shape';

/** Also what ends the walk of a cycle. */
const MAX_NODES = 100;

/** Whether a schema is small, and every keyword in it has a form that needs no repair. */
export function isPlain(root: JsonSchema): boolean {
  const nodes: unknown[] = [root];
  for (const node of nodes) {
    if (nodes.length > MAX_NODES || !isRecord(node) || !hasPlainType(node)) return false;
    for (const keyword in node) {
      const value = node[keyword];
      if (value === undefined || keyword === 'type') continue;
      if (keyword === 'items') nodes.push(value);
      else if (keyword === 'properties' && isRecord(value)) for (const key in value) nodes.push(value[key]);
      else if (!isPlainKeyword(keyword, value)) return false;
    }
  }
  return true;
}

function hasPlainType({ type, properties, items }: JsonSchema): boolean {
  if (type === undefined) return !properties && !items;
  const isKnown = (name: unknown) => TYPES.has(name as string) && (name !== 'array' || Boolean(items));
  return isKnown(type) || (isPlainList(type) && type.length > 0 && type.every(isKnown));
}

function isPlainKeyword(keyword: string, value: unknown): boolean {
  if (keyword === 'description') return typeof value === 'string' && value.length < 900;
  if (keyword === 'required') return isPlainList(value);
  if (keyword === 'enum') return isPlainList(value) && value.length > 0;
  return RULES.get(keyword)?.(value) ?? false;
}

function isPlainList(list: unknown): list is string[] {
  if (!Array.isArray(list) || list.length > MAX_NODES) return false;
  return list.every((item, index) => typeof item === 'string' && list.indexOf(item) === index);
}
