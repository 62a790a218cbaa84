import { PosternError } from '@postern/runner/model';
import type { WorkspaceSource } from '@postern/store';

const MAX_LISTED = 20;

/** A name that none of the workspaces has is a mistake. Only those up to the first that has it are loaded. */
export async function requireEnvironment(wanted: string, workspaces: WorkspaceSource[]): Promise<void> {
  const names = new Set<string>();
  let unread = '';
  for (const source of workspaces) {
    try {
      const { environments } = await source.load();
      if (environments.some(({ id, name }) => id === wanted || name === wanted)) return;
      for (const { name } of environments) names.add(name);
    } catch (error) {
      if (!(error instanceof PosternError)) throw error;
      unread ||= ` It may be in ${source.name}, which cannot be read: ${error.message}`;
    }
  }
  // Without any environment, there is no wrong one to send to.
  if (names.size === 0) return;
  const choices = [...names].slice(0, MAX_LISTED).join(', ');
  throw new PosternError(
    'environment_not_found',
    `There is no environment or file "${wanted}". Choose one of: ${choices}.${unread}`,
  );
}
