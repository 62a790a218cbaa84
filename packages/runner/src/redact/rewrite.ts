import { isJson } from '../model/json';
import { secretsByEnding } from './endings';
import { looksLikeJson, rewriteJson } from './json';
import { hideSpans, REDACTED, type Span } from './spans';
import { runNow, type Steps } from './steps';
import { findNamed, type Rules } from './text';
import type { SecretValues } from './values';
import { findInWindows, WINDOW } from './windows';

/** One pass over a text: how secrets are recognised, and what is done with each. */
export interface Pass extends Rules {
  /** Left out, only names and shapes count. */
  values?: SecretValues;
  /** Makes it a pass that only looks. `isUnsure` is for a value that only the name of its container marks. */
  onSecret?(secret: string, isUnsure: boolean): void;
  /** Where the hints of the outermost JSON are, by window. A second pass over the same text need not look again. */
  hints?: Map<string, number[]>;
  /** Has the last word on each value of the outermost JSON that was changed. */
  onChanged?(real: string): string;
}

const MAX_JSON_IN_JSON = 3;
const MAX_HINT = 1024;
/** A longer secret is found by searching. */
const MAX_WHOLE_VALUE = 4096;

function hide(text: string, spans: Span[], { onSecret }: Pass): string {
  if (!onSecret) return hideSpans(text, spans);
  for (const { secret } of spans) onSecret(secret, false);
  return text;
}

function hideWhole(text: string, secret: string, { onSecret }: Pass, isUnsure = false): string {
  onSecret?.(secret, isUnsure);
  return onSecret ? text : REDACTED;
}

function findPlain(text: string, pass: Pass): Span[] {
  const known = pass.values?.find(text) ?? [];
  return pass.names.mayOccurIn(text) || pass.values?.mayHoldOrdinary(text)
    ? known.concat(findNamed(text, pass))
    : known;
}

function* rewritePlain(text: string, pass: Pass): Steps<string> {
  return hide(text, yield* findInWindows(text, pass.values?.reach ?? 0, (piece) => findPlain(piece, pass)), pass);
}

const wholeSecret = (text: string, pass: Pass) =>
  text.length <= MAX_WHOLE_VALUE ? pass.asWhole(text.trim()) : undefined;

/** Hides the secrets of JSON, XML, a form or any other text. */
export function* rewrite(text: string, pass: Pass, depth = 0): Steps<string> {
  if (pass.values) yield* pass.values.prepare();
  const mayBeJson = depth <= MAX_JSON_IN_JSON && looksLikeJson(text);
  // The body itself has to stay JSON. A string inside it need not.
  const whole = mayBeJson && depth === 0 ? undefined : wholeSecret(text, pass);
  if (whole) return hideWhole(text, whole, pass);
  return yield* mayBeJson ? rewriteAsJson(text, pass, depth) : rewritePlain(text, pass);
}

/** The same as `rewrite`, at less cost for the many short texts. */
export function rewriteNow(text: string, pass: Pass, depth = 0): string {
  if (text.length > WINDOW || looksLikeJson(text)) return runNow(rewrite(text, pass, depth));
  const whole = wholeSecret(text, pass);
  return whole ? hideWhole(text, whole, pass) : hide(text, findPlain(text, pass), pass);
}

/** Where JSON has to be read closely. `hasQuote` says that a secret with a quote in it was among the reasons. */
function* findCandidates(
  text: string,
  { names, values, hints }: Pass,
): Steps<{ candidates: Uint32Array; hasQuote: boolean }> {
  const margin = Math.max(MAX_HINT, values?.reach ?? 0);
  const size = Math.max(WINDOW, 4 * margin);
  const found: Uint32Array[] = [];
  let hasQuote = false;
  for (let start = 0; start < text.length; start += size) {
    const from = Math.max(0, start - MAX_HINT);
    const piece = text.slice(from, start + size + margin);
    const hinted = hints?.get(`${start} ${size}`) ?? names.findHints(piece);
    hints?.set(`${start} ${size}`, hinted);
    const positions = [...hinted];
    // JSON's own escapes are one more layer.
    for (const { start: at, secret } of values?.find(piece, piece.includes('\\') ? 3 : 2) ?? []) {
      positions.push(at);
      hasQuote ||= secret.includes('"');
    }
    values?.findOrdinary(piece, positions);
    const own = positions.map((at) => from + at).filter((at) => at >= start && at < start + size);
    found.push(Uint32Array.from(own).sort());
    yield;
  }
  const candidates = new Uint32Array(found.reduce((sum, { length }) => sum + length, 0));
  let length = 0;
  for (const positions of found) {
    candidates.set(positions, length);
    length += positions.length;
  }
  return { candidates, hasQuote };
}

function* rewriteAsJson(text: string, pass: Pass, depth: number): Steps<string> {
  const { names, values, onSecret } = pass;
  const { candidates, hasQuote } = yield* findCandidates(text, depth === 0 ? pass : { ...pass, hints: undefined });
  const mark = (real: string, shown: string) => (depth === 0 && shown !== real && pass.onChanged?.(real)) || shown;
  const shown = yield* rewriteJson(text, {
    names,
    candidates,
    key: (key) => hide(key, values?.find(key) ?? [], pass),
    rest: (rest) => rewritePlain(rest, pass),
    value: (value, secretBy) =>
      mark(value, secretBy ? hideWhole(value, value, pass, secretBy === 'parent') : rewriteNow(value, pass, depth + 1)),
    *longValue(value) {
      return mark(value, yield* rewrite(value, pass, depth + 1));
    },
    onField(key, value, at) {
      if (onSecret) for (const whole of secretsByEnding({ key, value, at }, text, names)) onSecret(whole, false);
    },
  });
  if (!hasQuote || !values) return shown;
  // A secret that holds a quote may lie across the strings of what only looked like JSON.
  const found = yield* findInWindows(shown, values.reach, (piece) => values.find(piece));
  const across = found.filter(({ secret }) => secret.includes('"'));
  return across.length === 0 || (depth === 0 && isJson(text)) ? shown : hide(shown, across, pass);
}
