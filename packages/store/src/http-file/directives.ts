import { MAX_TIMER_MS, type RequestSettings } from '@postern/runner/model';
import { splitVersion } from './lines';
import type { ParsedRequest } from './syntax';

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000 };

/** The last value of `# @name value`. It is empty for a directive that has none. */
export function directiveValue({ directives }: ParsedRequest, name: string): string | undefined {
  return directives.findLast((each) => each.name === name)?.value;
}

/** Without a unit, JetBrains means seconds and httpyac milliseconds. The size tells which. */
function milliseconds(text = ''): number | undefined {
  const [, digits, unit] = /^(\d{1,9}) ?(ms|s|m)?$/.exec(text) ?? [];
  const amount = Number(digits);
  return amount > 0 ? Math.min(amount * (UNIT_MS[unit ?? (amount < 1000 ? 's' : 'ms')] ?? 1), MAX_TIMER_MS) : undefined;
}

export function settingsOf(request: ParsedRequest): RequestSettings | undefined {
  const has = (name: string) => directiveValue(request, name) !== undefined;
  const { version, isKnownBefore } = splitVersion(request.target);
  const timeoutMs = milliseconds(directiveValue(request, 'timeout'));
  const settings: RequestSettings = {
    ...(has('no-redirect') && { followRedirects: false }),
    ...(has('no-cookie-jar') && { cookies: false }),
    ...(has('no-auto-encoding') && { encodeUrl: false }),
    ...(has('no-reject-unauthorized') && { verifyTls: false }),
    ...(timeoutMs && { timeoutMs }),
    ...(version?.startsWith('2') && { httpVersion: isKnownBefore ? 'http2' : 'auto' }),
  };
  return Object.keys(settings).length > 0 ? settings : undefined;
}

/** The variables that the editor would ask a person for. */
export function promptsOf({ directives }: ParsedRequest): string[] | undefined {
  const names = directives.flatMap(({ name, value }) => (name === 'prompt' && value ? value.split(/\s/, 1) : []));
  return names.length > 0 ? names : undefined;
}

/** The comments above a request. */
export function descriptionOf(request: ParsedRequest, name: string): string | undefined {
  const { title, comments } = request;
  const lines = [
    title !== name && title,
    directiveValue(request, 'description'),
    // A comment that is a request, a header or a variable was switched off, and may hold a secret.
    ...comments.filter((comment) => /^\p{L}/u.test(comment) && !/^([\w-]+:|[A-Z]+ \S*[/{])/.test(comment)),
  ];
  return lines.filter(Boolean).join('\n') || undefined;
}
