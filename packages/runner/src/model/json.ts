/** Its start is looked at first, since most text is no JSON and a failed parse is slow. */
export function isJson(text: string): boolean {
  if (!/^\s*([[{"\d-]|true|false|null)/.test(text)) return false;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
