// What V8 has beyond the language, and scripts written for Postman rely on.

export function captureStackTrace(error: object): void {
  Object.defineProperty(error, 'stack', { value: new Error().stack, writable: true, configurable: true });
}

/** Adds `RegExp.$1` to `RegExp.$9`. Only on request, because it slows every match. */
export function rememberMatches(): void {
  if (Object.hasOwn(RegExp, '$1')) return;
  const { exec } = RegExp.prototype;
  let last: RegExpExecArray | undefined;
  RegExp.prototype.exec = function (text) {
    const match = exec.call(this, text);
    last = match ?? last;
    return match;
  };
  for (let group = 1; group <= 9; group++)
    Object.defineProperty(RegExp, `$${group}`, { get: () => last?.[group] ?? '' });
}
