import { styleText } from 'node:util';
import { printable } from '@postern/engine/reporting';

type Format = Parameters<typeof styleText>[0];

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;

/** Whether a line can be drawn over. */
export const isLive = Boolean(process.stdout.isTTY) && !NO_COLOR && TERM !== 'dumb';
let hasColour = FORCE_COLOR === undefined ? isLive : !NO_COLOR && !/^(0|false)$/.test(FORCE_COLOR);

const ASCII = { passed: '+', failed: 'x', dot: '|', rule: '|', done: '#', toDo: '-', more: '...' };

/** The characters of our own that are beyond ASCII. */
export const marks = { passed: '✓', failed: '✗', dot: '·', rule: '│', done: '━', toDo: '─', more: '…' };

export interface Look {
  /** `auto` goes by the terminal, `NO_COLOR` and `FORCE_COLOR`. */
  color?: 'auto' | 'on' | 'off';
  ascii?: boolean;
}

/** For the rest of the process, which has one terminal. */
export function setLook({ color = 'auto', ascii }: Look): void {
  if (color !== 'auto') hasColour = color === 'on';
  if (ascii) Object.assign(marks, ASCII);
}

export function paint(format: Format, text: string): string {
  return hasColour ? styleText(format, text, { validateStream: false }) : text;
}

/** Someone else's text, of any number of lines, with the later ones under the first. */
export function hanging(text: string, column: number): string {
  return printable(text).replaceAll('\n', `\n${' '.repeat(column)}`);
}
