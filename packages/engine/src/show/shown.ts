declare const brand: unique symbol;

/**
 * Text that may be shown: in a result, a report or a log line. Only this folder makes it, so a plain string cannot get
 * there by mistake.
 */
export type Shown = string & { readonly [brand]: true };

/** Shown text in UTF-8. */
export type ShownBytes = Uint8Array & { readonly [brand]: true };

/** `Value` with `Shown` in place of every `string`. A fixed set of words, such as `'enabled' | 'disabled'`, stays. */
export type Safe<Value> = Value extends string
  ? string extends Value
    ? Shown
    : Value
  : Value extends Uint8Array
    ? Value
    : Value extends Promise<infer Later>
      ? Promise<Safe<Later>>
      : Value extends readonly unknown[]
        ? { [Index in keyof Value]: Safe<Value[Index]> }
        : Value extends Iterable<infer Item>
          ? Iterable<Safe<Item>>
          : Value extends object
            ? { [Key in keyof Value]: Safe<Value[Key]> }
            : Value;

/** A template for Postern's own words, around text that is shown already. */
export function words(parts: TemplateStringsArray, ...values: (Shown | number)[]): Shown {
  return parts.reduce((text, part, index) => text + values[index - 1] + part) as Shown;
}

/** Joins the parts that are there. */
export const joinShown = (parts: (Shown | false | undefined)[], separator: '\n' | ' ' | ', ') =>
  parts.filter(Boolean).join(separator) as Shown;

/** An id, an error's code or a method. It is never redacted, because the caller must be able to send it back. */
export const identifier = (id: string) => id as Shown;

export const encodeShown = (text: Shown) => Buffer.from(text) as Uint8Array as ShownBytes;

export const startOf = (bytes: ShownBytes, end?: number) => bytes.subarray(0, end) as ShownBytes;

export const decodeShown = ({ buffer, byteOffset, length }: ShownBytes, start?: number, end?: number) =>
  Buffer.from(buffer, byteOffset, length).toString('utf8', start, end) as Shown;

/** Lifts a function that only cuts, copies or rearranges its arguments: given shown text, it returns shown text. */
export function rearranging<Args extends unknown[], Result>(rearrange: (...args: Args) => Result) {
  return rearrange as unknown as (...args: Extract<Safe<Args>, unknown[]>) => Safe<Result>;
}
