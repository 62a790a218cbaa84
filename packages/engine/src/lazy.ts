// Each loads on first use, so that a server starts without them.
import type { CheckOptions, CheckReport } from './check/report';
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
