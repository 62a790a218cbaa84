// V8 ends the whole process, not just the thread, when one allocation is too large. So what an expression builds is
// counted, and a step that can multiply its input is counted before it is taken.

const MIB = 1024 * 1024;
const BASE_LIMIT = 256 * MIB;
/** The bytes that one item of an array or one member of an object is counted as. */
export const SLOT = 16;

let left = 0;

/** An expression may also pass over its input a few times. */
export function resetMeter(inputLength: number): void {
  left = BASE_LIMIT + 16 * inputLength;
}

export function spend(bytes: number): void {
  left -= bytes;
  if (left < 0) throw new Error(`it builds more than the limit of ${BASE_LIMIT / MIB} MiB. Simplify it`);
}

/** Counts the JSON text of a value, in which a part that is shared is written each time. */
export function spendOnText(value: unknown): void {
  if (typeof value !== 'object' || value === null) spend(typeof value === 'string' ? 2 * value.length + 4 : SLOT / 2);
  else if (Array.isArray(value)) {
    spend(4);
    for (const item of value) spendOnText(item);
  } else {
    spend(4);
    for (const [key, item] of Object.entries(value)) {
      spend(2 * key.length);
      spendOnText(item);
    }
  }
}

const lengthOf = (value: unknown) => (typeof value === 'string' || Array.isArray(value) ? value.length : 0);
const sumOfLengths = (items: unknown) =>
  Array.isArray(items) ? items.reduce((sum, item) => sum + 1 + lengthOf(item), 0) : 0;

export const spendOnFlatten = (items: unknown) =>
  spend(SLOT * sumOfLengths(Array.isArray(items) ? items.filter(Array.isArray) : []));

function occurrences(text: unknown, part: unknown): number {
  if (typeof text !== 'string' || typeof part !== 'string') return 0;
  if (part === '') return text.length + 1;
  let count = 1;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) count++;
  return count;
}

const padding = ([, width]: unknown[]) => 2 * Math.max(0, Number(width) || 0);

/** An upper bound on what a function builds, for those that can build more than their arguments hold. */
const COSTS = new Map<string, (args: unknown[]) => number>([
  ['pad_left', padding],
  ['pad_right', padding],
  ['join', ([glue, items]) => 2 * (sumOfLengths(items) + lengthOf(glue) * lengthOf(items))],
  ['split', ([text, part]) => 2 * SLOT * occurrences(text, part)],
  ['replace', ([text, part, by]) => occurrences(text, part) * (2 * SLOT + 2 * lengthOf(by))],
  ['reverse', ([value]) => SLOT * lengthOf(value)],
  ['zip', (lists) => 4 * SLOT * sumOfLengths(lists)],
  ['items', ([object]) => 4 * SLOT * Object.keys(Object(object)).length],
]);

export const spendOnCall = (name: string, args: unknown[]) => spend(COSTS.get(name)?.(args) ?? 0);

/** Counts a value that has just been made, but not the parts that it shares. */
export function spendOnResult(value: unknown): void {
  if (typeof value === 'string') spend(2 * value.length);
  else if (typeof value === 'object' && value !== null)
    spend(SLOT * (2 + (Array.isArray(value) ? value : Object.keys(value)).length));
}
