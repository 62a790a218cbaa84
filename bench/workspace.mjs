// Serving a workspace: start-up, a warm call, a large workspace, and memory over many calls.
import { startApi } from './support/api.mjs';
import { folderWith } from './support/files.mjs';
import { connect, spawnToToolsList } from './support/mcp.mjs';
import { fromRoot, interleaved, NEWMAN, POSTERN, residentBytes, timed, wholeProcess } from './support/measure.mjs';
import { postmanFolder } from './support/postman.mjs';
import { mib, report } from './support/report.mjs';

const prescript = "pm.variables.set('n', String(Date.now()));";
const postscript = `pm.test('status', () => pm.response.to.have.status(200));
pm.test('body', () => pm.expect(pm.response.json().id).to.equal(7));`;

function workspace(url, size) {
  const children = Array.from({ length: size }, (_, index) => ({
    type: 'request',
    data: {
      id: `r${index}`,
      name: `Request ${index}`,
      url: `{{baseUrl}}/items/${index}?n={{n}}`,
      prescript,
      postscript,
    },
  }));
  return folderWith({
    'collections.json': [{ type: 'group', id: 'c', name: 'Bench', children }],
    'environments.json': [{ id: 'e', name: 'Local', variableList: [{ key: 'baseUrl', value: url }] }],
  });
}

async function runRequests(server, requestId, count) {
  for (let call = 0; call < count; call++) {
    const { run } = await server.call('run_request', { requestId });
    if (run.passedTests !== 2) throw new Error(`The run failed: ${JSON.stringify(run)}`);
  }
}

export default async function () {
  const api = await startApi();
  const [small, large] = [workspace(api.url, 10), workspace(api.url, 10_000)];

  const startOf = (args) => async () => (await spawnToToolsList(args)).time;
  const start = await interleaved(21, {
    ours: startOf([POSTERN, small]),
    theirs: startOf([fromRoot('bench/support/empty-server.mjs')]),
  });
  report('Spawn to `tools/list`, a workspace', { ...start, peer: 'an empty SDK server', atMost: 0.72 });

  const servers = await Promise.all([connect([small]), connect([large])]);
  const perCall = (server, id) => async () => (await timed(() => runRequests(server, id, 100))) / 100;
  const cwd = postmanFolder([{ url: `${api.url}/items/0?n={{n}}`, prerequest: prescript, test: postscript }]);
  const call = await interleaved(7, {
    small: perCall(servers[0], 'r9'),
    large: perCall(servers[1], 'r9999'),
    newman: async () => (await wholeProcess([NEWMAN, 'run', 'bench.json'], { cwd })).time,
  });
  report('Warm `run_request` with scripts', {
    ours: call.small,
    theirs: call.newman,
    peer: '`newman run`',
    atMost: 1 / 50,
  });
  report('The same among 10,000 requests', { ours: call.large, theirs: call.small, peer: 'among 10', atMost: 1.5 });
  await Promise.all(servers.map((server) => server.close()));

  const server = await connect([small]);
  await runRequests(server, 'r0', 500);
  const early = residentBytes(server.pid);
  await runRequests(server, 'r0', 4500);
  report('Memory after 5,000 calls', {
    ours: residentBytes(server.pid),
    theirs: early,
    peer: 'after 500',
    unit: mib,
    atMost: 1.2,
  });
  await server.close();
  api.stop();
}
