import { PosternError } from '@postern/runner/model';
import type { StoredLogin } from '@postern/store';
import type { Call } from '../call/call';
import { inCall } from '../call/handler';
import { Runtime } from '../call/runtime';
import { checkOptions, wrongOption } from '../options/check';
import { isEnvironmentName } from '../options/environment-syntax';
import type { EngineOptions } from '../options/options';
import { locationOf } from './command';
import { LOGIN_OPTIONS, type LoginOptions, type LoginSettings, type LoginSummary } from './options';
import { signIn } from './sign-in';
import { isSameLogin } from './store';
import { statusOf, summaryOf } from './summary';
import { findTargets, type LoginTarget } from './targets';

/** `readOnly` narrows the scopes. It is not the policy here, because signing in takes a POST. */
async function withCall<Result>(settings: LoginSettings, work: (call: Call) => Promise<Result>) {
  const environment = settings.environment?.filter((value) => !isEnvironmentName(value));
  const runtime = await Runtime.open({ ...settings, environment, readOnly: false, confirmWrites: false });
  try {
    return await inCall(runtime, work);
  } finally {
    await runtime.close();
  }
}

/** Signs in to each server that the sources need and that has no login. If all have one, it signs in to all again. */
export async function login(options: LoginOptions): Promise<LoginSummary[]> {
  const settings = checkOptions(LOGIN_OPTIONS, options);
  if (!settings.onPrompt) throw wrongOption('onPrompt', 'is required: it shows the person where to sign in');
  return withCall(settings, async (call) => {
    const { logins } = call.runtime;
    const [targets, stored] = [await findTargets(call, settings), await logins.read()];
    const isOpen = (target: LoginTarget) =>
      !stored.some((each) => isSameLogin(each, target) && statusOf(each) !== 'ended');
    const summaries: LoginSummary[] = [];
    const save = async (added: StoredLogin) => {
      await logins.file.update(async (all) => [...all.filter((each) => !isSameLogin(each, added)), added]);
      summaries.push(summaryOf(added, call.show));
    };
    for (const target of targets.some(isOpen) ? targets.filter(isOpen) : targets) {
      const earlier =
        stored.find((each) => isSameLogin(each, target)) ?? stored.findLast(({ server }) => server === target.server);
      await signIn(target, settings, { call, earlier, save });
    }
    return summaries;
  });
}

export async function logout(options: EngineOptions): Promise<LoginSummary[]> {
  const settings = checkOptions(LOGIN_OPTIONS, options);
  const named = [...(settings.sources ?? []), ...(settings.documents ?? []).map(({ source }) => source)];
  const locations = named.filter((source) => typeof source === 'string').map(locationOf);
  return withCall(settings, async (call) => {
    const { logins } = call.runtime;
    const stored = await logins.read();
    const isNamed = ({ source }: StoredLogin) => named.length === 0 || locations.includes(source);
    // A source that was signed in to may since have been deleted or changed.
    const ignoreFault = (error: unknown) =>
      error instanceof PosternError && stored.some(isNamed) ? [] : Promise.reject(error);
    const targets = named.length > 0 ? await findTargets(call, settings).catch(ignoreFault) : [];
    const isMeant = (each: StoredLogin) => isNamed(each) || targets.some((target) => isSameLogin(each, target));
    if (stored.some(isMeant)) await logins.file.update(async (all) => all.filter((each) => !isMeant(each)));
    return stored.filter(isMeant).map((each) => summaryOf(each, call.show));
  });
}
