import type { Command, Option } from 'commander';

/** The settings whose flags have other names. */
const ATTRIBUTES: Record<string, string | undefined> = { iterations: 'iterationCount', data: 'iterationData' };
/** Where the short flag is the better known. */
const WRITTEN_IN_FULL = new Set(['insecure', 'environment']);

const optionsOf = (command: Command): Option[] => [...command.options, ...command.commands.flatMap(optionsOf)];

/** Gives the function that writes a setting, which the libraries name as `‹allowHost example.com›`, as its flag. */
export function speller(command: Command): (message: string) => string {
  const spell = (marker: string, key: string, value = '') => {
    const program = command.parent?.parent ?? command.parent ?? command;
    const name = ATTRIBUTES[key] ?? key;
    const option = [...command.options, ...optionsOf(program)].find((each) => each.attributeName() === name);
    if (!option) return marker;
    return (WRITTEN_IN_FULL.has(key) && !value ? `${option.short}, ${option.long}` : option.long) + value;
  };
  return (message) => (message.includes('‹') ? message.replace(/‹(\w+)( [^‹›]*)?›/g, spell) : message);
}
