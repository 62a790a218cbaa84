import type { HeaderValues } from '@postern/protocol';
import type { Header } from '@postern/runner/model';
import { REDACTED, type Redactor } from '@postern/runner/redact';
import { cutText } from './cut';

const MAX_VALUES_PER_NAME = 16;
const MAX_VALUE_LENGTH = 2048;

/** The headers of one call share its limits on names and characters. */
export class HeaderAllowance {
  constructor(
    private names = 512,
    private characters = 131_072,
  ) {}

  take(headers: readonly Header[], redactor: Redactor): { headers: HeaderValues; headersTruncated: boolean } {
    const grouped = new Map<string, [name: string, values: string[]]>();
    let headersTruncated = false;
    for (const [name, value] of redactor.headers(headers)) {
      const group = grouped.get(name.toLowerCase());
      if (value === REDACTED && group?.[1].includes(REDACTED)) continue;
      const isFull = group ? group[1].length >= MAX_VALUES_PER_NAME : this.names <= 0;
      const shown = cutText(value, Math.min(MAX_VALUE_LENGTH, this.characters));
      headersTruncated ||= isFull || shown !== value;
      if (isFull || (value && !shown)) continue;
      this.characters -= shown.length;
      if (group) {
        group[1].push(shown);
      } else {
        grouped.set(name.toLowerCase(), [cutText(name, MAX_VALUE_LENGTH), [shown]]);
        this.names--;
      }
    }
    return { headers: Object.fromEntries(grouped.values()), headersTruncated };
  }
}
