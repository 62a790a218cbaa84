/**
 * What each signal adds to an operation's score. A signal runs from 0 to about 1. The weights are a logistic regression
 * over the tuned requests in corpus/search, rounded. The first and the last four were then adjusted.
 */
const WEIGHTS = {
  /** BM25 over all of its text, as a share of the best. */
  relevance: 5,

  // How much of the request it accounts for.
  inTitle: 1.2,
  inTitleOrInputs: 1.6,
  inAnyText: 2.3,
  objectInTitle: 0.5,
  /** "Comments of an issue" lie below `/issues`. */
  contextInParents: 1.7,
  contextIsOwner: 1,
  objectOfOwner: 0.8,
  /** "The log of a build" is not the build. */
  unaskedContextItself: -1.5,
  /** "The priority of a task" is a field of what the path picks. */
  objectIsField: 1.6,
  sameNumber: 1.5,
  bothOwn: 2,

  // How much of it the request accounts for.
  summaryObjectAsked: 1.2,
  unaskedPath: -1.7,
  unaskedName: -1,
  unaskedOwner: -0.7,

  // A verb that any API has, against what it does.
  sameAction: 1.7,
  sameActionOnObject: 1,
  sameVerb: 1.5,

  // Any other verb. It may be the operation's own, name what is created, or name a state that a body sets.
  verbIsTarget: 0.7,
  verbIsState: 1.2,
  actsBelowObject: 0.6,
  likelyAction: 1.4,
  likelyActionOnObject: 1.4,
  /** One archives a project that exists, and does not create one. */
  objectExists: 1.5,
  createsObjectUnasked: -1,
  customAction: 0.8,

  readForWrite: -2.7,
  askedDeletion: 1.2,
  unaskedDeletion: -1.9,

  ownVerb: 0.5,
  writeForRead: -0.7,
  unusual: -0.8,
  depth: -0.1,
};

export type Signals = Record<keyof typeof WEIGHTS, number>;

export function scoreOf(signals: Signals): number {
  let score = 0;
  for (const name in WEIGHTS) score += WEIGHTS[name as keyof Signals] * signals[name as keyof Signals];
  return score;
}
