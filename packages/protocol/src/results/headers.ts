import type { HeaderValues } from '../backend/responses';
import { cutText } from './cut';
import type { HeaderPairs } from './outcome';

const MAX_VALUES_PER_NAME = 16;
const MAX_LENGTH = 2048;

/** The headers of one result share its limits on names and characters. */
export class HeaderAllowance {
  constructor(
    private characters: number,
    private names = 512,
  ) {}

  take(headers: HeaderPairs): { headers: HeaderValues; headersTruncated: boolean } {
    const grouped = new Map<string, [name: string, values: string[]]>();
    let headersTruncated = false;
    for (const [name, value] of headers) {
      const known = grouped.get(name.toLowerCase());
      const group = known ?? [cutText(name, MAX_LENGTH), []];
      const room = this.characters - (known ? 0 : group[0].length);
      const shown = cutText(value, Math.max(0, Math.min(MAX_LENGTH, room)));
      const isFull = room <= 0 || (known ? known[1].length >= MAX_VALUES_PER_NAME : this.names <= 0);
      headersTruncated ||= isFull || shown !== value;
      if (isFull) continue;
      this.characters = room - shown.length;
      if (!known) this.names--;
      group[1].push(shown);
      grouped.set(name.toLowerCase(), group);
    }
    return { headers: Object.fromEntries(grouped.values()), headersTruncated };
  }
}
