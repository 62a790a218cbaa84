import type { Type } from 'js-yaml';
import { malformed } from './malformed';

type Fields = Record<string, unknown>;

/** Whether the value of this key, or each item if it is a list, is meant as text. */
export type WantsText = (holder: Fields, key: string) => boolean;

/** A scalar such as `1.10`, `007` or `True`, whose value would be written back differently. */
class Spelled {
  // js-yaml calls `toString` on a key only if it does not look like a plain object.
  readonly [Symbol.toStringTag] = 'Spelled';

  constructor(
    readonly text: string,
    readonly value: unknown,
  ) {}

  toString(): string {
    return this.text;
  }
}

/** The text decides. The name counts only for brackets, which both formats have, and for text that is neither. */
export function isYaml(text: string, file: string): boolean {
  if (/^\s*[{[]/.test(text)) return /\.ya?ml(\.gz)?$/i.test(file);
  return !/\.json(\.gz)?$/i.test(file) || /^[$\w]+:\s/m.test(text);
}

/** Dates and the like stay text, as they would be in JSON. So do `1.10`, `007` and `True` wherever text is wanted. */
export async function parseYaml(text: string, file: string, wantsText: WantsText = () => true): Promise<unknown> {
  const { load, FAILSAFE_SCHEMA, Type, YAMLException, default: yaml } = await import('js-yaml');
  // js-yaml exports its types, but its typings leave them out. `merge` is the `<<` key.
  const { types } = yaml as unknown as {
    types: Record<'null' | 'bool' | 'int' | 'float' | 'merge', Type & { tag: string }>;
  };
  let hasSpelled = false;
  const keepingSpelling = ({ tag, resolve, construct }: Type & { tag: string }) =>
    new Type(tag, {
      kind: 'scalar',
      resolve,
      construct(written: string) {
        const value: unknown = construct(written);
        if (String(value) === written) return value;
        hasSpelled = true;
        return new Spelled(written, value);
      },
    });
  const implicit = [types.null, types.merge, ...[types.bool, types.int, types.float].map(keepingSpelling)];
  try {
    const root = { content: load(text, { schema: FAILSAFE_SCHEMA.extend({ implicit }), json: true }) };
    if (hasSpelled) settle(root, wantsText, text.length);
    return root.content;
  } catch (error) {
    if (error instanceof YAMLException) throw malformed(file, 'YAML', error.reason.replace(/ ["!].*/s, ''), error.mark);
    throw malformed(file, 'YAML', 'it nests too deeply');
  }
}

/** Replaces each `Spelled` by its text or its value. */
function settle(root: Fields, wantsText: WantsText, textLength: number): void {
  // Only aliases, which may form loops, give more steps than the text has characters. A set of all nodes is slow.
  let steps = 0;
  const seen = new Set<unknown>();
  const isNew = (node: object) => steps < textLength || (!seen.has(node) && Boolean(seen.add(node)));

  const pending: [node: Fields, isListOfText: boolean][] = [[root, false]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, isListOfText] = next;
    const isText = (key: string) => (Array.isArray(node) ? isListOfText : wantsText(node, key));
    for (const key of Object.keys(node)) {
      steps++;
      const child = node[key];
      if (child instanceof Spelled) node[key] = isText(key) ? child.text : child.value;
      else if (typeof child === 'object' && child && isNew(child)) {
        pending.push([child as Fields, Array.isArray(child) && isText(key)]);
      }
    }
  }
}
