// Each loads on first use, so that a server starts without them.
import type { CheckOptions, CheckReport } from './check/report';
import type { LoginOptions, LoginSummary } from './login/options';
import type { EngineOptions } from './options/options';
import type { RunCollectionOptions, RunCollectionResult } from './run/options';

/**
 * Runs saved requests as `postern run` does. A failed test is a result. Whatever is wrong with the options or the files
 * is a `PosternError`, thrown before anything is sent.
 *
 * @example
 * const { passed, variables } = await runCollection({ source: 'shop.json', reporters: { junit: 'out.xml' } });
 */
export async function runCollection(options: RunCollectionOptions): Promise<RunCollectionResult> {
  return (await import('./run/run')).run(options);
}

/** Says what an engine with these options would serve, and what is wrong with it. It sends no saved request. */
export async function checkSources(options: CheckOptions): Promise<CheckReport> {
  return (await import('./check/check')).check(options);
}

/** Has a person sign in to the APIs of some sources, as `postern login` does. Engines and runs then use the tokens. */
export async function login(options: LoginOptions): Promise<LoginSummary[]> {
  return (await import('./login/login')).login(options);
}

/** Forgets the logins of some sources, or with none all logins, and gives those that it forgot. */
export async function logout(options: EngineOptions = {}): Promise<LoginSummary[]> {
  return (await import('./login/login')).logout(options);
}
