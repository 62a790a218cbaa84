import { createCipheriv, createDecipheriv, createHash, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { type RecordKind, StateError } from '../store';

/** A sealed record is: this version (1 byte), the key's fingerprint (4), a nonce (12), the ciphertext, its tag (16). */
const VERSION = 1;
const NONCE_AT = 5;
/** The head differs with every write, so it also tells whether a record has changed. */
export const HEAD_BYTES = 17;
const TAG_BYTES = 16;
const CIPHER = 'aes-256-gcm';

/** Where a record is kept. */
export interface Place {
  kind: RecordKind;
  /**
   * A hash of the kind, the owner and the id, which is random. It does not depend on the key, so that a replica with
   * another key finds the record, and can say what is wrong.
   */
  name: string;
}

export function placeOf(kind: RecordKind, owner: string, id: string): Place {
  const hash = createHash('sha256').update(JSON.stringify([kind, owner, id]));
  return { kind, name: hash.digest('base64url') };
}

/** Keeps the state server from reading, changing or moving a record. */
export class Sealing {
  readonly confirmationKey: Buffer;
  readonly #recordKey: Buffer;
  readonly #tagKey: Buffer;
  readonly #start: Buffer;

  constructor(secret: string) {
    const derive = (use: string, bytes = 32) => Buffer.from(hkdfSync('sha256', secret, 'postern state', use, bytes));
    this.confirmationKey = derive('confirmations');
    this.#recordKey = derive('records');
    this.#tagKey = derive('owners');
    this.#start = Buffer.concat([Buffer.of(VERSION), derive('fingerprint', NONCE_AT - 1)]);
  }

  /** Stands for an owner in the names of keys. It takes the key, because an owner's name can be guessed. */
  tagOf(owner: string): string {
    return createHmac('sha256', this.#tagKey).update(owner).digest('base64url').slice(0, 22);
  }

  seal(place: Place, content: Uint8Array): Buffer {
    const head = Buffer.concat([this.#start, randomBytes(HEAD_BYTES - NONCE_AT)]);
    const cipher = createCipheriv(CIPHER, this.#keyOf(place), head.subarray(NONCE_AT)).setAAD(head);
    return Buffer.concat([head, cipher.update(content), cipher.final(), cipher.getAuthTag()]);
  }

  open(place: Place, sealed: Buffer): Buffer {
    try {
      const head = sealed.subarray(0, HEAD_BYTES);
      const decipher = createDecipheriv(CIPHER, this.#keyOf(place), head.subarray(NONCE_AT), {
        authTagLength: TAG_BYTES,
      });
      decipher.setAAD(head).setAuthTag(sealed.subarray(-TAG_BYTES));
      const content = decipher.update(sealed.subarray(HEAD_BYTES, -TAG_BYTES));
      decipher.final();
      if (sealed[0] === VERSION) return content;
    } catch {
      // The head may tell why.
    }
    throw new StateError('state_unreadable', `That ${place.kind} cannot be read: ${this.#faultOf(sealed)}`);
  }

  /** A key for each place binds a record to it, and keeps random nonces far from repeating. */
  #keyOf({ name }: Place): Buffer {
    return createHmac('sha256', this.#recordKey).update(name).digest();
  }

  #faultOf(sealed: Buffer): string {
    if (sealed.length >= HEAD_BYTES && sealed[0] !== VERSION) {
      return 'another version of Postern stored it, or it was changed in the state server. Start again without it.';
    }
    if (sealed.length >= HEAD_BYTES && !sealed.subarray(0, NONCE_AT).equals(this.#start)) {
      return 'it was stored with another key. Start again without it, and have the operator give every replica the same POSTERN_STATE_KEY.';
    }
    return 'it was changed or damaged in the state server. Start again without it, and tell the operator.';
  }
}
