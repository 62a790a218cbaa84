const PROPERTIES: [names: string[], read: (match: RegExpExecArray) => string | undefined][] = [
  [['input', '$_'], (match) => match.input],
  [['lastMatch', '$&'], (match) => match[0]],
  [['lastParen', '$+'], (match) => match.slice(1).at(-1)],
  [['leftContext', '$`'], (match) => match.input.slice(0, match.index)],
  [['rightContext', "$'"], (match) => match.input.slice(match.index + match[0].length)],
];
for (let group = 1; group <= 9; group++) PROPERTIES.push([[`$${group}`], (match) => match[group]]);

/** Adds `RegExp.$1`, `RegExp.lastMatch` and their like. Only on request, because it slows every match. */
export function rememberMatches(): void {
  if (Object.hasOwn(RegExp, '$1')) return;
  const { exec } = RegExp.prototype;
  let last: RegExpExecArray | undefined;
  RegExp.prototype.exec = function (text) {
    const match = exec.call(this, text);
    last = match ?? last;
    return match;
  };
  for (const [names, read] of PROPERTIES) {
    for (const name of names) Object.defineProperty(RegExp, name, { get: () => (last && read(last)) ?? '' });
  }
}
