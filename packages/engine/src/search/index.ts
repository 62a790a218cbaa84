import { type Concept, type Known, readQuery } from './query';
import { termsOf } from './terms';

export interface SearchField<Item> {
  /** Or its terms, if they are at hand. */
  text(item: Item): string | string[];
  /** How much a word counts here; 1 suits running text. */
  weight: number;
  /** The field names the item, so the less of it that a query leaves unexplained, the better the match. */
  isTitle?: boolean;
}

/** Scales an item's score, and leaves it out with 0 or `false`. */
type Weigh<Item> = (item: Item) => number | boolean;

// BM25's usual constants.
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;
/** How much a title that the query explains in full adds to the score. */
const TITLE_BONUS = 2.5;
/** Below 1, so that matching several concepts beats matching one of them strongly. */
const COVERAGE = 0.75;
/** A match that is this much weaker than the best one is noise. */
const NOISE = 0.15;

/**
 * Ranks items for a query in everyday words: BM25F over stemmed words, with synonyms.
 *
 * @example new SearchIndex(requests, [{ text: (request) => request.name, weight: 3, isTitle: true }]).search('sign in')
 */
export class SearchIndex<Item> {
  /** For each term, its weighted frequency in each item that has it. */
  readonly #postings = new Map<string, Map<number, number>>();
  /** For each item, the terms of each of its titles. */
  readonly #titles: string[][][];

  constructor(
    private readonly items: readonly Item[],
    fields: SearchField<Item>[],
  ) {
    this.#titles = items.map(() => []);
    for (const { text, weight, isTitle } of fields) {
      const all = items.map((item) => text(item)).map((found) => (typeof found === 'string' ? termsOf(found) : found));
      const average = all.reduce((sum, terms) => sum + terms.length, 0) / all.filter((terms) => terms.length).length;
      for (const [index, terms] of all.entries()) {
        const share = weight / (1 - LENGTH_EFFECT + (LENGTH_EFFECT * terms.length) / average);
        for (const term of terms) {
          const posting = this.#postings.get(term) ?? new Map<number, number>();
          this.#postings.set(term, posting.set(index, (posting.get(index) ?? 0) + share));
        }
        if (isTitle && terms.length) this.#titles[index]?.push([...new Set(terms)]);
      }
    }
  }

  /** Every term that occurs. */
  get terms(): Known {
    return this.#postings;
  }

  /** The matches, best first. */
  search(text: string, weigh?: Weigh<Item>): Item[] {
    const ranked = this.matches(text, weigh);
    const floor = (ranked[0]?.score ?? 0) * NOISE;
    return ranked.filter(({ score }) => score > floor).map(({ item }) => item);
  }

  /** Every item that holds a word of the query, with its score. */
  matches(text: string, weigh: Weigh<Item> = () => 1): { item: Item; score: number }[] {
    const scores = new Map<number, number>();
    const asked: Concept = new Map();
    for (const concept of readQuery(text, this.#postings)) {
      for (const [term, sureness] of concept) asked.set(term, Math.max(sureness, asked.get(term) ?? 0));
      for (const [index, score] of this.#score(concept))
        scores.set(index, (scores.get(index) ?? 0) + score ** COVERAGE);
    }
    const ranked = Array.from(scores, ([index, score]) => {
      const item = this.items[index] as Item;
      return {
        index,
        item,
        score: score ** (1 / COVERAGE) * Number(weigh(item)) * (1 + TITLE_BONUS * this.#explained(index, asked)),
      };
    }).sort((a, b) => b.score - a.score || a.index - b.index);
    return ranked.filter(({ score }) => score > 0);
  }

  /** An item is credited once, however many of the concept's terms it holds. */
  #score(concept: Concept): Map<number, number> {
    const holders = new Set([...concept.keys()].flatMap((term) => [...(this.#postings.get(term)?.keys() ?? [])]));
    const best = new Map<number, number>();
    for (const [term, sureness] of concept) {
      // A rare word for a common thing tells less than its rarity suggests.
      const worth = sureness * (0.25 * this.#termRarity(term) + 0.75 * this.#rarity(holders.size));
      for (const [index, frequency] of this.#postings.get(term) ?? []) {
        best.set(index, Math.max(best.get(index) ?? 0, (worth * frequency) / (frequency + SATURATION)));
      }
    }
    return best;
  }

  #termRarity(term: string): number {
    return this.#rarity(this.#postings.get(term)?.size ?? 0);
  }

  #rarity(count: number): number {
    return Math.log(1 + (this.items.length - count + 0.5) / (count + 0.5));
  }

  /** From 0 to 1: how much of an item's titles the query accounts for. The best of them counts most. */
  #explained(index: number, asked: Concept): number {
    const total = (terms: string[], share: (term: string) => number) =>
      terms.reduce((sum, term) => sum + share(term) * this.#termRarity(term), 0);
    const shares = (this.#titles[index] ?? []).map(
      (terms) => total(terms, (term) => Math.sqrt(asked.get(term) ?? 0)) / total(terms, () => 1),
    );
    const mean = shares.reduce((sum, share) => sum + share / shares.length, 0);
    return 0.3 * Math.max(0, ...shares) + 0.7 * mean;
  }
}
