import { ToolError } from '../backend/call';

export type Path = readonly PropertyKey[];

export function firstOf(items: string[], limit: number, separator = ', '): string {
  const more = items.length > limit ? [`and ${items.length - limit} more`] : [];
  return [...items.slice(0, limit), ...more].join(separator);
}

export function invalidArguments(faults: string[]): ToolError {
  // A fault may quote a key that the caller wrote, of any length.
  const short = faults.map((fault) => fault.slice(0, 1000));
  return new ToolError('invalid_arguments', `Invalid arguments: ${firstOf(short, 8, '; ')}.`);
}
