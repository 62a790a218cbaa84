import { isTemplate, textsOf } from '../custody/caller-values';
import type { CapturedSecret } from '../custody/custody';
import { type CustodyData, CustodyMemory } from '../custody/memory';
import { TrackedMap } from '../custody/tracked-map';
import { Cookies } from '../http/cookies';
import type { Variable } from '../model/collection';
import type { StoredCookie } from '../model/cookie';
import type { Scope } from '../model/dialect';
import { PosternError } from '../model/error';
import type { OAuthToken } from '../model/login';
import { SCOPES, type VariableChange } from '../variables/scopes';

/** The latest write to a variable. Without `value`, it was removed. */
export interface SessionVariable extends VariableChange {
  /** For a collection variable, whose it is. */
  collectionId?: string;
  /** A caller's value may have gone into it. */
  tainted: boolean;
  /** The secrets in its value, which stay hidden for as long as it has that value. */
  secrets?: string[];
  /** A caller took it from a response of that origin. `longIntegers` are the texts in it that were numbers there. */
  captured?: { origin: string; secret: boolean; longIntegers?: string[] };
  /** The latest attempt to capture it found nothing. */
  missed?: boolean;
  /** Of a saved capture that expires: when its response came, in milliseconds since 1970. */
  takenAt?: number;
}

/** A session as plain JSON. It holds real secrets. */
export interface SessionData {
  version: 1;
  /** Oldest first. They are replayed over the saved variables, so that edits to the files are seen too. */
  variables: SessionVariable[];
  cookies: StoredCookie[];
  /** OAuth 2 tokens, by a hash of the settings that fetched them. */
  tokens: [key: string, token: OAuthToken][];
  custody: CustodyData;
}

const MAX_TOKENS = 64;

const keyOf = ({ scope, collectionId, key }: SessionVariable) => JSON.stringify([scope, collectionId, key]);
const keyed = (variables: SessionVariable[] = []) => variables.map((each) => [keyOf(each), each] as const);

function withBigints(value: unknown, digits: ReadonlySet<string>): unknown {
  if (digits.size === 0) return value;
  return JSON.parse(JSON.stringify(value), (_, item) => (digits.has(item) ? BigInt(item) : item));
}

/** The working form of a session, for the runner alone. */
export class SessionState {
  readonly cookies: Cookies;
  readonly variables: TrackedMap<SessionVariable>;
  readonly tokens: TrackedMap<OAuthToken>;
  readonly custody: CustodyMemory;
  /** Of a fork: where its next writes would come in a run in turn. */
  rank = 0;
  readonly #ranks = new WeakMap<SessionVariable, number>();

  /** A fork has copies of the variables and cookies of its `parent`, and shares the rest. */
  constructor(
    private readonly restored?: SessionData,
    private readonly parent?: SessionState,
  ) {
    this.cookies = new Cookies(parent?.cookies.all() ?? restored?.cookies);
    this.variables = new TrackedMap(keyed(parent ? [...parent.variables.values()] : restored?.variables));
    this.tokens = parent?.tokens ?? new TrackedMap(restored?.tokens);
    this.custody = parent?.custody ?? new CustodyMemory(restored?.custody);
  }

  get capturedSecrets(): CapturedSecret[] {
    return [...this.variables.values()].flatMap(({ key, value, captured }) =>
      captured?.secret ? textsOf(value).map((text) => ({ name: key, value: text, origin: captured.origin })) : [],
    );
  }

  takenAt(collectionId: string, key: string): number | undefined {
    return this.variables.get(keyOf({ scope: 'collection', collectionId, key, tainted: false }))?.takenAt;
  }

  write(variable: SessionVariable): void {
    this.variables.set(keyOf(variable), variable);
    if (this.parent) this.#ranks.set(variable, this.rank);
  }

  /** Takes over the changes of forks. Of two, that of the higher rank counts, or else that of the later fork. */
  join(forks: readonly SessionState[]): void {
    const writes = forks.flatMap((fork) =>
      fork.variables.mergeInto([]).map(([, variable]) => ({ variable, rank: fork.#ranks.get(variable) ?? 0 })),
    );
    for (const { variable } of writes.sort((a, b) => a.rank - b.rank)) this.write(variable);
    this.cookies.replace(forks.reduce((latest, fork) => fork.cookies.mergeInto(latest), this.cookies.all()));
  }

  mergeInto(latest = this.restored): SessionData {
    const newer = (theirs: OAuthToken, ours: OAuthToken) => (theirs.fetchedAt > ours.fetchedAt ? theirs : ours);
    return {
      version: 1,
      variables: this.variables.mergeInto(keyed(latest?.variables)).map(([, variable]) => variable),
      cookies: this.cookies.mergeInto(latest?.cookies ?? []),
      tokens: this.tokens.mergeInto(latest?.tokens ?? [], newer).slice(-MAX_TOKENS),
      custody: this.custody.mergeInto(latest?.custody),
    };
  }
}

const states = new WeakMap<Session, SessionState>();

/**
 * Runs that are given the same session share cookies, OAuth 2 tokens, and the variables that their scripts set.
 *
 * @example
 * const session = new Session(await load(id));
 * for await (const event of runner.run({ collection, session })) show(event);
 * await update(id, (latest) => session.mergeInto(latest));
 */
export class Session {
  readonly [Symbol.toStringTag] = 'Session';

  /** `data` is from `mergeInto`, and is never changed. */
  constructor(data?: SessionData) {
    if (data && data.version !== 1) {
      throw new PosternError('unknown_session', 'Another version of Postern stored this session. Start a new one.');
    }
    states.set(this, new SessionState(data));
  }

  /**
   * `latest` with the changes made since this session was restored, so that two users of the same data lose no update.
   * Without `latest`, the whole session.
   */
  mergeInto(latest?: SessionData): SessionData {
    return stateOf(this).mergeInto(latest);
  }

  /** A session that starts from these variables and cookies and keeps its changes to itself. OAuth 2 tokens are shared. */
  fork(): Session {
    const fork = new Session();
    states.set(fork, new SessionState(undefined, stateOf(this)));
    return fork;
  }

  /** Takes over what has changed in its forks. Where they differ, the later one counts. */
  join(forks: readonly Session[]): void {
    stateOf(this).join(forks.map(stateOf));
  }

  /**
   * Keeps a value that a caller took from a response, as an environment variable. A secret one is hidden from then on,
   * and may go only to the origin of `url`. `longIntegers` are the texts in it that stand for integers beyond 2^53.
   */
  capture(
    name: string,
    value: unknown,
    { url, secret, longIntegers }: { url: string; secret: boolean; longIntegers?: ReadonlySet<string> },
  ): void {
    const state = stateOf(this);
    const origin = URL.parse(url)?.origin ?? url;
    const texts = textsOf(value);
    state.write({ scope: 'local', key: name, tainted: true });
    const captured = { origin, secret, ...(longIntegers?.size && { longIntegers: [...longIntegers] }) };
    state.write({ scope: 'environment', key: name, value, tainted: true, captured });
    state.custody.addCallerValues(secret ? [''] : texts, texts.some(isTemplate));
    if (secret) for (const text of texts) state.custody.addOrigin(text, origin);
  }

  /** Notes that there was nothing to capture. An earlier value is dropped, since it would pass for the new one. */
  missCapture(name: string): void {
    const state = stateOf(this);
    if (this.captures().has(name)) state.write({ scope: 'environment', key: name, tainted: true });
    state.write({ scope: 'local', key: name, tainted: true, missed: true });
  }

  /** The names whose latest capture found nothing. */
  missedCaptures(): Set<string> {
    return new Set([...stateOf(this).variables.values()].flatMap(({ key, missed }) => (missed ? key : [])));
  }

  /** The values that `capture` has kept, by name. A long integer is a `bigint`. */
  captures(): Map<string, unknown> {
    const kept = [...stateOf(this).variables.values()].filter(({ captured }) => captured);
    return new Map(kept.map(({ key, value, captured }) => [key, withBigints(value, new Set(captured?.longIntegers))]));
  }

  /** What scripts or `capture` last set a name to, in the narrowest scope that has it. */
  get(name: string): unknown {
    const set = [...stateOf(this).variables.values()].filter(({ key, value }) => key === name && value !== undefined);
    return SCOPES.map((scope) => set.findLast((variable) => variable.scope === scope)).find(Boolean)?.value;
  }

  /** The variables that scripts set in a scope. With `saved`, that list as the scripts left it. */
  variables(
    scope: Scope,
    { saved = [], collectionId }: { saved?: Variable[]; collectionId?: string } = {},
  ): Variable[] {
    const enabled = new Map(saved.filter(({ disabled }) => !disabled).map((variable) => [variable.key, variable]));
    const off = saved.filter(({ disabled }) => disabled);
    for (const { key, value, ...where } of stateOf(this).variables.values()) {
      if (where.scope !== scope || (collectionId && where.collectionId && where.collectionId !== collectionId))
        continue;
      if (value === undefined) enabled.delete(key);
      else {
        // Setting a variable that was switched off switches it on.
        const wasOff = enabled.has(key) ? undefined : off.find((variable) => variable.key === key);
        if (wasOff) off.splice(off.indexOf(wasOff), 1);
        enabled.set(key, { ...enabled.get(key), ...(wasOff?.secret && { secret: true }), key, value });
      }
    }
    return [...enabled.values(), ...off];
  }

  /** Every cookie that has not expired. */
  cookies(): StoredCookie[] {
    return stateOf(this).cookies.all();
  }

  /** Adds cookies, or replaces those of the same domain, path and name. */
  setCookies(cookies: readonly StoredCookie[]): void {
    stateOf(this).cookies.put(cookies);
  }
}

export function stateOf(session = new Session()): SessionState {
  const state = states.get(session);
  if (!state) throw new TypeError('The option "session" must be a Session.');
  return state;
}
