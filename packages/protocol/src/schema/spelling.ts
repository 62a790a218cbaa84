import { distance } from 'fastest-levenshtein';

const MAX_LENGTH = 100;

const plain = (name: string) => name.toLowerCase().replace(/[-_. ]/g, '');
const letters = (name: string) => [...name].sort().join('');

/** The name that `given` is probably a slip for: another letter case or separator, or a letter or two off. */
export function nearestName(given: string, names: readonly string[]): string | undefined {
  if (given.length > MAX_LENGTH) return undefined;
  const wanted = plain(given);
  let nearest: string | undefined;
  let least = (wanted.length < 3 ? 0 : wanted.length < 7 ? 1 : 2) + 1;
  for (const name of names) {
    const other = plain(name);
    const edits = distance(wanted, other);
    // Two letters that changed places are one slip.
    const slips = edits === 2 && letters(wanted) === letters(other) ? 1 : edits;
    if (slips < least) [nearest, least] = [name, slips];
  }
  return nearest;
}
