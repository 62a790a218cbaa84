import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { RETENTION } from '../src/state/store';

const ROOMY = { count: 1000, bytes: 1_000_000 };
const bodyOf = (bytes) => ({ body: Buffer.alloc(bytes, 'x') });

/**
 * What every `StateStore` must do. `open(retention)` gives two handles on one empty store, as two replicas would have.
 */
export function stateContract(open) {
  async function responses(limits) {
    const [one, other] = await open({ ...RETENTION, response: { minutes: 1, each: ROOMY, all: ROOMY, ...limits } });
    const put = (owner, id, bytes = 1) => one.update('response', owner, id, () => bodyOf(bytes));
    const has = async (owner, id) => (await other.get('response', owner, id)) !== undefined;
    /** Those of the ids, each one character, that are still there. */
    async function kept(owner, ids) {
      let found = '';
      for (const id of ids) if (await has(owner, id)) found += id;
      return found;
    }
    async function putAll(owner, ids, bytes) {
      for (const id of ids) expect(await put(owner, id, bytes)).toBe(true);
    }
    return { put, putAll, has, kept };
  }

  test('a record comes back as it was written', async () => {
    const [one, other] = await open();
    const session = { data: { text: 'é\n\u0000😀\ud800', list: [1.5, null, true, { body: 'x' }] } };
    const response = { body: Buffer.from(Array.from({ length: 70_000 }, (_, index) => index)), messagesAt: 0 };
    await one.update('session', 'ann', 'a', () => session);
    await one.update('response', 'ann', 'a', () => response);
    await one.update('response', 'ann', 'empty', () => bodyOf(0));

    expect(await other.get('session', 'ann', 'a')).toEqual(session);
    expect(await other.get('response', 'ann', 'a')).toEqual(response);
    expect(await other.get('response', 'ann', 'empty')).toEqual(bodyOf(0));
  });

  test('it exists for no other kind, owner or id', async () => {
    const [one, other] = await open();
    await one.update('session', 'a:b', 'c', () => ({ mine: true }));
    const places = [
      ['run', 'a:b', 'c'],
      ['session', '', 'c'],
      ['session', 'a', 'b:c'],
      ['session', 'a:b', 'C'],
    ];
    for (const place of places) {
      expect(await other.get(...place)).toBeUndefined();
      await other.update(...place, () => ({ mine: false }));
    }
    expect(await one.get('session', 'a:b', 'c')).toEqual({ mine: true });
  });

  test('updates at the same time lose nothing', async () => {
    const stores = await open();
    const add = (_, index) =>
      stores[index % 2].update('session', '', 'id', (latest) => ({ seen: [...(latest?.seen ?? []), index] }));
    expect(await Promise.all(Array.from({ length: 300 }, add))).not.toContain(false);
    const { seen } = await stores[0].get('session', '', 'id');
    expect(seen.toSorted((a, b) => a - b)).toEqual(Array.from({ length: 300 }, (_, index) => index));
  });

  test('a change that throws leaves the record, and holds up no other', async () => {
    const [store] = await open();
    const count = () => store.update('run', '', 'id', (latest) => ({ count: (latest?.count ?? 0) + 1 }));
    const outcomes = await Promise.allSettled([count(), store.update('run', '', 'id', () => JSON.parse('{')), count()]);
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await store.get('run', '', 'id')).toEqual({ count: 2 });
  });

  test('a record ends when it has not been used, and frees its room', async () => {
    const { put, putAll, has, kept } = await responses({ minutes: 3 / 60, each: { ...ROOMY, count: 2 } });
    await putAll('ann', 'ab');
    for (let count = 0; count < 32; count++) {
      await setTimeout(100);
      expect(await has('ann', 'a')).toBe(true);
    }
    expect(await has('ann', 'b')).toBe(false);
    await put('ann', 'c');
    expect(await kept('ann', 'abc')).toBe('ac');
  });

  test.each([
    ['count', { ...ROOMY, count: 3 }],
    ['size', { ...ROOMY, bytes: 3500 }],
  ])('past the %s of one owner, their least recently used record goes, and nobody else’s', async (_, each) => {
    const { putAll, has, kept } = await responses({ each });
    await putAll('bob', 'xyz', 1000);
    await putAll('ann', 'abc', 1000);
    await has('ann', 'a');
    await putAll('ann', 'de', 1000);
    expect([await kept('ann', 'abcde'), await kept('bob', 'xyz')]).toEqual(['ade', 'xyz']);
  });

  test.each([
    ['count', { ...ROOMY, count: 6 }],
    ['size', { ...ROOMY, bytes: 6500 }],
  ])('past the %s of all, the owner who holds most makes room', async (_, all) => {
    const { putAll, kept } = await responses({ all });
    await putAll('bob', 'xy', 1000);
    await putAll('ann', 'abcdefgh', 1000);
    await putAll('eve', 'v', 1000);
    expect([await kept('ann', 'abcdefgh'), await kept('bob', 'xy'), await kept('eve', 'v')]).toEqual([
      'fgh',
      'xy',
      'v',
    ]);
  });

  test('when all hold one record, the least recently used goes', async () => {
    const { putAll, kept } = await responses({ all: { ...ROOMY, count: 2 } });
    for (const owner of 'abc') await putAll(owner, owner);
    expect(await Promise.all([...'abc'].map((owner) => kept(owner, owner)))).toEqual(['', 'b', 'c']);
  });

  test('one large record does not push out the small ones of others', async () => {
    const { put, putAll, kept } = await responses({ all: { ...ROOMY, bytes: 5000 } });
    await putAll('bob', 'xy', 1000);
    expect(await put('ann', 'a', 4000)).toBe(false);
    expect([await kept('ann', 'a'), await kept('bob', 'xy')]).toEqual(['', 'xy']);
  });

  test('a record that is written again counts once, and one that is too large changes nothing', async () => {
    const { put, putAll, kept } = await responses({ each: { count: 2, bytes: 2500 } });
    await putAll('ann', 'abbbbb', 1000);
    expect(await put('ann', 'b', 3000)).toBe(false);
    expect(await kept('ann', 'ab')).toBe('ab');
  });
}
