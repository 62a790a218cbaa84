import { InvalidArgumentError } from 'commander';

/** Parses a flag's value as a decimal integer within bounds. Like newman, it takes `5000.0`, `1e4` and space around it. */
export function integer(min: number, max = Number.MAX_SAFE_INTEGER) {
  return (text: string): number => {
    if (!/^\s*[+-]?\d+(\.\d*)?(e\+?\d+)?\s*$/i.test(text)) throw new InvalidArgumentError('It must be a number.');
    if (!Number.isInteger(Number(text))) throw new InvalidArgumentError('It must be a whole number.');
    if (Number(text) >= min && Number(text) <= max) return Number(text);
    const bounds = max === Number.MAX_SAFE_INTEGER ? `at least ${min}` : `between ${min} and ${max}`;
    throw new InvalidArgumentError(`It must be ${bounds}.`);
  };
}

/** Collects the values of a flag that may be repeated. */
export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

export const positive = (unit: string) => (text: string) => {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError(`Give a number of ${unit} that is more than 0.`);
};
