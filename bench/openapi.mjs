// Starting on the largest documents of the corpus, beside another server in its mode for large documents.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { folderWith } from './support/files.mjs';
import { spawnToToolsList } from './support/mcp.mjs';
import { fromRoot, interleaved, POSTERN } from './support/measure.mjs';
import { mib, report } from './support/report.mjs';

const PEER = '@ivotoby/openapi-mcp-server';
const CORPUS = join(process.env.POSTERN_SHARED_DIR ?? fromRoot('../shared'), 'corpus/openapi');
/** Both need one, and neither sends anything. */
const BASE_URL = 'http://127.0.0.1:1';

export default async function () {
  if (!existsSync(CORPUS)) return console.error(`The OpenAPI benchmark needs ${CORPUS}. Set POSTERN_SHARED_DIR.`);
  const peer = fromRoot(`node_modules/${PEER}/bin/mcp-server.js`);
  for (const [title, name] of Object.entries({ Kubernetes: 'kubernetes.json', Stripe: 'stripe.yaml' })) {
    // The peer cannot read gzip.
    const file = join(folderWith(), name);
    writeFileSync(file, gunzipSync(readFileSync(join(CORPUS, `${name}.gz`))));
    const { ours, theirs } = await interleaved(11, {
      ours: () => spawnToToolsList([POSTERN, file, '--base-url', BASE_URL]),
      theirs: () => spawnToToolsList([peer, '--openapi-spec', file, '--api-base-url', BASE_URL, '--tools', 'dynamic']),
    });
    const against = { peer: `\`${PEER}\``, atMost: 1 };
    report(`Spawn to \`tools/list\`, ${title}`, { ours: ours.time, theirs: theirs.time, ...against });
    report(`Memory then, ${title}`, { ours: ours.memory, theirs: theirs.memory, unit: mib, ...against });
  }
}
