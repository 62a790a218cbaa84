import { bareSecret, type Redactor } from '../redact/redactor';

/** Where one secret may go. */
export interface Binding {
  /** What a refusal calls the secret. */
  name: string;
  origins: ReadonlySet<string>;
}

/**
 * Secrets that may go only to certain origins, such as an API's key or the token of a login. A request that carries one
 * anywhere else names it in `strayedSecrets`, for `beforeSend` to refuse.
 *
 * @example
 * const bindings = new SecretBindings(redactor);
 * bindings.bind(key, { name: 'the key of Shop', origins: ['https://api.shop.example'] });
 * await runner.send(request, { redactor, bindings, beforeSend });
 */
export class SecretBindings {
  readonly #bindings = new Map<string, Binding>();

  /** `redactor` learns each secret. Send with it, or with a child of it. */
  constructor(private readonly redactor: Redactor) {}

  get size(): number {
    return this.#bindings.size;
  }

  /** Binding a secret again adds to its origins. An origin may be given as any URL on it. */
  bind(value: string, { name, origins }: { name: string; origins: Iterable<string> }): void {
    const secret = bareSecret(value);
    const known = this.#bindings.get(secret);
    const added = Array.from(origins, (url) => URL.parse(url)?.origin ?? url);
    this.#bindings.set(secret, { name: known?.name ?? name, origins: new Set([...(known?.origins ?? []), ...added]) });
    this.redactor.addSecret(value);
  }

  get(secret: string): Binding | undefined {
    return this.#bindings.get(secret);
  }
}
