import type { Backends } from '../backend/server';
import { builtInTools, type ListedTool } from '../tools';

export const changesNothing = ({ annotations }: ListedTool) => annotations.readOnlyHint;

/** The built-in tools of a read-only caller. Those that send are among them only if their backend restrains that caller. */
export function readOnlyTools(backends: Backends): ListedTool[] {
  const restrained = Object.entries(backends).map(([name, backend]) => {
    if (!backend?.features?.readOnlyCallers) return [name, backend];
    return [name, Object.create(backend, { features: { value: { ...backend.features, readOnly: true } } })];
  });
  return builtInTools(Object.fromEntries(restrained))
    .map(({ listed }) => listed)
    .filter(changesNothing);
}
