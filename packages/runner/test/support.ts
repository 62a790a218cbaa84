import { onTestFinished } from 'vitest';
import { startApi } from '../../../test/support/api';
import { createRunner, POSTMAN } from '../dist/index.js';

export const rows = (values) => Object.entries(values).map(([key, value]) => ({ key, value }));

/** An item whose id is its name, with `pre` and `test` as its scripts. */
export const item = ({ name = 'Request', pre = [], test = [], ...rest }) => ({
  id: name,
  name,
  scripts: { prerequest: [pre].flat(), test: [test].flat() },
  ...rest,
});

/**
 * A runner, and an API at `{{base}}`. `run` gives the executions and the summary of some items; `send` gives the
 * execution of one request, and what the API received last.
 */
export async function setUp({ dialect = POSTMAN, routes, ...runnerOptions } = {}) {
  const api = await startApi(routes);
  const runner = createRunner(runnerOptions);
  onTestFinished(() => runner.close());

  async function run(items, { collection = {}, ...options } = {}) {
    const variables = [{ key: 'base', value: api.url }, ...(collection.variables ?? [])];
    const withUrls = items.map((each) => item(each.items ? each : { url: '{{base}}', ...each }));
    const whole = item({ name: 'Shop', dialect, items: withUrls, ...collection, variables });
    const executions = [];
    for await (const event of runner.run({ collection: whole, ...options })) {
      if (event.type === 'execution') executions.push(event.execution);
      if (event.type === 'end') return { executions, summary: event.summary };
    }
  }

  async function send(request, options) {
    const [execution] = (await run([request], options)).executions;
    return { ...execution, received: api.received.at(-1) };
  }

  return { api, runner, run, send };
}

export const redirect = (status, location, headers) => (request, response) =>
  response
    .writeHead(status, { Location: typeof location === 'function' ? location(request) : location, ...headers })
    .end();
