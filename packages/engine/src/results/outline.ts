import { outline } from '../query/outline';
import { rearranging } from '../show/shown';

/** Up to here, parsing takes less time than starting a thread. */
const MAX_INLINE = 512 * 1024;

/** The characters that the outlines of one result may take, beside its budget. */
export const outlineRoom = (budget: number) => Math.min(4000, Math.max(600, budget / 8));

/** The shape of a JSON text in at most `limit` characters, such as `{users: [1000 × {id: number, name: string}]}`. */
export const outlineOf = rearranging(async (json: string, limit: number): Promise<string | undefined> => {
  if (!/^\s*[[{]/.test(json)) return undefined;
  if (json.length <= MAX_INLINE) return outline(json, limit);
  return (await (await import('../query/threads')).ask({ kind: 'outline', json, limit })).text;
});
