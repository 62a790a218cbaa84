import type { Header } from '@postern/runner/model';

/** A token, as RFC 9110 calls it. */
export function isHeaderName(name: string): boolean {
  return /^[\w!#$%&'*+.^`|~-]+$/.test(name);
}

/** `Name: value` or `Name=value`. */
export function parseHeader(text: string): Header | undefined {
  const [, name = '', value = ''] = /^([^:=]*?)\s*[:=]\s*(.*)$/.exec(text.trim()) ?? [];
  return isHeaderName(name) ? [name, value] : undefined;
}

/** A later header replaces an earlier one of its name, in any letter case. */
export function mergeHeaders(...sets: (Record<string, string> | undefined)[]): Record<string, string> {
  const headers = sets.flatMap((set) => Object.entries(set ?? {}));
  return Object.fromEntries(new Map(headers.map((header) => [header[0].toLowerCase(), header])).values());
}
