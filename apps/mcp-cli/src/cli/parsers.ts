import { InvalidArgumentError } from 'commander';

/** Parses a flag's value as a decimal integer within bounds. */
export function integer(min: number, max = Number.MAX_SAFE_INTEGER) {
  return (text: string): number => {
    if (!/^[+-]?\d+$/.test(text)) throw new InvalidArgumentError('It must be a number.');
    if (Number(text) >= min && Number(text) <= max) return Number(text);
    const bounds = max === Number.MAX_SAFE_INTEGER ? `at least ${min}` : `between ${min} and ${max}`;
    throw new InvalidArgumentError(`It must be ${bounds}.`);
  };
}

/** Collects the values of a flag that may be repeated. */
export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];
