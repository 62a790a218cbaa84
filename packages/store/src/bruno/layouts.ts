import { BRU_LAYOUT } from './bru';
import type { Layout } from './layout';

/** YAML needs a parser and schemas, which a collection of .bru files never loads. */
export async function layoutOf(isBru: boolean): Promise<Layout> {
  return isBru ? BRU_LAYOUT : (await import('./yaml')).YAML_LAYOUT;
}
