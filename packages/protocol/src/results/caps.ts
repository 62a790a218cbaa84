import { jsonBytes } from '../schema/json';

/** How much of everything but the bodies a result holds. */
export interface Caps {
  entries: number;
  /** For each entry. */
  tests: number;
  /** UTF-16 units in one name, URL or message. */
  text: number;
  /** The items of any other list, such as warnings or kinds of failure. */
  items: number;
  /** The characters in the names and values of all headers. */
  headers: number;
}

/** The bytes that a result may take beside its budget for bodies. */
export const RESULT_ALLOWANCE = 256 * 1024;

/** The rest of the allowance is for outlines, the ids of kept responses, and the explanation of the first failure. */
const MAX_DETAIL_BYTES = RESULT_ALLOWANCE - 32 * 1024;

export const USUAL_CAPS: Caps = { entries: 100, tests: 20, text: 1024, items: 200, headers: 131_072 };

const TIGHTER_CAPS: Caps[] = [
  { entries: 100, tests: 20, text: 256, items: 50, headers: 32_768 },
  { entries: 100, tests: 5, text: 128, items: 20, headers: 16_384 },
  { entries: 20, tests: 5, text: 128, items: 10, headers: 8192 },
  // Fits whatever the texts hold, even if JSON takes six bytes for each character.
  { entries: 4, tests: 3, text: 128, items: 5, headers: 4096 },
];

/** Builds the details of a result under the widest caps at which they fit the allowance. */
export function withinAllowance<Details>(build: (caps: Caps) => Details): { details: Details; caps: Caps } {
  let fitted = { details: build(USUAL_CAPS), caps: USUAL_CAPS };
  for (const caps of TIGHTER_CAPS) {
    if (jsonBytes(fitted.details) <= MAX_DETAIL_BYTES) break;
    fitted = { details: build(caps), caps };
  }
  return fitted;
}
