import type { NameRule } from './names';

const ENDING_WORD =
  /last[-_]?(\d+|four|six|eight|chars|characters|digits)?|suffix|ending|tail|hint|preview|masked|partial/i;
const ENDING = /[^\s*.…•"\\]{4,16}$/;
const MIN_SECRET = 16;
/** How far from such a field its secret is looked for. */
const REACH = 2048;

/**
 * Some APIs give a new token under a harmless name, and beside it a field that repeats its end, such as
 * `token_last_eight`. Gives the strings near that field of the JSON `text` which end so.
 */
export function secretsByEnding(
  field: { key: string; value: string; at: number },
  text: string,
  names: NameRule,
): string[] {
  const { key, value, at } = field;
  if (value.length > 64 || !ENDING_WORD.test(key)) return [];
  const ending = ENDING.exec(value)?.[0];
  const subject = key.replace(ENDING_WORD, '');
  if (!ending || !(names.isSensitive(subject) || (/key/i.test(subject) && /\d/.test(ending)))) return [];
  const near = text.slice(Math.max(0, at - REACH), at + REACH);
  const secrets: string[] = [];
  for (let end = near.indexOf(`${ending}"`); end !== -1; end = near.indexOf(`${ending}"`, end + 1)) {
    const whole = near.slice(near.lastIndexOf('"', end) + 1, end + ending.length).replaceAll('\\/', '/');
    if (whole.length >= MIN_SECRET && whole !== value && !/\s|:\/\/|^\//.test(whole)) secrets.push(whole);
  }
  return secrets;
}
