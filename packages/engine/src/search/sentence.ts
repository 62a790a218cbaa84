import { termOf, wordsOf } from './terms';

/** A request or a summary, in the parts of an English order: "add | a label | to an issue". All are terms. */
export interface Sentence {
  verb?: string;
  /** What it is about, the head noun last. */
  object: string[];
  /** The other nouns: where the object is, or whose. */
  context: string[];
  isQuestion: boolean;
  /** Whether it is about several things. */
  isPlural: boolean;
  /** Whether it is about the caller's own things. */
  isOwn: boolean;
}

/** Whether a first word, which nothing else shows to be a verb, is one. */
type IsVerb = (term: string, word: string, next: string) => boolean;

const words = (list: string) => new Set(list.split(/\s+/));

const QUESTION = words('what which who whose when where why how is are was were am do does did has have can');
const DETERMINER = words('a an the this that these those my our me all every everything some someone somebody');
const PARTICLE = words('up out off down back away over');
/** These end a noun phrase. */
const BOUNDARY = words(`of to from for in into on onto at by with without as about under inside within between and or
  that which who when where whether if so is are was were am do does did has have can i we`);
const OWN = words('my mine me i myself our we authenticated');
/** Words that stand beside the thing that is meant, or in its place. */
const EMPTY = words(`my mine me myself new existing specific specified single given one all every many much someone
  somebody anyone everything list details detail information info up out off down back away over rid now who whose`);

export const looksPlural = (word: string) => /[^su]s$|^(people|children)$/.test(word);

/** As in "deleted files", "latest builds" and "pending orders". */
const isAdjective = (word: string) =>
  /^(\w{2,}[^e]ed|\w{3,}ing|\w{2,}able|(lat|new|old|larg|bigg)est|recent|current|active|last|top|most)$/.test(word) &&
  !/^(embed|disable)$/.test(word);

export function readSentence(text: string, isVerb: IsVerb): Sentence {
  const spaced = text.replace(/['’]s\b|(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  const spoken = (spaced.match(/[\p{L}\p{N}]+/gu) ?? []).slice(0, 64);
  const lower = spoken.map((word) => word.toLowerCase());
  const [first = '', second = ''] = lower;
  const isQuestion = QUESTION.has(first);
  const isOrder =
    DETERMINER.has(second) || (!looksPlural(first) && (PARTICLE.has(second) || /^(on|to|for)$/.test(second)));
  const hasVerb =
    !isQuestion &&
    /^[a-z]+$/.test(first) &&
    !isAdjective(first) &&
    !DETERMINER.has(first) &&
    (isOrder || isVerb(termOf(first), first, second));

  const phrases: string[][] = [[]];
  for (let at = hasVerb || isQuestion ? 1 : 0; at < spoken.length; at++) {
    const word = lower[at] as string;
    if (at === 1 && /^some(one|body)$/.test(word)) phrases.push(['user'], []);
    else if (BOUNDARY.has(word) || DETERMINER.has(word)) phrases.push([]);
    else if (!EMPTY.has(word)) phrases.at(-1)?.push(...wordsOf(spoken[at] as string));
  }
  const [object = [], ...others] = phrases.filter((phrase) => phrase.length > 0);
  const isAskedAsMany = /^(list|search|which|all)$/.test(first) || lower.includes('all') || second === 'many';
  return {
    verb: hasVerb ? termOf(first) : undefined,
    object: object.map(termOf),
    context: others.flat().map(termOf),
    isQuestion,
    isPlural: isAskedAsMany || looksPlural(object.at(-1) ?? ''),
    isOwn: lower.some((word) => OWN.has(word)),
  };
}
