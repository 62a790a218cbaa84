import type { Settings } from '@postern/engine/options';
import type { Command } from 'commander';
import { TRANSPORT_GROUP } from '../commands/serve/transport';
import { speller } from './spelling';

/** Applies `--config` to a command's options, and adds its sources to those that were given. Call it first. */
export async function withConfigFile(sources: string[], command: Command): Promise<string[]> {
  const { config } = command.opts<{ config?: string }>();
  if (config === undefined) return sources;
  return [...sources, ...(await (await import('./config-file')).applyConfigFile(config, command))];
}

/** A command's options as the engine takes them. Each flag is the option of its name, but for those of the transport. */
export function engineOptions<Own = unknown>(sources: string[], command: Command): Settings & Own {
  const { config, code, ...values } = command.opts();
  for (const option of command.options) {
    if (option.helpGroupHeading === TRANSPORT_GROUP) delete values[option.attributeName()];
  }
  return {
    ...values,
    noCode: code === false,
    sources,
    privateFiles: config && [config],
    spell: speller(command),
  } as Settings & Own;
}

export function namesSource({ sources = [], documents = [], store }: Settings): boolean {
  return sources.length + documents.length > 0 || Boolean(store);
}
