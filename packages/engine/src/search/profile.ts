import { type Action, actionOf } from './actions';
import { looksPlural, readSentence, type Sentence } from './sentence';
import { namesOutcome, termOf, termsOf, wordsOf } from './terms';

/** An operation of an HTTP API, as search needs it. */
export interface Operation {
  name: string;
  method: string;
  path: string;
  /** One line. */
  summary: string;
  description: string;
  tags: string[];
  deprecated?: boolean;
  /** Costly, so it is asked only of the likely ones. */
  inputs(): Promise<Input[]>;
}

/** A parameter of the query, or a field of the body. */
export interface Input {
  name: string;
  description: string;
  /** Its enum. */
  values: string[];
}

/** What an operation does, and to what. Words are held as terms. */
export interface Profile {
  action: Action;
  /** Beside `action`, as in "create or update". */
  otherActions: Action[];
  /** The words that may be its own verb. */
  verbs: Set<string>;
  /** The segments of the path that name something. */
  resources: string[][];
  /** The last of them, without its verb. */
  target: string[];
  /** The words of the last one that are made from a verb, if the operation creates it. */
  outcomes: string[];
  /** Those of which the path picks one, such as `issues` in `/issues/{id}/labels`. */
  identified: string[];
  /** The last of those. */
  owner: string[];
  placeholders: string[];
  sentence: Sentence;
  name: string[];
  summary: string[];
  description: string[];
  /** Its name, summary and path. */
  title: Set<string>;
  /** Whether it reads many things. */
  isList: boolean;
  /** Whether it is about the caller's own things. */
  isOwn: boolean;
  /** Deprecated, unstable, or of a method that is seldom meant. */
  isUnusual: boolean;
}

const MAX_DESCRIPTION = 1000;
const FILLER = /^(v?\d\w*|api|rest|json)$/i;
const UNSTABLE = /\d(alpha|beta)|\b(alpha|beta|preview|experimental|legacy)(?![a-z])/i;
const OWN_PATH = /^(\/api)?(\/v\d+)?\/user(\/|$)|\/@?(me|my|self|myself)(\/|$)/;

const isPlaceholder = (segment = '') => segment.includes('{');

/** Also cut at `.` and `:`, as in `/chat.postMessage` and `/keys/{id}:disable`. Versions are left out. */
export function segmentsOf(path: string): string[] {
  const route = path.replace(/\{[^{}]*\}/g, '{}').replace(/\?.*/s, '');
  return route.split(/[/.:]/).filter((segment) => segment && !FILLER.test(segment));
}

export function profileOf(operation: Operation): Profile {
  const { method, path, description } = operation;
  const segments = segmentsOf(path);
  const named = segments.filter((segment) => !isPlaceholder(segment));
  const picked = segments.filter((segment, at) => !isPlaceholder(segment) && isPlaceholder(segments[at + 1]));
  const resources = named.map(termsOf).filter((terms) => terms.length > 0);
  const inPath = new Set(resources.flat());
  const isItem = isPlaceholder(segments.at(-1));
  const lastWords = isItem ? [] : wordsOf(named.at(-1) ?? '');
  const isCollection = looksPlural(lastWords.at(-1) ?? '');

  const name = termsOf(operation.name.slice(0, MAX_DESCRIPTION));
  const summary = termsOf(operation.summary);
  const mayBeVerb = (term: string) => Boolean(actionOf(term)) || !inPath.has(term);
  // The summary of a read may open with the name of its resource.
  const sentence = readSentence(operation.summary, (term) => method !== 'GET' || mayBeVerb(term));
  const [pathVerb] = method !== 'GET' && (!isCollection || lastWords.length > 1) ? lastWords.map(termOf) : [];
  const stated = [pathVerb, sentence.verb, ...name].map(actionOf).find(Boolean);
  const eitherVerb = /^(\w+) or (\w+)/.exec(operation.summary.toLowerCase())?.slice(1) ?? [];
  // As in `PUT /teams/{id}/members/{user}`.
  const linksTwo = method === 'PUT' && isItem && picked.length > 1 && stated !== 'update';
  const nouns = resources.map((terms) => terms.filter((term) => !actionOf(term)));
  const isNamedList = name.some((term) => (term === 'list' && !inPath.has(term)) || term === 'search');
  const isOutdated = operation.deprecated || /deprecated/i.test(operation.name + description.slice(0, 200));
  return {
    action: actionOfMethod(method) ?? statedAction(method, stated) ?? actionOfPath(isItem, isCollection),
    otherActions: [...eitherVerb, ...(linksTwo ? ['create'] : [])].flatMap((verb) => actionOf(termOf(verb)) ?? []),
    verbs: new Set(
      [
        sentence.verb ?? [],
        pathVerb ?? [],
        name.filter((term) => !inPath.has(term) || (method !== 'GET' && actionOf(term))),
      ].flat(),
    ),
    resources,
    target: nouns.findLast((terms) => terms.length > 0) ?? [],
    outcomes: method === 'POST' ? lastWords.filter(namesOutcome).map(termOf) : [],
    identified: picked.flatMap(termsOf),
    placeholders: (path.match(/\{[^{}]*\}/g) ?? []).flatMap(termsOf),
    owner: termsOf(picked.at(-1) ?? ''),
    sentence,
    name,
    summary,
    description: termsOf(description.slice(0, MAX_DESCRIPTION)),
    title: new Set([...name, ...summary, ...inPath]),
    isList: sentence.verb === 'list' || (!isItem && (isCollection || sentence.isPlural || isNamedList)),
    isOwn: OWN_PATH.test(path) || sentence.isOwn,
    isUnusual: isOutdated || UNSTABLE.test(path) || /^(HEAD|OPTIONS|TRACE)$/.test(method),
  };
}

/** POST and PUT are used for anything, so there the operation's own words decide, or else its path. */
function actionOfMethod(method: string): Action | undefined {
  if (method === 'POST' || method === 'PUT') return undefined;
  return method === 'DELETE' ? 'delete' : method === 'PATCH' ? 'update' : 'read';
}

const statedAction = (method: string, stated?: Action) => (stated === 'read' && method === 'PUT' ? undefined : stated);

function actionOfPath(isItem: boolean, isCollection: boolean): Action {
  if (isItem) return 'update';
  return isCollection ? 'create' : 'act';
}
