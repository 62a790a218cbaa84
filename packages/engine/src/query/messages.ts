import type { compile } from '@jmespath-community/jmespath';

export type Expression = ReturnType<typeof compile>;

export type Query =
  /** `source` is the expression as it was written. */
  | { kind: 'select'; json: string; expression: Expression; source: string }
  | { kind: 'outline'; json: string; limit: number };

export type Answer = { text?: string; error?: string };

/** An integer that a double cannot hold travels through an expression as a string that starts with this. */
export const LONG_INTEGER = '\uf8f0integer:';

export const isLongInteger = (digits: string) => /^-?\d+$/.test(digits) && !Number.isSafeInteger(Number(digits));
