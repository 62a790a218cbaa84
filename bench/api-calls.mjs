// Calling an API through the tools: selecting from a large body, and many calls in one `run_code`.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { startApi } from './support/api.mjs';
import { folderWith } from './support/files.mjs';
import { connect } from './support/mcp.mjs';
import { interleaved, timed } from './support/measure.mjs';
import { report } from './support/report.mjs';

const CALLS = 1000;
const EMAIL = 'customer77777@example.com';

function documentFor(url) {
  const parameters = [{ name: 'id', in: 'path', required: true, schema: { type: 'integer' } }];
  const paths = {
    '/huge': { get: { operationId: 'getAll' } },
    '/items/{id}': { get: { operationId: 'getItem', parameters } },
  };
  return join(folderWith({ 'api.json': { openapi: '3.0.0', servers: [{ url }], paths } }), 'api.json');
}

export default async function () {
  const api = await startApi();
  const server = await connect([documentFor(api.url)]);

  const select = await interleaved(9, {
    ours: () =>
      timed(async () => {
        const { body } = await server.call('call_api', { name: 'getAll', select: 'items[?id == `77777`].email' });
        assert.deepEqual(JSON.parse(body), [EMAIL]);
      }),
    theirs: () =>
      timed(async () => {
        const { items } = JSON.parse(await (await fetch(`${api.url}/huge`)).text());
        assert.equal(items.find(({ id }) => id === 77777).email, EMAIL);
      }),
  });
  report('A tool call that selects from 20 MB of JSON', { ...select, peer: '`fetch` and `JSON.parse`', atMost: 2 });

  const code = `let sum = 0;
for (let id = 0; id < ${CALLS}; id++) sum += (await call('getItem', { id })).body.id;
return sum;`;
  const calls = await interleaved(5, {
    ours: () => timed(async () => assert.equal((await server.call('run_code', { code })).result, 7 * CALLS)),
    theirs: () =>
      timed(async () => {
        for (let id = 0; id < CALLS; id++) await server.call('call_api', { name: 'getItem', arguments: { id } });
      }),
  });
  report('`run_code`, 1,000 calls in turn', { ...calls, peer: 'from a client over stdio', atMost: 1 });
  await server.close();
  api.stop();
}
