import { type Environment, isPlainSetting, type Logins, type Workspace } from '@postern/runner/model';
import type { WorkspaceSource } from '@postern/store';
import type { Runtime } from '../call/runtime';
import { type LoginCommand, locationOf } from '../login/command';
import { isEnvironmentName } from '../options/environment-syntax';

/** The options that say where a workspace's variables come from. */
export type VariableOptions = Partial<Record<(typeof FILE_OPTIONS)[number], unknown>> & { envVar?: string[] };

const FILE_OPTIONS = ['environment', 'globals', 'secrets', 'plugin'] as const;

export function workspaceCommand(
  { path }: WorkspaceSource,
  { environments }: Workspace,
  environment: Environment | undefined,
  settings: VariableOptions,
): LoginCommand {
  const options: LoginCommand['options'] = [];
  for (const name of FILE_OPTIONS) {
    const isFile = (value: unknown): value is string =>
      typeof value === 'string' && (name !== 'environment' || !isEnvironmentName(value));
    for (const file of [settings[name]].flat().filter(isFile)) options.push([name, locationOf(file)]);
  }
  const isChosen = environments.length > 1 || environments[0]?.optional;
  if (isChosen && environment?.id !== undefined) options.push(['environment', environment.name]);
  for (const text of settings.envVar ?? [])
    if (isPlainSetting(text.replace(/^[^=]*=/, ''))) options.push(['envVar', text]);
  return { source: path ?? 'SOURCE', options };
}

/** The logins for a workspace's requests, which can say how to sign in with the same variables. */
export const workspaceLogins = (runtime: Runtime, ...described: Parameters<typeof workspaceCommand>): Logins =>
  runtime.logins.for(() => workspaceCommand(...described));
