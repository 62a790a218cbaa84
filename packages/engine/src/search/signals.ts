import { type Action, actionOf } from './actions';
import type { Intent } from './intent';
import type { Profile } from './profile';
import type { Concept } from './query';
import type { Signals } from './weights';

/** The terms of what an operation takes. */
export interface InputTerms {
  /** Of the names and of the enums. */
  names: ReadonlySet<string>;
  descriptions: ReadonlySet<string>;
}

export interface Evidence {
  intent: Intent;
  profile: Profile;
  inputs?: InputTerms;
  relevance: number;
  /** Whether the request asks for a deletion such as this. */
  asksToDelete: boolean;
  /** From 0 for a term that every title has, to 1 for one that none has. */
  rarity(term: string): number;
}

export function signalsOf(evidence: Evidence): Signals {
  return Object.assign(nounSignals(evidence), verbSignals(evidence));
}

type Terms = ReadonlySet<string> | readonly string[];

/** From 0 to 1: how surely some of the terms express a concept. */
function match(concept: Concept | undefined, terms: Terms = []): number {
  let best = 0;
  for (const [term, sureness] of concept ?? []) {
    if (sureness > best && ('has' in terms ? terms.has(term) : terms.includes(term))) best = sureness;
  }
  return best ** 2;
}

const bestMatch = (concepts: Concept[], terms: Terms) => Math.max(0, ...concepts.map((one) => match(one, terms)));

/** An input's name may also be derived from the word, as `assignees` is from "assign". */
function matchInput(concept: Concept | undefined, inputs?: InputTerms): number {
  for (const [term, sureness] of concept ?? []) {
    if (sureness < 1 || term.length < 5) continue;
    for (const name of inputs?.names ?? []) if (name.startsWith(term)) return 1;
  }
  return match(concept, inputs?.names);
}

const conceptsOf = ({ verb, object, context }: Intent) => [...(verb ? [verb] : []), ...object, ...context];

/** How much of some terms the request has asked for. */
function askedShare(intent: Intent, terms: string[]): number {
  const concepts = conceptsOf(intent);
  return terms.reduce((sum, term) => sum + bestMatch(concepts, [term]) / terms.length, 0);
}

const changes = ({ action }: Profile) => action !== 'read' && action !== 'delete';
const onlyReads = ({ actions }: Intent) => actions[0] === 'read';

function nounSignals({ intent, profile, inputs, relevance, rarity }: Evidence) {
  const { object, context } = intent;
  const { title, owner, resources } = profile;
  const all = conceptsOf(intent);
  const head = object.at(-1);
  const inTitle = (concept?: Concept) => match(concept, title);
  const inTitleOrInputs = (concept?: Concept) => Math.max(inTitle(concept), matchInput(concept, inputs));
  const inAnyText = (concept: Concept) =>
    Math.max(inTitleOrInputs(concept), match(concept, profile.description), match(concept, inputs?.descriptions));
  /** The share that is found, in which a rare word counts more. */
  const share = (concepts: Concept[], found: (concept: Concept) => number) => {
    const weights = concepts.map(([first]) => rarity(first?.[0] ?? ''));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return concepts.reduce((sum, concept, at) => sum + ((weights[at] as number) * found(concept)) / total, 0);
  };
  const unasked = (terms: string[]) => {
    const nouns = [...new Set(terms)].filter((term) => !actionOf(term));
    return Math.log1p(nouns.reduce((sum, term) => sum + rarity(term) * (1 - bestMatch(all, [term])), 0));
  };
  const parents = [...resources.slice(0, -1).flat(), ...profile.placeholders];
  const wantsChange = intent.actions.length > 0 && !onlyReads(intent);
  const hasOtherOwner = owner.length > 0 && !intent.isOwn && object.length + context.length > 0;
  return {
    relevance: Math.sqrt(relevance),
    inTitle: share(all, inTitle),
    inTitleOrInputs: share(all, inTitleOrInputs),
    inAnyText: share(all, inAnyText),
    objectInTitle: share(object, inTitle),
    contextInParents: share(context, (concept) => match(concept, parents)) * (head ? inTitleOrInputs(head) : 1),
    contextIsOwner: bestMatch(context, owner),
    objectOfOwner: bestMatch(context, owner) * (head ? inAnyText(head) : 0),
    objectIsField: wantsChange && changes(profile) ? matchInput(head, inputs) * bestMatch(context, owner) : 0,
    sameNumber: Number(
      onlyReads(intent) &&
        profile.action === 'read' &&
        (intent.isPlural === profile.isList || (intent.asksForCount && title.has('count'))),
    ),
    bothOwn: Number(intent.isOwn && profile.isOwn),
    summaryObjectAsked: askedShare(intent, profile.sentence.object),
    unaskedPath: unasked(resources.flat()),
    unaskedName: unasked(profile.name),
    unaskedOwner: hasOtherOwner ? 1 - askedShare(intent, owner) : 0,
    unusual: Number(profile.isUnusual),
    depth: Math.log1p(resources.length),
  };
}

function verbSignals({ intent, profile, inputs, asksToDelete }: Evidence) {
  const { lead = '', verb, object, context, actions, needsExisting } = intent;
  const { action, target, owner, sentence } = profile;
  const head = object.at(-1);
  const nouns = [...object, ...context];
  const summaryHead = sentence.object.slice(-1);
  const isOpen = actions[0] === 'act';
  const does = (wanted: Action) => wanted !== 'act' && (wanted === action || profile.otherActions.includes(wanted));
  const isSame = Number(!isOpen && actions.some(does));
  const createsObject =
    needsExisting && action === 'create' ? match(head, target) * (1 - bestMatch(context, owner)) : 0;
  const isLikely = Number(isOpen && actions.some(does)) * (1 - createsObject);
  const isAboutObject = Math.max(match(head, target), match(head, summaryHead));
  const onObject = isAboutObject * Math.max(askedShare(intent, target), askedShare(intent, sentence.object));
  const onNamedThing = nouns.length ? bestMatch(nouns, [...owner, ...summaryHead]) : 1;
  // Many documents do not list the values of a state.
  const hasState = Boolean(verb && (inputs?.names.has('state') || inputs?.names.has('status')));
  const isHinted = Math.max(match(verb, inputs?.descriptions), match(verb, profile.description), Number(hasState));
  const setsState = action === 'update' || action === 'act' ? Math.max(matchInput(verb, inputs), isHinted / 2) : 0;
  return {
    sameAction: isSame,
    sameActionOnObject: isSame * onObject,
    sameVerb: Number(!verb && profile.verbs.has(lead)),
    ownVerb: match(verb, profile.verbs),
    unaskedContextItself:
      bestMatch(context, target) * (1 - match(head, profile.title)) * Number(Boolean(head) && action !== 'update'),
    actsBelowObject:
      Number(needsExisting && changes(profile) && action !== 'update') *
      match(head, owner) *
      Math.max(match(verb, profile.title), matchInput(verb, inputs), match(verb, profile.description)),
    verbIsTarget: changes(profile) ? match(verb, target) * onNamedThing : 0,
    verbIsState: setsState * match(head, owner),
    likelyAction: isLikely,
    likelyActionOnObject: isLikely * onObject,
    objectExists: needsExisting && action !== 'read' ? match(head, profile.identified) : 0,
    createsObjectUnasked: createsObject,
    customAction: Number(action === 'act' && actions.length > 0 && !onlyReads(intent)),
    readForWrite: Number(action === 'read' && actions.length > 0 && !actions.includes('read')),
    writeForRead: Number(action !== 'read' && (actions.length === 0 || onlyReads(intent))),
    askedDeletion: Number(action === 'delete' && asksToDelete),
    unaskedDeletion: Number(action === 'delete' && !asksToDelete),
  };
}
