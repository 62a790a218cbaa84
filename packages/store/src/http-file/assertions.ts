const SUBJECT = /^(status|duration|header|body|xpath|js)(?=\s)/i;
const CONDITION =
  /\s(===?|!==?|[<>]=?|(?:equals|startsWith|endsWith|includes|contains|matches|exists|is(?:True|False|Number|Boolean|String|Array)|sha256|sha512|md5)(?=\s|$))/g;

/** The script that checks one of httpyac's `??` lines, or `undefined` if the line is malformed. */
export function assertionScript(text: string): string | undefined {
  const subject = SUBJECT.exec(text)?.[0].toLowerCase();
  if (!subject) return undefined;
  const conditions = [...text.matchAll(CONDITION)];
  // An expression may hold conditions of its own, and an expected text may hold anything.
  const found = subject === 'js' || subject === 'xpath' ? conditions.at(-1) : conditions[0];
  if (!found) return undefined;
  const argument = text.slice(subject.length, found.index).trim();
  if (!argument && /header|xpath|js/.test(subject)) return undefined;
  const quoted = JSON.stringify;
  const actual = subject === 'js' ? `() => (${argument})` : quoted(argument);
  const expected = text.slice(found.index + found[0].length).trim();
  return `assertThat(${[quoted(text), quoted(subject), actual, quoted(found[1]), quoted(expected)].join(', ')});`;
}
