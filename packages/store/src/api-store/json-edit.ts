import { isDeepStrictEqual } from 'node:util';
import { type Node, parseTree } from 'jsonc-parser';
import { quoteLongIntegers } from '../files/json';
import { isRecord } from '../files/values';

/**
 * Call it before changing `root`, the parsed `text`, and call what it returns afterwards for the new text. Whatever did
 * not change keeps its layout, order and digits, which `JSON.stringify` would lose.
 */
export function trackEdits(text: string, root: unknown): () => string {
  const tree = parseTree(text);
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  // An item of a list may move, so it is known by identity.
  const itemNodes = new Map<unknown, Node | undefined>();
  for (const [key, node] of membersOf(tree)) {
    const list = isRecord(root) && root[key];
    if (Array.isArray(list)) for (const [index, item] of list.entries()) itemNodes.set(item, node?.children?.[index]);
  }

  const print = (value: unknown, node: Node | undefined, indent: string): string => {
    const written = node && text.slice(node.offset, node.offset + node.length);
    if (written && isDeepStrictEqual(JSON.parse(quoteLongIntegers(written)), value)) return written;
    const inner = indent + step;
    const block = (open: string, lines: string[], close: string) =>
      lines.length
        ? `${open}${lines.map((line) => newline + inner + line).join(',')}${newline}${indent}${close}`
        : open + close;
    if (Array.isArray(value))
      return block(
        '[',
        value.map((item) => print(item, itemNodes.get(item), inner)),
        ']',
      );
    if (!isRecord(value)) return JSON.stringify(value);
    const members = membersOf(node);
    const keys = [...new Set([...members.keys(), ...Object.keys(value)])].filter(
      (key) => Object.hasOwn(value, key) && value[key] !== undefined,
    );
    return block(
      '{',
      keys.map((key) => `${JSON.stringify(key)}: ${print(value[key], members.get(key), inner)}`),
      '}',
    );
  };
  return () => print(root, tree, '') + newline;
}

function membersOf(node: Node | undefined): Map<string, Node | undefined> {
  const members = node?.type === 'object' ? (node.children ?? []) : [];
  return new Map(members.map(({ children: [key, value] = [] }) => [key?.value, value]));
}
