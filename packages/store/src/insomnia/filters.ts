import { type Argument, parseArguments } from './nunjucks';
import { type Definitions, Untranslatable } from './tags';

const QUOTED_OR_BAR = /'[^'\\]*(?:\\.[^'\\]*)*'?|"[^"\\]*(?:\\.[^"\\]*)*"?|\|/gs;
const MAX_FILTERS = 10;

/** A variable that holds the value, for where only a plain name may stand. */
const nameFor = (value: Argument, define: Definitions) =>
  define.variable('filter.input', 'path' in value ? `{{${value.path}}}` : value.text.replaceAll('{{', '\\{\\{'));

function splitAtBars(source: string): string[] {
  const bars = [...source.matchAll(QUOTED_OR_BAR)].filter(([token]) => token === '|').map(({ index }) => index);
  return [-1, ...bars].map((bar, index) => source.slice(bar + 1, bars[index]).trim());
}

function filtered(value: Argument, filter: string, define: Definitions): Argument | undefined {
  const [, name = '', list = ''] = /^(\w+)\s*(?:\((.*)\))?$/s.exec(filter) ?? [];
  const [argument, other] = parseArguments(list) ?? [];
  if (name === 'default' || name === 'd') {
    if (!argument || other) return undefined;
    if ('text' in value) return value;
    return { path: define.variable('filter.default', `{{${value.path} ?? ${nameFor(argument, define)}}}`) };
  }
  if (list.trim()) return undefined;
  if (name === 'safe' || name === 'string') return value;
  if (name === 'urlencode')
    return { path: `%${'path' in value && !/^[%$]/.test(value.path) ? value.path : nameFor(value, define)}` };
  return /^(upper|lower|capitalize|trim)$/.test(name) ? { path: `$${name} %${nameFor(value, define)}` } : undefined;
}

/** What stands between `{{` and `}}`: a variable or a constant, and its filters. Throws `Untranslatable`. */
export function expression(source: string, define: Definitions): Argument {
  const [first = '', ...filters] = splitAtBars(source);
  const operands = parseArguments(first);
  let value = operands?.length === 1 && filters.length <= MAX_FILTERS ? operands[0] : undefined;
  for (const filter of filters) value &&= filtered(value, filter, define);
  if (value) return value;
  throw new Untranslatable('A Nunjucks filter or expression', 'is not supported. Use a script.');
}
