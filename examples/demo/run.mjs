// Does what an AI client would: starts `postern` over a workspace, and shops through its tools.
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { startShop } from './api.mjs';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const show = (value) =>
  inspect(value, { depth: null, breakLength: 110, compact: 4, colors: process.stdout.hasColors?.() });

const shop = await startShop();
const client = new Client({ name: 'demo', version: '1.0.0' });
const args = [path('../../apps/mcp-cli/dist/postern.js'), path('workspace'), '--max-response-bytes', '1024'];
await client.connect(new StdioClientTransport({ command: process.execPath, args }));

/** A run's result without its bookkeeping. */
function essentials({ run, responses: [response], session, variablesSet }) {
  const { status, body, bodyBytes, responseId, outline } = response;
  const tests = `${run.passedTests} of ${run.totalTests} passed`;
  return { status, tests, session, variablesSet, ...(responseId && { bodyBytes, responseId, outline }), body };
}

async function step(title, name, input) {
  console.log(`\n# ${title}\n→ ${name} ${show(input)}`);
  const { structuredContent: result, isError } = await client.callTool({ name, arguments: input });
  console.log(`← ${show(result.run ? essentials(result) : result)}`);
  if (isError || result.run?.status === 'FAILED') throw new Error(`${name} failed`);
  return result;
}

try {
  // The shop's port is free rather than fixed, so it is passed as an override.
  const environmentOverrides = { baseUrl: shop.url };
  await step('Find the saved requests', 'list_requests', {});

  const login = { requestId: 'log-in', session: 'new', environmentOverrides };
  const { session } = await step('Log in. The token stays in the session, and is never shown', 'run_request', login);

  const list = { requestId: 'list-products', session, environmentOverrides };
  const { responses } = await step(
    'List the products. The body is over the budget, so it is cut and outlined',
    'run_request',
    list,
  );

  const selection = {
    responseId: responses[0].responseId,
    select: "min_by(products[?starts_with(name, 'Teapot')], &price)",
  };
  const { body } = await step('Select the cheapest teapot, without another request', 'read_response', selection);

  const order = {
    requestId: 'place-order',
    session,
    environmentOverrides: { ...environmentOverrides, sku: JSON.parse(body).sku },
  };
  await step('Look at the order before it is sent', 'preview_request', order);
  await step('Order it', 'run_request', order);
} finally {
  await client.close();
  shop.close();
}
