import { setImmediate as giveWay } from 'node:timers/promises';
import { actionOf } from './actions';
import { SearchIndex } from './index';
import { type Intent, readIntent, type Usage } from './intent';
import { type Operation, type Profile, profileOf, segmentsOf } from './profile';
import { type InputTerms, signalsOf } from './signals';
import { termsOf } from './terms';
import { type Signals, scoreOf } from './weights';

interface Entry<Item> {
  item: Item;
  profile: Profile;
  inputs?: InputTerms;
}

interface Candidate<Item> {
  item: Item;
  signals: Signals;
  score: number;
}

/** How many of the best matches by text are judged, and for how many of those the inputs are read. */
const MAX_CANDIDATES = 300;
const SHORTLIST = 50;
/** A match that scores this much less than the best one is noise. */
const NOISE = 11;
/** For each earlier version of the same operation, so that five versions do not fill the first page. */
const REPEAT_PENALTY = 3;
/** Reciprocal rank fusion. So low that the first of one wording beats the fifth of two. */
const FUSION_OFFSET = 1;
const MAX_BACKGROUND_TERMS = 120;
const BATCH = 100;

const routeOf = ({ resources }: Profile) => resources.flat().join(' ');

/** Ranks the operations of HTTP APIs by what a request asks of what. */
export class OperationIndex<Item extends Operation> {
  readonly #size: number;
  readonly #deletions: number;
  readonly #index: SearchIndex<Entry<Item>>;
  readonly #usage: Usage;
  /** For each term, how many titles have it, and how many of those are of deletions. */
  readonly #titles = new Map<string, { all: number; deletions: number }>();

  /** Gives way to other calls while it reads. */
  static async of<Source, Item extends Operation>(sources: Source[], read: (source: Source) => Item) {
    const entries: Entry<Item>[] = [];
    for (const source of sources) {
      const item = read(source);
      if (entries.push({ item, profile: profileOf(item) }) % BATCH === 0) await giveWay();
    }
    return new OperationIndex(entries);
  }

  private constructor(entries: Entry<Item>[]) {
    const verbs = new Set<string>();
    const resources = new Set<string>();
    const nestings = new Set<string>();
    const outcomes = new Set(entries.flatMap(({ profile }) => profile.outcomes));
    // Often only one operation on a resource says what the resource is for, so they share their descriptions.
    const backgrounds = new Map<string, string[]>();
    for (const { profile } of entries) {
      const background = [...(backgrounds.get(routeOf(profile)) ?? []), ...profile.description.slice(0, 40)];
      backgrounds.set(routeOf(profile), background.slice(0, MAX_BACKGROUND_TERMS));
      for (const term of profile.title) {
        const { all, deletions } = this.#titles.get(term) ?? { all: 0, deletions: 0 };
        this.#titles.set(term, { all: all + 1, deletions: deletions + Number(profile.action === 'delete') });
      }
      nestings.add(
        profile.resources
          .slice(-2)
          .map((terms) => terms.at(-1))
          .join(' '),
      );
      if (profile.action === 'read') for (const term of profile.resources.flat()) resources.add(term);
      else if (profile.sentence.verb) verbs.add(profile.sentence.verb);
    }
    this.#size = entries.length;
    this.#deletions = entries.filter(({ profile }) => profile.action === 'delete').length;
    this.#index = new SearchIndex(entries, [
      { text: ({ profile }) => profile.name, weight: 1.5, isTitle: true },
      { text: ({ profile }) => profile.summary, weight: 2, isTitle: true },
      { text: ({ profile }) => profile.resources.flat(), weight: 1.5 },
      { text: ({ profile }) => plainTitleOf(profile), weight: 2, isTitle: true },
      { text: ({ item }) => item.tags.join(' '), weight: 0.5 },
      { text: ({ profile }) => profile.description, weight: 0.5 },
      { text: ({ profile }) => backgrounds.get(routeOf(profile)) ?? [], weight: 0.3 },
    ]);
    this.#usage = { terms: this.#index.terms, verbs, resources, outcomes, nestings };
  }

  /** The matches for one or several wordings of a request, best first. A deletion is first only if one is asked for. */
  async search(wordings: string[], keeps: (item: Item) => boolean, mayDelete = false): Promise<Item[]> {
    const fused = new Map<Item, number>();
    const mayLead = new Set<Item>();
    for (const wording of wordings) {
      const candidates = await this.#candidates(wording, keeps);
      const isSafe = ({ signals }: Candidate<Item>) => mayDelete || !signals.unaskedDeletion;
      const floor = (candidates.find(isSafe)?.score ?? Infinity) - NOISE;
      for (const [rank, candidate] of candidates.filter(({ score }) => score > floor).entries()) {
        fused.set(candidate.item, (fused.get(candidate.item) ?? 0) + 1 / (FUSION_OFFSET + rank + 1));
        if (isSafe(candidate)) mayLead.add(candidate.item);
      }
    }
    const ranked = [...fused].sort(([, a], [, b]) => b - a).map(([item]) => item);
    const first = ranked.find((item) => mayLead.has(item));
    return first ? [first, ...ranked.filter((item) => item !== first)] : [];
  }

  /** The matches for one wording with the reasons for their scores, best first. */
  async #candidates(wording: string, keeps: (item: Item) => boolean): Promise<Candidate<Item>[]> {
    const intent = readIntent(wording, this.#usage);
    const matches = this.#index.matches(wording, ({ item }) => keeps(item)).slice(0, MAX_CANDIDATES);
    const best = matches[0]?.score ?? 1;
    const judge = (entry: Entry<Item>, relevance: number, inputs?: InputTerms) => {
      const { item, profile } = entry;
      const asksToDelete = profile.action === 'delete' && this.#asksToDelete(intent, profile);
      const signals = signalsOf({ intent, profile, inputs, relevance, asksToDelete, rarity: this.#rarity });
      return { item, entry, relevance, signals, score: scoreOf(signals) };
    };
    const judged = matches.map(({ item, score }) => judge(item, score / best)).sort(byScore);
    for (const [at, { entry, relevance }] of judged.slice(0, SHORTLIST).entries()) {
      if (!entry.inputs) await giveWay();
      entry.inputs ??= await inputTermsOf(entry.item);
      judged[at] = judge(entry, relevance, entry.inputs);
    }

    const versions = new Map<string, number>();
    for (const candidate of judged.sort(byScore)) {
      const { method, summary, name, path } = candidate.item;
      const key = `${method} ${summary || name} ${segmentsOf(path).slice(-3)}`;
      const earlier = versions.get(key) ?? 0;
      versions.set(key, earlier + 1);
      candidate.score -= Math.min(earlier, 2) * REPEAT_PENALTY;
    }
    return judged.sort(byScore);
  }

  /** In so many words, or in the document's own: its verb for this one, or the word that marks most of its deletions. */
  #asksToDelete({ asksToDelete, lead, actions, object, context }: Intent, { verbs, sentence }: Profile): boolean {
    if (asksToDelete || (actions.length > 0 && actions[0] !== 'act')) return asksToDelete;
    const hasPlainVerb = [...verbs].some((verb) => actionOf(verb) === 'delete');
    if (lead && (hasPlainVerb ? lead === sentence.verb : verbs.has(lead)) && !this.#usage.resources.has(lead))
      return true;
    return [...object, ...context].some(([first]) => {
      const term = first?.[0] ?? '';
      const { all = 0, deletions = 0 } = this.#titles.get(term) ?? {};
      return !actionOf(term) && deletions === all && deletions > this.#deletions / 2;
    });
  }

  readonly #rarity = (term: string) =>
    Math.log(1 + this.#size / (2 + (this.#titles.get(term)?.all ?? 0))) / Math.log(1 + this.#size / 2);
}

const byScore = (a: { score: number }, b: { score: number }) => b.score - a.score;

/** What it does and its last resource, in the words that a request would use. */
function plainTitleOf({ action, isList, resources }: Profile): string[] {
  const verbs = { read: isList ? 'get list' : 'get', create: 'create', update: 'update', delete: 'delete', act: '' };
  return [...termsOf(verbs[action]), ...(resources.at(-1) ?? [])];
}

async function inputTermsOf(operation: Operation): Promise<InputTerms> {
  const inputs = await operation.inputs();
  const terms = (text: string) => termsOf(text.slice(0, 200));
  return {
    names: new Set(inputs.flatMap(({ name, values }) => [name, ...values].flatMap(terms))),
    descriptions: new Set(inputs.flatMap(({ description }) => terms(description))),
  };
}
