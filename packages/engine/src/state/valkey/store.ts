import { setTimeout } from 'node:timers/promises';
import type { Confirmations } from '@postern/protocol';
import { LRUCache } from 'lru-cache';
import { MIB } from '../../options/ranges';
import { type Change, RETENTION, type RecordKind, type Records, StateError, type StateStore } from '../store';
import type { Connection } from './connection';
import { PREFIX, recordArguments } from './scripts';
import { HEAD_BYTES, type Place, placeOf, type Sealing } from './sealing';

/** Each try that fails means that another replica's write went through. */
const MAX_TRIES = 200;
const TRIES_WITHOUT_PAUSE = 3;
const MAX_PAUSE_MS = 20;

/** A record as the server had it. */
interface Version {
  sealed: Buffer;
  record: unknown;
}

/** The state that replicas share in Valkey or Redis. */
export class ValkeyState implements StateStore {
  readonly lossHint = 'It is lost too if the state server restarts without its data.';
  readonly confirmations: Confirmations;
  /** What an update starts from, which spares it a read. The server refuses the write if that is out of date. */
  readonly #seen = new LRUCache<string, Version>({
    max: 1000,
    maxSize: 8 * MIB,
    sizeCalculation: ({ sealed }) => sealed.length,
  });
  /** The last update of each record that is under way. They take turns, so that only replicas compete. */
  readonly #updates = new Map<string, Promise<unknown>>();

  constructor(
    private readonly connection: Connection,
    private readonly sealing: Sealing,
    private readonly retention = RETENTION,
  ) {
    this.confirmations = {
      key: sealing.confirmationKey,
      async spend(id, ttlMs) {
        const key = `${PREFIX}spent:${sealing.tagOf(id)}`;
        return (await connection.send((client) => client.set(key, '', 'PX', ttlMs, 'NX'))) === 'OK';
      },
    };
  }

  async get<Kind extends RecordKind>(kind: Kind, owner: string, id: string) {
    const place = placeOf(kind, owner, id);
    const args = recordArguments(place, this.sealing.tagOf(owner), this.retention[kind]);
    const sealed = await this.connection.send((client) => client.readRecordBuffer(...args));
    return this.#open(place, sealed)?.record as Records[Kind] | undefined;
  }

  async update<Kind extends RecordKind>(kind: Kind, owner: string, id: string, change: Change<Kind>) {
    const place = placeOf(kind, owner, id);
    const write = () => this.#write(place, owner, change);
    const done = this.#updates.get(place.name)?.then(write, write) ?? write();
    this.#updates.set(place.name, done);
    try {
      return await done;
    } finally {
      if (this.#updates.get(place.name) === done) this.#updates.delete(place.name);
    }
  }

  async probe(): Promise<void> {
    await this.connection.send((client) => client.ping());
  }

  async close(): Promise<void> {
    this.connection.close();
    this.#seen.clear();
  }

  async #write<Kind extends RecordKind>(place: Place, owner: string, change: Change<Kind>): Promise<boolean> {
    const retention = this.retention[place.kind];
    const { each, all } = retention;
    const args = recordArguments(place, this.sealing.tagOf(owner), retention);
    const limits = [each.count, each.bytes, all.count, all.bytes];
    let latest = this.#seen.get(place.name);
    for (let tries = 1; tries <= MAX_TRIES; tries++) {
      const record = change(latest?.record as Records[Kind] | undefined);
      const content = encode(record);
      if (content.length > each.bytes) return false;
      const sealed = this.sealing.seal(place, content);
      const expected = latest?.sealed.subarray(0, HEAD_BYTES) ?? '';
      const reply = await this.connection.send((client) =>
        client.writeRecordBuffer(...args, expected, sealed, content.length, ...limits),
      );
      if (typeof reply === 'number') {
        this.#remember(place, { sealed, record });
        return reply === 1;
      }
      latest = this.#open(place, reply[0]);
      // Replicas that keep in step would keep beating each other.
      if (tries % TRIES_WITHOUT_PAUSE === 0) await setTimeout(Math.random() * MAX_PAUSE_MS);
    }
    throw new StateError(
      'state_unavailable',
      `Too many calls change this ${place.kind} at once. Make fewer at a time.`,
    );
  }

  #open(place: Place, sealed: Buffer | null): Version | undefined {
    if (!sealed) return undefined;
    const seen = this.#seen.get(place.name);
    if (seen?.sealed.equals(sealed)) return seen;
    const version = { sealed, record: decode(this.sealing.open(place, sealed)) };
    this.#remember(place, version);
    return version;
  }

  #remember({ kind, name }: Place, { sealed, record }: Version): void {
    // A response is written once. The copy lets go of the socket's buffer, of which a reply is a slice.
    if (kind !== 'response') this.#seen.set(name, { sealed: Buffer.from(sealed), record });
  }
}

/** A line of JSON, and after it the bytes of a body. */
function encode(record: Records[RecordKind]): Buffer {
  if (!('body' in record)) return Buffer.from(JSON.stringify(record));
  const { body, ...rest } = record;
  return Buffer.concat([Buffer.from(`${JSON.stringify(rest)}\n`), body]);
}

function decode(content: Buffer): unknown {
  const end = content.indexOf('\n');
  if (end < 0) return JSON.parse(content.toString());
  return { ...JSON.parse(content.toString('utf8', 0, end)), body: content.subarray(end + 1) };
}
