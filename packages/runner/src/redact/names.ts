const SECRET_WORD =
  /passw(or)?d|passphrase|passcode|secret(?!ar)|token(?!s|i[sz])|signature|authorization|credential|cookie|(api|private|access|auth|app|signing|encryption|master|subscription|session|license)key(?!word|board)|clientassertion/;
const SECRET_SHORT_WORDS = new Set(['pwd', 'jwt', 'otp', 'totp', 'bearer']);
const SECRET_NAMES = /^((x|basic)?auth|sig|(db|user|admin|smtp)?pass|(access|api|auth|refresh|id|session)?tokens)$/;
/** Access-Control-Allow-Credentials holds a policy, and Postman-Token a random id. */
const HARMLESS_HEADERS = /^(accesscontrol|postmantoken$|authorizationresponsecode$)/;
const PAGING =
  /(^| )(next|prev|previous|(next|prev)?(page|sync|forward|backward)|paging|pagination|continuation|continue|cursor|skip|delta|resumption|resume|after|before|scroll|marker|offset|start|starting|end|sequence|batch|change|bookmark) ?token$/;
/** A number under such a name is a count or a record's id. */
const COUNTING = /^(max|min|num|total)|s$|(Id|ID|[_-]id)$/;

/** A last word that makes a name describe a secret rather than hold one, as in `token_type`. */
const DESCRIBING_WORDS = new Set(
  `address algorithm alg amount audience balance changed color count created date decimals description domain email
  enabled endpoint endpoints error exp expiration expires expiry file format hint index issuer kind label length lifetime
  limit location message method methods mode ms name names namespace owner path pattern placement policy prefix price
  provider reason ref reference refs required requirement requirements rules scope scopes seconds servers size spec state
  status strength supported symbol time timeout timestamp title ttl type types updated uri url usage used username valid
  version`.split(/\s+/),
);

/** Some word of a sensitive name occurs in any text that holds one, unless escapes hide it. */
const WORD_HINT = 'pass|secret|token|sig|auth|credential|cookie|key|assertion|pwd|jwt|otp|bearer|basic|eyj';
/** A password in a URL, and the escapes that could hide such a word. Each starts with one of `SIGNS`. */
const SIGN_HINT = String.raw`@(?<=/[^/@\s"]{1,512}@)|%[3-7][\da-f](?<!%(?:3[a-f]|40|[57][b-e]))|\\(?:u00[3-7](?<!u003(?=[c-e]))|\\)`;
const SIGNS = ['@', '%', '\\'];
const HAS_SIGN_HINT = new RegExp(SIGN_HINT, 'i');

/** Vault's `secret_id` is a password, unlike Docker's and AWS's `SecretId`. An access key's id is half a credential. */
const SECRET_ID = /^(?!SecretI[dD]$)(.*([sS]ecret|SECRET|[aA]ccess[kK]ey|ACCESSKEY)([iI]d|ID))$/;
const ID_WORD = /^(ids?|uu?id|guid|sid|arn)$/;

const MAX_CACHED_NAMES = 10_000;

export interface NameCorrections {
  /** Names to hide although they look harmless. */
  redact?: readonly string[];
  /** Names to show although they look sensitive. */
  reveal?: readonly string[];
}

const normalise = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}

function describesSecret(name: string): boolean {
  const [before = '', last = ''] = ['', ...wordsOf(name)].slice(-2);
  // `token_issued_at` is a time, and `token_IN` the token for India.
  return /^(at|in|on)$/.test(last) ? !/^key$/.test(before) && !SECRET_WORD.test(before) : DESCRIBING_WORDS.has(last);
}

/** Whether a field stays readable although its container has a sensitive name. */
export function isReadableIn(container: string, field: string): boolean {
  // At OpenStack, a token's `id` is the token.
  if (ID_WORD.test(wordsOf(field).at(-1) ?? '')) return !(field === 'id' && container === 'token');
  // An authorization that is an object is most often that of a payment.
  return (
    describesSecret(field) || (/authorization$/i.test(container) && !/^(values?|key|header|code|basic)$/i.test(field))
  );
}

export const namesCount = (name: string) => COUNTING.test(name);

function looksSensitive(name: string): boolean {
  const words = wordsOf(name);
  const letters = words.join('');
  if (ID_WORD.test(words.at(-1) ?? '')) return SECRET_ID.test(name.replace(/[^a-z]/gi, ''));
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
  readonly #wordHint: RegExp;
  readonly #hints: RegExp;

  constructor({ redact = [], reveal = [] }: NameCorrections) {
    for (const name of reveal) this.#corrections.set(normalise(name), false);
    for (const name of redact) this.#corrections.set(normalise(name), true);
    const added = redact.map((name) => [...normalise(name)].join('[^a-z0-9"]{0,3}'));
    this.#wordHint = new RegExp([WORD_HINT, ...added].join('|'));
    this.#hints = new RegExp([WORD_HINT, SIGN_HINT, ...added].join('|'), 'gi');
  }

  isSensitive(name: string): boolean {
    let sensitive = this.#cache.get(name);
    if (sensitive === undefined) {
      sensitive = this.#corrections.get(normalise(name)) ?? looksSensitive(name);
      if (this.#cache.size < MAX_CACHED_NAMES) this.#cache.set(name, sensitive);
    }
    return sensitive;
  }

  isRevealed(name: string): boolean {
    return this.#corrections.size > 0 && this.#corrections.get(normalise(name)) === false;
  }

  /** `false` is certain, and far cheaper than reading the text. */
  mayOccurIn(text: string): boolean {
    // One pattern that ignores case takes three times as long.
    if (this.#wordHint.test(text.toLowerCase())) return true;
    return SIGNS.some((sign) => text.includes(sign)) && HAS_SIGN_HINT.test(text);
  }

  /** The last position of each stretch of text that may belong to a sensitive name. */
  findHints(text: string): number[] {
    const positions: number[] = [];
    if (!this.mayOccurIn(text)) return positions;
    this.#hints.lastIndex = 0;
    while (this.#hints.test(text)) positions.push(this.#hints.lastIndex - 1);
    return positions;
  }
}
