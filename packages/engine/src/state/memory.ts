import { LRUCache } from 'lru-cache';
import { RETENTION, type RecordKind, type Records, type StateStore } from './store';

const keyOf = (owner: string, id: string) => JSON.stringify([owner, id]);

function retained(kind: RecordKind) {
  const { count, minutes } = RETENTION[kind];
  return { max: count, ttl: minutes * 60_000, ttlAutopurge: true, updateAgeOnGet: true };
}

/** The state of one process. */
export function memoryState(): StateStore {
  const caches: { [Kind in RecordKind]: LRUCache<string, Records[Kind]> } = {
    session: new LRUCache(retained('session')),
    response: new LRUCache({
      ...retained('response'),
      maxSize: RETENTION.response.bytes,
      sizeCalculation: ({ body }) => body.length || 1,
    }),
    run: new LRUCache(retained('run')),
  };
  return {
    get: async (kind, owner, id) => caches[kind].get(keyOf(owner, id)),
    async update(kind, owner, id, change) {
      const key = keyOf(owner, id);
      return caches[kind].set(key, change(caches[kind].get(key))).has(key);
    },
    async close() {
      for (const cache of Object.values(caches)) cache.clear();
    },
  };
}
