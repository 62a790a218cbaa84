// The part of Nunjucks that Insomnia's editor writes: variables, tags with plain arguments, comments and raw blocks.

export type Token =
  | { kind: 'text'; text: string }
  /** What stands between `{{` and `}}`. */
  | { kind: 'expression'; source: string }
  | { kind: 'tag'; name: string; source: string };

/** A tag's argument: a value, or the path of a variable. */
export type Argument = { text: string } | { path: string };

const OPENING = /\{[{%#]/g;
const CLOSINGS: Record<string, string> = { '{{': '}}', '{%': '%}', '{#': '#}' };
const END_OF_RAW = /\{%-?\s*end(raw|verbatim)\s*-?%\}/g;
const STRING_OR_END = /'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"|%\}|['"]/gs;
const ARGUMENT =
  /\s*(?:'([^'\\]*(?:\\.[^'\\]*)*)'|"([^"\\]*(?:\\.[^"\\]*)*)"|([^\s,'"[][^\s,[]*(?:\[[^\]]*\][^\s,[]*)*))\s*(?:,|$)/sy;
const STEP = /\.([^\s.[\]()|,+*/~{}'"]+)|\[\s*(?:(\d+)|'([^'{}]*)'|"([^"{}]*)")\s*\]/y;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };

/** What is opened and never closed is text. */
export function tokenize(template: string): Token[] {
  const tokens: Token[] = [];
  // Each search that fails is made once, so that the time is linear.
  const unclosed = new Set<string>();
  let textStart = 0;

  function endOf(opening: string, from: number): number {
    if (unclosed.has(opening)) return -1;
    const quotedEnd = opening === '{%' && !unclosed.has('quote') ? endOfTag(template, from) : -1;
    if (opening === '{%' && quotedEnd < 0) unclosed.add('quote');
    const end = quotedEnd < 0 ? template.indexOf(CLOSINGS[opening] ?? '', from) : quotedEnd;
    if (end < 0) unclosed.add(opening);
    return end;
  }

  OPENING.lastIndex = 0;
  for (let match = OPENING.exec(template); match; match = OPENING.exec(template)) {
    const { 0: opening, index } = match;
    // In `{{{ a }}}`, the first brace is JSON's.
    const end = opening === '{{' && /[{%]/.test(template.charAt(index + 2)) ? -1 : endOf(opening, index + 2);
    OPENING.lastIndex = end < 0 ? index + 1 : end + 2;
    if (end < 0) continue;
    tokens.push({ kind: 'text', text: template.slice(textStart, index) });
    textStart = end + 2;
    const source = template
      .slice(index + 2, end)
      .replace(/^-|-$/g, '')
      .trim();
    if (opening === '{{') tokens.push({ kind: 'expression', source });
    if (opening !== '{%') continue;

    const [name = ''] = /^[\w.-]*/.exec(source) ?? [];
    if (name !== 'raw' && name !== 'verbatim') {
      tokens.push({ kind: 'tag', name, source: source.slice(name.length) });
      continue;
    }
    END_OF_RAW.lastIndex = textStart;
    const rawEnd = END_OF_RAW.exec(template);
    tokens.push({ kind: 'text', text: template.slice(textStart, rawEnd?.index) });
    textStart = rawEnd ? END_OF_RAW.lastIndex : template.length;
    OPENING.lastIndex = textStart;
  }
  return [...tokens, { kind: 'text', text: template.slice(textStart) }];
}

/** The first `%}` outside quotes. */
function endOfTag(template: string, from: number): number {
  STRING_OR_END.lastIndex = from;
  for (let match = STRING_OR_END.exec(template); match; match = STRING_OR_END.exec(template)) {
    if (match[0] === '%}') return match.index;
    if (match[0].length === 1) break;
  }
  return -1;
}

/** `undefined` if they are not a list of strings, numbers and variables. */
export function parseArguments(source: string): Argument[] | undefined {
  const list: Argument[] = [];
  const written = source.trim();
  for (let at = 0; at < written.length; ) {
    ARGUMENT.lastIndex = at;
    const match = ARGUMENT.exec(written);
    if (!match) return undefined;
    at = ARGUMENT.lastIndex;
    const [, single, double, bare] = match;
    if (bare === undefined) list.push({ text: stringValue(single ?? double ?? '') });
    else if (/^(-?[\d.]+|true|false)$/.test(bare)) list.push({ text: bare });
    else if (/^(null|undefined|none)$/.test(bare)) list.push({ text: '' });
    else {
      const path = variablePath(bare);
      if (path === undefined) return undefined;
      list.push({ path });
    }
  }
  return list;
}

function stringValue(written: string): string {
  const encoded = /^b64::(.*)::46b$/s.exec(written)?.[1];
  if (encoded !== undefined) return Buffer.from(encoded, 'base64').toString();
  return written.replace(/\\(.)/gs, (_escape, character: string) => ESCAPES[character] ?? character);
}

/** `_.a['b-c']` as `a.b-c`, or `undefined` for what is no path. */
function variablePath(written: string): string | undefined {
  const source = /^_[.[]/.test(written) ? written.slice(1) : `.${written}`;
  let path = '';
  for (let at = 0; at < source.length; at = STEP.lastIndex) {
    STEP.lastIndex = at;
    const match = STEP.exec(source);
    if (!match) return undefined;
    const key = match[1] ?? match[2] ?? match[3] ?? match[4] ?? '';
    if (at === 0) path = key;
    else path += /^[^.[\]*?]+$/.test(key) ? `.${key}` : `['${key}']`;
  }
  return path;
}
