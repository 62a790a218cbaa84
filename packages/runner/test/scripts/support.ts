import { onTestFinished } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { createRunner, POSTMAN } from '../../dist/index.js';

const sources = (source) => [source ?? []].flat();

/** A request or folder, with `pre` and `test` as its scripts. */
export const scripted = ({ pre, test, name = 'Request', ...rest }) => ({
  id: name,
  name,
  scripts: { prerequest: sources(pre), test: sources(test) },
  ...rest,
});

/**
 * A runner and an API for it. `run` takes requests, which go to the API unless they have a URL, and gives their
 * executions. `logged` gives what a test script passes to `console.log`, and throws if the script fails.
 */
export async function setUp({ dialect = POSTMAN, limits, routes } = {}) {
  const api = await startApi(routes);
  const runner = createRunner({ limits });
  onTestFinished(() => runner.close());

  async function run(requests, { collection = {}, ...options } = {}) {
    const items = [requests].flat().map((request) => scripted({ url: api.url + (request.path ?? ''), ...request }));
    const variables = [{ key: 'base', value: api.url }];
    const executions = [];
    const whole = scripted({ name: 'Shop', dialect, items, variables, ...collection });
    for await (const event of runner.run({ collection: whole, ...options })) {
      if (event.type === 'execution') executions.push(event.execution);
    }
    return executions;
  }

  async function logged(test, request = {}, options = {}) {
    const [execution] = await run({ ...request, test }, options);
    if (execution.error) throw new Error(execution.error.message);
    return execution.console.map(({ text }) => text);
  }

  return { api, run, logged };
}
