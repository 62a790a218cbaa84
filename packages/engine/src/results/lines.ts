import { jsonOrText } from '@postern/runner/model';
import { rearranging, type Shown } from '../show/shown';

interface Lines {
  grep?: string;
  tail?: number;
}

/** The lines that hold `grep`, and of those the last `tail`. A JSON string, as a selection gives it, counts as its text. */
export const pickLines = (content: Shown, options: Lines) =>
  rearranging((text: string) => pick(text, options))(content);

function pick(content: string, { grep, tail }: Lines): string {
  const text = content.startsWith('"') ? String(jsonOrText(content)) : content;
  const lines = grep === undefined ? text.replace(/\r?\n$/, '') : linesWith(grep, text).join('\n');
  if (tail === undefined) return lines;
  let start = lines.length;
  for (let count = 0; count < tail && start >= 0; count++)
    start = start === 0 ? -1 : lines.lastIndexOf('\n', start - 1);
  return lines.slice(start + 1);
}

function linesWith(part: string, text: string): string[] {
  const lines: string[] = [];
  for (let at = text.indexOf(part); at >= 0; ) {
    const next = text.indexOf('\n', at + part.length - 1);
    const end = next < 0 ? text.length : next;
    lines.push(text.slice(at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1, end));
    at = text.indexOf(part, end + 1);
  }
  return lines;
}
