// A large API store: its tool list, and a call.
import { join } from 'node:path';
import { startApi } from './support/api.mjs';
import { folderWith } from './support/files.mjs';
import { connect, spawnToToolsList } from './support/mcp.mjs';
import { interleaved, POSTERN, timed } from './support/measure.mjs';
import { report } from './support/report.mjs';

/** Entries as mcp-openapi writes them, each with a token of its own. */
function store(url, size) {
  const apis = Array.from({ length: size }, (_, index) => ({
    id: `id-${index}`,
    name: `get_item_${index}`,
    description: `Get an item from shelf ${index}`,
    base_url: url,
    path: `/shelves/${index}/items/{id}`,
    method: 'GET',
    parameters: [{ name: 'id', description: 'The item', in: 'path', required: true, type: 'string' }],
    responses: [],
    authentication: { type: 'bearer', token: `token-${index}-5f4dcc3b5aa7` },
    headers: {},
    status: 'enabled',
    tags: ['shop'],
    created_at: '2026-01-01T00:00:00Z',
    updated_at: '2026-01-01T00:00:00Z',
  }));
  const file = { version: '1.0.0', info: { title: 'Bench', version: '1.0.0' }, apis };
  return ['--store', join(folderWith({ 'apis.json': file }), 'apis.json')];
}

export default async function () {
  const api = await startApi();
  const [empty, small, large] = [0, 5, 5000].map((size) => store(api.url, size));

  const start = await interleaved(21, {
    large: () => spawnToToolsList([POSTERN, ...large]),
    empty: () => spawnToToolsList([POSTERN, ...empty]),
  });
  report('Spawn to `tools/list`, a store of 5,000 APIs', {
    ours: start.large.time,
    theirs: start.empty.time,
    peer: 'an empty one',
    atMost: 1.5,
  });

  const servers = await Promise.all([connect(large), connect(small)]);
  const perCall = (server, name) => async () => {
    const time = await timed(async () => {
      for (let call = 0; call < 200; call++) await server.call(name, { id: 'a' });
    });
    return time / 200;
  };
  const call = await interleaved(15, {
    large: perCall(servers[0], 'get_item_4999'),
    small: perCall(servers[1], 'get_item_4'),
  });
  // The target is the same cost, so this allows only for noise.
  report('A call among 5,000 APIs', { ours: call.large, theirs: call.small, peer: 'among 5', atMost: 1.1 });
  await Promise.all(servers.map((server) => server.close()));
  api.stop();
}
