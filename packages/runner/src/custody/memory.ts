import { newest } from '../redact/newest';
import { TrackedMap } from './tracked-map';

/** The part of custody that lasts as long as a session, as plain JSON. */
export interface CustodyData {
  /** The origins that each secret was issued by. */
  origins: [secret: string, origins: string[]][];
  /** The latest values that callers supplied. */
  callerValues: string[];
  /** The latest nonces and ids that scripts made up. */
  madeUp: string[];
  /** Callers supplied more than `callerValues` holds. */
  callerValuesDropped: boolean;
  /** A caller's value named a variable. */
  callerWroteTemplates: boolean;
}

const EMPTY: CustodyData = {
  origins: [],
  callerValues: [],
  madeUp: [],
  callerValuesDropped: false,
  callerWroteTemplates: false,
};
const MAX_SECRETS = 1024;
const MAX_SECRET_LENGTH = 16_384;
const MAX_CALLER_VALUES = { count: 1024, characters: 65_536 };
const MAX_MADE_UP = 256;

const keyed = (values: string[]) => values.map((value) => [value, value] as const);
const union = (first: readonly string[], second: readonly string[]) => [...new Set([...first, ...second])];

function withCallerValues(data: CustodyData, added: readonly string[]) {
  const all = [...data.callerValues, ...added];
  const callerValues = newest(all, MAX_CALLER_VALUES);
  return { callerValues, callerValuesDropped: data.callerValuesDropped || callerValues.length < new Set(all).size };
}

/** What a session remembers about its secrets and its callers. Its size is bounded. */
export class CustodyMemory {
  readonly #origins: TrackedMap<string[]>;
  readonly #restored: CustodyData;
  /** What callers have supplied since it was restored. */
  #added = EMPTY;
  readonly #madeUp: TrackedMap<string>;

  constructor(restored = EMPTY) {
    this.#restored = restored;
    this.#origins = new TrackedMap(restored.origins);
    this.#madeUp = new TrackedMap(keyed(restored.madeUp));
  }

  get callers(): Omit<CustodyData, 'origins' | 'madeUp'> {
    return this.#callersOnto(this.#restored);
  }

  addCallerValues(values: readonly string[], areTemplates: boolean): void {
    const callerWroteTemplates = this.#added.callerWroteTemplates || areTemplates;
    this.#added = { ...EMPTY, ...withCallerValues(this.#added, values), callerWroteTemplates };
  }

  originsOf(secret: string): readonly string[] | undefined {
    return this.#origins.get(secret);
  }

  addOrigin(secret: string, origin: string): void {
    if (secret.length > MAX_SECRET_LENGTH) return;
    this.#origins.set(secret, union(this.#origins.get(secret) ?? [], [origin]));
    this.#origins.trim(MAX_SECRETS);
  }

  isMadeUp(value: string): boolean {
    return this.#madeUp.get(value) !== undefined;
  }

  addMadeUp(value: string): void {
    this.#madeUp.set(value, value);
    this.#madeUp.trim(MAX_MADE_UP);
  }

  mergeInto(latest = this.#restored): CustodyData {
    return {
      origins: this.#origins.mergeInto(latest.origins, union).slice(-MAX_SECRETS),
      madeUp: this.#madeUp
        .mergeInto(keyed(latest.madeUp))
        .slice(-MAX_MADE_UP)
        .map(([value]) => value),
      ...this.#callersOnto(latest),
    };
  }

  #callersOnto(data: CustodyData) {
    const { callerValues, callerValuesDropped } = withCallerValues(data, this.#added.callerValues);
    return {
      callerValues,
      callerValuesDropped: callerValuesDropped || this.#added.callerValuesDropped,
      callerWroteTemplates: data.callerWroteTemplates || this.#added.callerWroteTemplates,
    };
  }
}
