import { distance } from 'fastest-levenshtein';
import { stem } from 'porter2';
import { termsOf, wordsOf } from './terms';
import { EVERYDAY, SYNONYMS } from './vocabulary';

/** One thing that a query asks for: the terms that may express it, and how surely each does. */
export type Concept = Map<string, number>;

interface Entry {
  phrase: string[];
  meanings: string[];
}

const RELATED = 0.7;
const PHRASE = 0.9;
const MISSPELT = 0.6;
/** How far the words of a phrase may lie apart, as in "turn the alarm off". */
const PHRASE_SPAN = 4;
const MAX_WORDS = 64;

let entries: Entry[] | undefined;

function readVocabulary(): Entry[] {
  return `${SYNONYMS}${EVERYDAY}`.split('\n').flatMap((line) => {
    const [left = '', right = left] = line.split('>');
    const meanings = termsOf(right);
    return (left.match(/\S+/g) ?? []).map((item) => ({ phrase: item.split('_').map(stem), meanings }));
  });
}

/** `known` holds the terms that occur in what is searched. */
export function conceptsOf(query: string, known: ReadonlyMap<string, unknown>): Concept[] {
  entries ??= readVocabulary();
  const words = wordsOf(query).slice(0, MAX_WORDS);
  const concepts = new Map(words.map((word): [string, Concept] => [stem(word), new Map([[stem(word), 1]])]));
  const widen = (term: string, meanings: string[], weight: number) => {
    const concept = concepts.get(term) ?? new Map();
    for (const meaning of meanings) concept.set(meaning, Math.max(weight, concept.get(meaning) ?? 0));
    concepts.set(term, concept);
  };

  // Phrases need the small words too.
  const spoken = (query.toLowerCase().match(/\p{L}+/gu) ?? []).slice(0, MAX_WORDS).map(stem);
  const isSpoken = ([first, second = '']: string[]) =>
    spoken.some((term, at) => term === first && spoken.slice(at + 1, at + 1 + PHRASE_SPAN).includes(second));
  const phrases = entries.filter(({ phrase }) => isSpoken(phrase));
  // The words of a phrase lose their other senses: "get rid of" does not fetch.
  const bound = new Set(phrases.flatMap(({ phrase }) => phrase));
  for (const term of bound) concepts.get(term)?.set(term, RELATED);
  for (const { meanings } of phrases) widen(`(${meanings})`, meanings, PHRASE);
  for (const {
    phrase: [term = '', second],
    meanings,
  } of entries) {
    if (!second && concepts.has(term) && !bound.has(term)) widen(term, meanings, RELATED);
  }
  for (const [index, word] of words.entries()) {
    const compound = stem(word + (words[index + 1] ?? ''));
    if (known.has(compound)) widen(stem(word), [compound], 1);
    if (concepts.get(stem(word))?.size === 1 && !known.has(stem(word)))
      widen(stem(word), lookalikes(word, known), MISSPELT);
  }
  return [...concepts.values()];
}

/** The terms that an unknown word may be a slip for, the start of, or made of. */
function lookalikes(word: string, known: ReadonlyMap<string, unknown>): string[] {
  if (word.length < 4) return [];
  const term = stem(word);
  const isPart = (other: string) =>
    other.length > 2 && word.startsWith(other) && known.has(stem(word.slice(other.length)));
  const isSlip = (other: string) => term.length > 4 && other[0] === term[0] && distance(other, term) === 1;
  return [...known.keys()].filter((other) => other.startsWith(term) || isPart(other) || isSlip(other));
}
