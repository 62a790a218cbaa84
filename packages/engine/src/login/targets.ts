import { type Logins, locateRequests, PosternError, requestAuth } from '@postern/runner/model';
import type { WorkspaceSource } from '@postern/store';
import { openAllDocuments } from '../apis/open';
import type { Call } from '../call/call';
import { parseAssignments } from '../options/environment-syntax';
import { isSafeMethod } from '../policy/policy';
import { sortSources } from '../sources/sort';
import { workspaceCommand } from '../workspaces/logins';
import { findEnvironment } from '../workspaces/selection';
import type { LoginNeed } from './need';
import type { LoginSettings } from './options';
import { filledIn, keyOf, type LoginKey } from './store';

/** One sign-in, which serves all the requests that name its server and client. */
export type LoginTarget = LoginKey & Omit<LoginNeed, 'origin'>;

/** What the sources need a person to sign in to. Nothing is sent, and no script runs. */
export async function findTargets(call: Call, settings: LoginSettings): Promise<LoginTarget[]> {
  const sources = await sortSources(call.runtime);
  const { apis } = await openAllDocuments(sources, call.runtime);
  const served = apis.filter(({ method }) => !settings.readOnly || isSafeMethod(method));
  const needs = served.flatMap((api) => api.loginNeeds());
  for (const source of sources.workspaces ?? []) await addNeedsOf(source, needs, call, settings);

  const targets = new Map<string, LoginTarget>();
  for (const { origin, ...need } of needs) {
    const key = keyOf(need.parameters, settings.origin?.map((url) => new URL(url).origin) ?? []);
    if (!key || (settings.scheme && settings.scheme !== need.scheme)) continue;
    const id = JSON.stringify([key.server, key.savedClientId, need.command.source]);
    const target = targets.get(id) ?? { ...need, ...key };
    target.origins = [...new Set([...target.origins, ...(origin ? [origin] : [])])];
    target.scopes = [...new Set([...target.scopes, ...need.scopes])];
    targets.set(id, target);
  }
  if (targets.size > 0) return [...targets.values()];
  throw new PosternError('no_login', whyNone(needs, settings.scheme));
}

function whyNone(needs: LoginNeed[], scheme?: string): string {
  const schemes = [...new Set(needs.flatMap((need) => need.scheme ?? []))];
  if (scheme && schemes.length > 0) return `‹scheme› must be one of: ${schemes.join(', ')}.`;
  if (needs.length > 0)
    return 'Its OAuth 2 settings have no token URL, or one with an unset variable. Check ‹environment›.';
  return 'There is nothing to sign in to. That takes an OpenAPI scheme with the authorization code flow, the device flow or OpenID Connect, or a saved request with such OAuth 2 settings.';
}

/** Previews each request that has OAuth 2 auth, and notes which login it asks for. */
async function addNeedsOf(source: WorkspaceSource, needs: LoginNeed[], call: Call, settings: LoginSettings) {
  const contents = await source.load();
  call.runtime.redactor.addWorkspace(contents);
  const saved = findEnvironment(contents);
  const added = parseAssignments('envVar', settings.envVar);
  const environment = { name: '', ...saved, variables: [...(saved?.variables ?? []), ...added] };
  const command = workspaceCommand(source, contents, saved, settings);
  const logins: Logins = {
    async find(parameters, origin) {
      const scopes = filledIn(parameters.scope)?.split(/\s+/) ?? [];
      // A preview puts a reserved name in place of a host that it cannot work out.
      needs.push({ parameters, scopes, command, origin: origin.endsWith('.invalid') ? undefined : origin });
      return undefined;
    },
    advice: async () => undefined,
  };
  for (const collection of contents.collections) {
    for (const located of locateRequests(collection)) {
      if (requestAuth(located)?.type !== 'oauth2') continue;
      // A person starts this on purpose, so the files may read the process environment, as in a run.
      const spec = { collection, environment, globals: contents.globals, logins, passEnv: ['*'] };
      await call.preview(located, spec).catch((error) => {
        if (!(error instanceof PosternError)) throw error;
      });
    }
  }
}
