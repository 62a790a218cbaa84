import { MAX_SOURCE_BYTES, PosternError } from '@postern/runner/model';
import type { ReadOptions } from '../files/limits';

const ANCHOR = /(?:^|[\s[{,:])&[^\s&]/;
/** About what a value's indentation and punctuation take. */
const BYTES_PER_VALUE = 16;

/** Refuses YAML whose aliases stand for more than a source may hold. They are measured without being spelled out. */
export function checkAliases(content: unknown, yaml: string, label: string, options: ReadOptions): void {
  if (!yaml.includes('&') || !ANCHOR.test(yaml)) return;
  const { maxSourceBytes = MAX_SOURCE_BYTES } = options;
  const sizes = new Map<unknown, number>();
  const sizeOf = (value: unknown) =>
    sizes.get(value) ?? BYTES_PER_VALUE + (typeof value === 'string' ? value.length : 0);

  // Without recursion, since a chain of aliases may be of any length. A node is left after its children.
  const pending: [node: unknown, isLeaving: boolean][] = [[content, false]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, isLeaving] = next;
    if (typeof node !== 'object' || !node) continue;
    if (isLeaving) {
      sizes.set(
        node,
        Object.values(node).reduce((sum: number, child) => sum + sizeOf(child), BYTES_PER_VALUE),
      );
    } else if (!sizes.has(node)) {
      // This size stands where a schema holds itself, which a document may do.
      sizes.set(node, BYTES_PER_VALUE);
      pending.push([node, true]);
      for (const child of Object.values(node)) pending.push([child, false]);
    }
  }
  if (sizeOf(content) <= maxSourceBytes + yaml.length * BYTES_PER_VALUE) return;
  throw new PosternError(
    'source_too_large',
    `The aliases of ${label} stand for more than the limit of ${maxSourceBytes} bytes. Use $ref in their place, or raise ‹maxSourceBytes›.`,
  );
}
