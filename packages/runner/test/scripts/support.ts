import { setUp as setUpRunner } from '../support';

/**
 * `run` takes requests, which go to their `path` of the API unless they have a URL, and gives their executions. `logged`
 * gives what a test script passes to `console.log`, and throws if the script fails.
 */
export async function setUp(settings) {
  const runner = await setUpRunner(settings);
  const { api } = runner;

  async function run(requests, options) {
    const items = [requests].flat().map((request) => ({ url: api.url + (request.path ?? ''), ...request }));
    return (await runner.run(items, options)).executions;
  }

  async function logged(test, request = {}, options = {}) {
    const [execution] = await run({ ...request, test }, options);
    if (execution.error) throw new Error(execution.error.message);
    return execution.console.map(({ text }) => text);
  }

  return { api, run, runToEnd: runner.run, logged };
}
