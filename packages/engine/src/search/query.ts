import { distance } from 'fastest-levenshtein';
import type { Action } from './actions';
import { termOf, termsOf, wordsOf } from './terms';
import { EVERYDAY, SYNONYMS, VERBS } from './vocabulary';

/** One thing that a query asks for: the terms that may express it, and how surely each does. */
export type Concept = Map<string, number>;

interface Entry {
  phrase: string[];
  meanings: string[];
  /** It holds only for the opening word: "store a key", but not "find a store". */
  isVerb: boolean;
}

export type Known = ReadonlyMap<string, unknown>;

const RELATED = 0.7;
const PHRASE = 0.9;
const MISSPELT = 0.6;
const VAGUE = 0.6;
/** For a verb that is not what the query sets out to do. */
const ASIDE = 0.3;
/** A request opens with its verb and object and goes on to circumstances, so each concept counts less than the last. */
const FADING = 0.93;
/** How far the words of a phrase may lie apart, as in "turn the alarm off". */
const PHRASE_SPAN = 4;
const MAX_WORDS = 64;
const MAX_LENGTH = 1000;

const PREAMBLE =
  /^\s*(please |(see|check|show|show me|tell me|find out|list) (?=who |which |what |how )|\w+ly (?=(create|update|delete|remove) )|(an? |the )?(api|endpoint|operation|tool) (to|that) |(how|where) (do|can|should) (i|we|you) |how to |(can|could) you |((i|we)('d| would)? )?(want|need|like) to )+/i;
const QUESTION = /^(what|which|who|whose|when|where|why|how|is|are|was|were|am|do|does|did|has|have|can)$/;
/** What follows the verb of an order. */
const OBJECT = /^(an?|the|this|that|these|those|my|our|me|all|every\w*|some\w*|up|out|off)$/;
const PARTICLE = /^(up|down|in|out|on|off|back)$/;
/** These make a noun of a verb. */
const SUFFIXES = ['er', 'or', 'ee', 'ment', 'ion', 'ation', 'al'];
/** Words that fill a sentence more often than they name a resource. */
const FILLERS = new Set(termsOf('my me own one new person someone somebody anyone every everything'));
const ACTIONS = new Map<string, Action>([
  ['get', 'read'],
  ['list', 'read'],
  ['search', 'read'],
  [termOf('create'), 'create'],
  [termOf('update'), 'update'],
  [termOf('delete'), 'delete'],
]);

let entries: Entry[] | undefined;

function readEntries(lines: string, isVerb: boolean): Entry[] {
  return lines.split('\n').flatMap((line) => {
    const [left = '', right = left] = line.split('>');
    const meanings = termsOf(right);
    return (left.match(/\S+/g) ?? []).map((item) => ({ phrase: item.split('_').map(termOf), meanings, isVerb }));
  });
}

export const withoutPreamble = (query: string) =>
  query
    .slice(0, MAX_LENGTH)
    .replace(PREAMBLE, '')
    .replace(/[\s.?!]+$/, '')
    .trim();

/** Phrases and questions need the small words too. */
const spokenIn = (text: string) => (text.toLowerCase().match(/\p{L}+/gu) ?? []).slice(0, MAX_WORDS);

/** The concepts, each weighted by its place. `known` holds the terms that occur in what is searched. */
export function readQuery(query: string, known: Known): Concept[] {
  const text = withoutPreamble(query);
  const concepts = conceptsOf(text, known);
  const actions = actionsOf(spokenIn(text), concepts);
  const isAside = (term: string) => ACTIONS.has(term) && !actions.includes(ACTIONS.get(term) as Action);
  return [...concepts].map(([own, concept], at) => {
    const weight = FADING ** at * (FILLERS.has(own) ? VAGUE : 1) * (isAside(own) ? ASIDE : 1);
    return new Map(Array.from(concept, ([term, sureness]) => [term, sureness * weight]));
  });
}

/** The concepts, each under the term that brought it up. */
export function conceptsOf(text: string, known: Known): Map<string, Concept> {
  const words = wordsOf(text).slice(0, MAX_WORDS);
  const spoken = spokenIn(text);
  entries ??= [...readEntries(SYNONYMS + EVERYDAY, false), ...readEntries(VERBS, true)];
  const terms = spoken.map(termOf);
  const [lead = ''] = terms;
  const concepts = new Map(words.map(termOf).map((term): [string, Concept] => [term, new Map([[term, 1]])]));
  const widen = (term: string, meanings: string[], weight: number) => {
    const concept = concepts.get(term) ?? new Map();
    for (const meaning of meanings) concept.set(meaning, Math.max(weight, concept.get(meaning) ?? 0));
    concepts.set(term, concept);
  };

  const usable = entries.filter(({ phrase, isVerb }) => !isVerb || phrase[0] === lead);
  const phrases = usable.filter(({ phrase }) => isSpoken(phrase, terms));
  // The words of a phrase lose their other senses: "get rid of" does not fetch.
  const bound = new Set(phrases.flatMap(({ phrase }) => phrase));
  for (const term of bound) {
    if (ACTIONS.has(term)) concepts.get(term)?.clear();
    else concepts.get(term)?.set(term, RELATED);
  }
  for (const { phrase, meanings } of phrases) widen(phrase[0] ?? '', meanings, PHRASE);
  for (const { phrase, meanings } of usable) {
    const [term = '', second] = phrase;
    if (!second && (concepts.has(term) || term === lead) && !bound.has(term)) widen(term, meanings, RELATED);
  }
  // "What orders are late" asks for a list.
  if (lead === 'what' && /[^s]s$/.test(words[0] ?? '') && words[0] === spoken[1]) {
    concepts.set(lead, new Map([['list', 1]]));
  }
  // "Log a user out" is a logout, and to watch is to be a watcher.
  const particle = spoken.slice(1, 1 + PHRASE_SPAN).find((word) => PARTICLE.test(word));
  if (particle && known.has(termOf(spoken[0] + particle))) widen(lead, [termOf(spoken[0] + particle)], 1);
  const derived = SUFFIXES.map((suffix) => termOf(spoken[0]?.replace(/e$/, '') + suffix)).filter((term) =>
    known.has(term),
  );
  if (derived.length > 0 && concepts.get(lead)?.size) widen(lead, derived, PHRASE);
  if (/^re.{3}/.test(lead) && !known.has(lead) && known.has(lead.slice(2))) widen(lead, [lead.slice(2)], RELATED);
  // To unpin is to delete a pin.
  if (lead.startsWith('un') && known.has(lead.slice(2))) widen(lead, [lead.slice(2), termOf('delete')], PHRASE);
  for (const [index, word] of words.entries()) {
    const term = termOf(word);
    const compound = termOf(word + (words[index + 1] ?? ''));
    if (compound !== term && known.has(compound))
      for (const part of words.slice(index, index + 2)) widen(termOf(part), [compound], 1);
    if (concepts.get(term)?.size === 1 && !known.has(term)) widen(term, lookalikes(word, known), MISSPELT);
  }
  return concepts;
}

function isSpoken([first, ...rest]: string[], terms: string[]): boolean {
  const follows = (at: number) =>
    rest.every((term) => terms.slice(at + 1, at + PHRASE_SPAN + rest.length).includes(term));
  return rest.length > 0 && terms.some((term, at) => term === first && follows(at));
}

/** The opening decides, since a later verb only describes: "bring back a file I deleted". */
function actionsOf([first = '', second = '']: string[], concepts: Map<string, Concept>): Action[] {
  if (QUESTION.test(first)) return ['read'];
  // "Get a link" may need one to be made.
  if (first === 'get' && /^an?$/.test(second)) return ['read', 'create'];
  const actionsIn = (concept?: Concept) => [...(concept?.keys() ?? [])].flatMap((term) => ACTIONS.get(term) ?? []);
  const opening = actionsIn(concepts.get(termOf(first)));
  if (opening.length > 0) return opening;
  // Keywords come in any order: "order delete".
  return OBJECT.test(second) ? ['act'] : [...concepts.values()].flatMap(actionsIn);
}

/** The terms that an unknown word may be a slip for, the start of, derived from, or made of. */
function lookalikes(word: string, known: Known): string[] {
  if (word.length < 4) return [];
  const term = termOf(word);
  const isPart = (other: string) =>
    other.length > 2 && word.startsWith(other) && (other.length > 4 || known.has(termOf(word.slice(other.length))));
  const isSlip = (other: string) => term.length > 4 && other[0] === term[0] && distance(other, term) === 1;
  return [...known.keys()].filter((other) => other.startsWith(term) || isPart(other) || isSlip(other));
}
