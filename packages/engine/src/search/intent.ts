import { type Action, actionOf } from './actions';
import { type Concept, conceptsOf, type Known, withoutPreamble } from './query';
import { looksPlural, readSentence } from './sentence';
import { namesOutcome, termOf, termsOf, wordsOf } from './terms';

/** What a request asks to be done, and to what. */
export interface Intent {
  /** Its verb as it was written, as a term. */
  lead?: string;
  /** What the verb may mean, unless it is one that any API has, such as "get". */
  verb?: Concept;
  /** What it is about, the head noun last. */
  object: Concept[];
  context: Concept[];
  /** What it may set out to do. `act` comes first if the verb leaves that open. Empty if it has no verb. */
  actions: Action[];
  asksToDelete: boolean;
  isPlural: boolean;
  isOwn: boolean;
  asksForCount: boolean;
  /** Whether its verb acts on something that is there already. */
  needsExisting: boolean;
}

/** How the searched document uses its words. */
export interface Usage {
  terms: Known;
  /** Those that open the summary of a write. */
  verbs: ReadonlySet<string>;
  /** Those that name something that can be read. */
  resources: ReadonlySet<string>;
  /** Those that name the outcome of a verb, as "protections" does of "protect". */
  outcomes: ReadonlySet<string>;
  /** `a b` for each resource `b` that a path has right below `a`. */
  nestings: ReadonlySet<string>;
}

/** These may end something without deleting it, so they ask for a deletion only where the API calls it so. */
const ENDING = /^(stop|end|kill|terminate|quit|close|cancel|withdraw|shut|call|lift|dismiss)\b/i;
/** As in "bulk delete users". */
const LATER_DELETE = /(?<!(not|n't|never|without|than) )\b(delete|remove)\b/i;
/** These create a link between things that exist. */
const LINKING = /^(assign|link|connect|join)\b/i;
const REVOKE = termOf('revoke');

export function readIntent(query: string, usage: Usage): Intent {
  const text = withoutPreamble(query);
  const concepts = conceptsOf(text, usage.terms);
  const conceptOf = (term: string) => concepts.get(term) ?? new Map([[term, 1]]);
  const [opening = ''] = wordsOf(text);
  const makesOutcome = usage.outcomes.has(termOf(opening)) && !namesOutcome(opening);
  const sentence = readSentence(text, (term, word, next) => {
    if (looksPlural(word)) return false;
    if (makesOutcome) return true;
    if (actionOf(term) || usage.verbs.has(term) || !usage.resources.has(term)) return true;
    // It names a resource too. "Issue comment" follows the order of a path, and "label issue" does not.
    if (!next || looksPlural(next) || usage.nestings.has(`${term} ${termOf(next)}`)) return false;
    return usage.nestings.has(`${termOf(next)} ${term}`) || [...conceptOf(term).keys()].some(actionOf);
  });
  const state = stateIn(text, usage);
  const keyword = sentence.isQuestion || actionOf(sentence.verb) ? undefined : keywordVerbIn(text);
  const lead = state ?? keyword ?? sentence.verb;
  const meanings = lead === undefined ? [] : [...conceptOf(lead)];
  // The words of "get rid of" have lost their own sense.
  const plain = !state && meanings.some(([term, sureness]) => term === lead && sureness === 1) && actionOf(lead);

  let actions: Action[] = [];
  if (sentence.isQuestion) actions = ['read'];
  else if (state) actions = ['act', 'update'];
  else if (plain) actions = [plain];
  // To revoke is to delete, but the words that it is a synonym of are not.
  else if (lead) actions = ['act', ...meanings.flatMap(([term]) => (term !== REVOKE && actionOf(term)) || [])];

  // One saves or publishes something new, unless a place for it is named.
  const isNew =
    makesOutcome ||
    /^\w+ (an? )?new\b/i.test(text) ||
    (actions.includes('create') && /^\w+ an? /i.test(text) && sentence.context.length === 0);
  if (actions[0] === 'act' && !state && isNew) actions = ['act', 'create'];

  const undoes =
    /^undo\b/i.test(text) ||
    (/^un/i.test(text) && usage.terms.has(lead?.slice(2) ?? '')) ||
    /^stop \w+ing\b/i.test(text);
  const nouns = (terms: string[]) => terms.filter((term) => term !== state && term !== keyword).map(conceptOf);
  const object = nouns(keyword && sentence.verb ? [sentence.verb, ...sentence.object] : sentence.object);
  const context = nouns(sentence.context);
  // "Who" asks for people, whatever else is named.
  const asksWho = /^who\b/i.test(text);
  return {
    lead,
    verb: lead && !plain ? new Map(meanings.filter(([term]) => term === state || !actionOf(term))) : undefined,
    object: asksWho ? [conceptOf('who')] : object,
    context: asksWho ? [...object, ...context] : context,
    actions,
    asksToDelete:
      undoes ||
      (!plain && !sentence.isQuestion && LATER_DELETE.test(text)) ||
      (actions.includes('delete') && !ENDING.test(text)),
    isPlural: asksWho ? !sentence.isOwn : sentence.isPlural,
    isOwn: sentence.isOwn,
    needsExisting: actions[0] === 'act' && (!actions.includes('create') || LINKING.test(text)),
    asksForCount: /^(how many|count|number of)\b/i.test(text),
  };
}

/** The last word of "mark it as done" or "make a list private", which tells more than the verb. */
function stateIn(text: string, { resources }: Usage): string | undefined {
  const [state = '', before = ''] = text.toLowerCase().split(/\s+/).reverse().map(termOf);
  if (/^(mark|set|flag) .* as \w+$/i.test(text)) return state;
  if (/^make .+ an? \w+$/i.test(text) && !/ (of|for|to|in|on|with|from) /i.test(text)) return state;
  const mayBeState = /^make( \w+){2,4}$/i.test(text);
  return mayBeState && resources.has(before) && !resources.has(state) ? state : undefined;
}

/** Keywords come in any order, as in "order delete", and some languages put the verb anywhere. */
function keywordVerbIn(text: string): string | undefined {
  if (/\b(an?|the|my|of|to|for|from|in|on)\b|(s|ed)$/i.test(text)) return undefined;
  const terms = termsOf(text);
  return (/[a-z]$/i.test(text) ? terms.slice(-1) : terms).find((term) => actionOf(term));
}
