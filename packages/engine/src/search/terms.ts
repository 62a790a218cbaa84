import { stem } from 'porter2';

const WORD = /\p{Lu}{2,}s?(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|\p{Lu}|\p{N}+/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]+/gu;

const STOP_WORDS = new Set(
  `a about again all also am an and any are as at be been being but by can could did do does for from had has have i if
  in into is it its just may need of on onto or our please s should so some that the their them then there these they
  this those to t us was we were will with would want you your another anything else here how something still thing
  things very what when where whether which why yet`.split(/\s+/),
);

/** Forms and abbreviations that the stemmer cannot trace back. */
const IRREGULAR = new Map(
  `bought:buy built:build children:child chosen:choose found:find frozen:freeze gave:give given:give held:hold hidden:hide
  kept:keep made:make paid:pay people:person ran:run said:say seen:see sent:send sold:sell spent:spend taken:take
  took:take went:go written:write wrote:write app:application apps:application config:configuration
  configs:configuration db:database dbs:database env:environment org:organization orgs:organization repo:repository
  repos:repository organisation:organization organisations:organization`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

let segmenter: Intl.Segmenter | undefined;

/** Lower-case words, also from `camelCase`, `snake_case`, paths, and scripts that are written without spaces. */
export function wordsOf(text: string): string[] {
  const unspaced: string[] = [];
  const spaced = text.replace(UNSPACED, (run) => {
    segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' });
    // The same words may be cut differently in another sentence, so pairs of characters count too.
    const pairs = [...run].slice(1).map((_character, index) => run.slice(index, index + 2));
    for (const word of new Set([...Array.from(segmenter.segment(run), ({ segment }) => segment), ...pairs]))
      unspaced.push(word);
    return ' ';
  });
  const words =
    spaced
      .normalize('NFKD')
      .replace(/[\u0300-\u036f]/g, '')
      .match(WORD) ?? [];
  return [...words.map((word) => word.toLowerCase()).filter((word) => !STOP_WORDS.has(word)), ...unspaced];
}

export function termOf(word: string): string {
  return stem(IRREGULAR.get(word) ?? word);
}

export function termsOf(text: string): string[] {
  return wordsOf(text).map(termOf);
}

/** Whether a word may be a noun that is made from a verb. */
export const namesOutcome = (word: string) => /(ion|ment)s?$/.test(word);
