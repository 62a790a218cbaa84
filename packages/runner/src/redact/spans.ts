export const REDACTED = '<redacted>';

/** A stretch of text that gives a secret away. */
export interface Span {
  start: number;
  end: number;
  /** The secret, in its plain form. */
  secret: string;
}

/** Spans that overlap become one placeholder. */
export function hideSpans(text: string, spans: Span[]): string {
  if (spans.length === 0) return text;
  let result = '';
  let copied = 0;
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    if (start >= copied) result += text.slice(copied, start) + REDACTED;
    copied = Math.max(copied, end);
  }
  return result + text.slice(copied);
}
