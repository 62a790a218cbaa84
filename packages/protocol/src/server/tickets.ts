import type { Confirmations } from '../backend/server';

/** How long a person has to answer. */
const LIFETIME_MS = 15 * 60_000;

/** Longer than the lifetime, in case the clocks of replicas differ. */
const REMEMBER_MS = 2 * LIFETIME_MS;

const crypto = () => process.getBuiltinModule('node:crypto');

/** A ticket names one asking of one question. It is signed, so it counts for nothing else, and it is honoured once. */
export class Tickets {
  #confirmations?: Confirmations;

  constructor(confirmations?: Confirmations) {
    this.#confirmations = confirmations;
  }

  /** `subject` is all that the ticket is good for. */
  issue(subject: unknown): string {
    const head = `${crypto().randomUUID()}_${Date.now() + LIFETIME_MS}`;
    return `${head}_${this.#sign(head, this.#digest(subject))}`;
  }

  /** The first of these tickets that was issued for `subject` and has not expired. */
  find(tickets: Iterable<string>, subject: unknown): string | undefined {
    const digest = this.#digest(subject);
    return [...tickets].find((ticket) => {
      const [, head = '', expiry, signature = ''] = /^([\w-]{36}_(\d+))_([\da-f]{64})$/.exec(ticket) ?? [];
      if (!(Number(expiry) > Date.now())) return false;
      return crypto().timingSafeEqual(Buffer.from(signature), Buffer.from(this.#sign(head, digest)));
    });
  }

  /** False if it was spent before. */
  async spend(ticket: string): Promise<boolean> {
    return this.#shared.spend(ticket.slice(0, 36), REMEMBER_MS);
  }

  get #shared() {
    this.#confirmations ??= inMemory();
    return this.#confirmations;
  }

  #digest(subject: unknown) {
    return crypto().createHash('sha256').update(JSON.stringify(subject)).digest('hex');
  }

  #sign(head: string, digest: string) {
    return crypto().createHmac('sha256', this.#shared.key).update(`confirmation ${head} ${digest}`).digest('hex');
  }
}

function inMemory(): Confirmations {
  /** When each may be forgotten, the earliest first. */
  const spent = new Map<string, number>();
  return {
    key: crypto().randomBytes(32),
    spend(id, ttlMs) {
      for (const [old, until] of spent) {
        if (until > Date.now()) break;
        spent.delete(old);
      }
      if (spent.has(id)) return false;
      spent.set(id, Date.now() + ttlMs);
      return true;
    },
  };
}
