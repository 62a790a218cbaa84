const SECRET_WORD =
  /passw(or)?d|passphrase|passcode|secret(?!ar)|token(?!s|i[sz])|signature|authorization|credential|cookie|(api|private|access|auth|app|signing|encryption|master|subscription|session|license)key(?!word|board)|clientassertion/;
const SECRET_SHORT_WORDS = new Set(['pwd', 'jwt', 'otp', 'totp', 'bearer']);
const SECRET_NAMES = /^((x|basic)?auth|sig|(db|user|admin|smtp)?pass|(access|api|auth|refresh|id|session)?tokens)$/;
/** Access-Control-Allow-Credentials holds a policy, and Postman-Token a random id. */
const HARMLESS_HEADERS = /^(accesscontrol|postmantoken$)/;
const PAGING =
  /(^| )(next|prev|previous|(next|prev)?(page|sync)|paging|pagination|continuation|cursor|skip|delta) ?token$/;
/** A number under such a name is a count or a record's id. */
const COUNTING = /^(max|min|num|total)|s$|(Id|ID|[_-]id)$/;

/** A last word that makes a name describe a secret rather than hold one, as in `token_type`. */
const DESCRIBING_WORDS = new Set(
  `algorithm alg amount changed count created date description domain enabled endpoint endpoints error exp expiration
  expires expiry file format hint kind label length lifetime limit location message method methods mode ms name names
  namespace path placement policy prefix required scope scopes seconds servers status strength supported time timeout
  timestamp title ttl type types updated uri url usage used valid version`.split(/\s+/),
);

/** Some word of a sensitive name occurs in any text that holds one. */
const HINT =
  'pass|secret|token|sig|auth|credential|cookie|key|assertion|pwd|jwt|otp|bearer|basic|eyJ|://[^/@\\s]{1,512}@';

const MAX_CACHED_NAMES = 10_000;

export interface NameCorrections {
  /** Names to hide although they look harmless. */
  redact?: readonly string[];
  /** Names to show although they look sensitive. */
  reveal?: readonly string[];
}

const squash = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}

export function describesSecret(name: string): boolean {
  const [before = '', last = ''] = ['', ...wordsOf(name)].slice(-2);
  // `token_issued_at` is a time, and `token_IN` the token for India.
  return /^(at|in|on)$/.test(last) ? !/^key$/.test(before) && !SECRET_WORD.test(before) : DESCRIBING_WORDS.has(last);
}

export const namesCount = (name: string) => COUNTING.test(name);

function looksSensitive(name: string): boolean {
  const words = wordsOf(name);
  const letters = words.join('');
  if (PAGING.test(words.join(' ')) || HARMLESS_HEADERS.test(letters) || describesSecret(name)) return false;
  return (
    SECRET_WORD.test(letters) ||
    SECRET_NAMES.test(letters) ||
    words.some((word) => word === 'token' || word === 'secret' || SECRET_SHORT_WORDS.has(word))
  );
}

/** The one rule for which names hold secrets. Letter case and separators make no difference. */
export class NameRule {
  readonly #corrections = new Map<string, boolean>();
  readonly #cache = new Map<string, boolean>();
  readonly #hint: RegExp;

  constructor({ redact = [], reveal = [] }: NameCorrections) {
    for (const name of reveal) this.#corrections.set(squash(name), false);
    for (const name of redact) this.#corrections.set(squash(name), true);
    const added = redact.map((name) => [...squash(name)].join('[^a-z0-9]?'));
    this.#hint = new RegExp([HINT, ...added].join('|'), 'i');
  }

  isSensitive(name: string): boolean {
    let sensitive = this.#cache.get(name);
    if (sensitive === undefined) {
      sensitive = this.#corrections.get(squash(name)) ?? looksSensitive(name);
      if (this.#cache.size < MAX_CACHED_NAMES) this.#cache.set(name, sensitive);
    }
    return sensitive;
  }

  isRevealed(name: string): boolean {
    return this.#corrections.size > 0 && this.#corrections.get(squash(name)) === false;
  }

  /** `false` is certain, and far cheaper than reading the text. */
  mayOccurIn(text: string): boolean {
    return this.#hint.test(text);
  }
}
