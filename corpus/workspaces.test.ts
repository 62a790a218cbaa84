import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { locateRequests, requestPath } from '../packages/runner/dist/index.js';
import { identifySource, openWorkspace } from '../packages/store/dist/index.js';
import { tempDir } from '../test/support/files';
import { shared } from './location';

async function requestsOf(path) {
  expect(await identifySource(path)).toBe('workspace');
  const { collections } = await (await openWorkspace(path, { dataRoot: tempDir() })).load();
  expect(collections).toHaveLength(1);
  return locateRequests(collections[0]);
}

test.each([
  ['postman-wild/conduit.postman_collection.json', 32],
  ['postman-wild/adyen-in-person.postman_collection.json', 82],
  ['postman-wild/mojaloop-cgs.postman_collection.json', 93],
  ['postman-wild/edgex-core-data.postman_collection.json', 61],
  ['postman-wild/adobe-cdp-schemas.postman_collection.json', 13],
  ['postman-v3/revoman-milestone/milestone-setup', 10],
  ['postman-v3/pypnm-cmts', 29],
  ['postman-v3/intergalactic-bank', 11],
])('%s has %i requests, each with its own id', async (path, count) => {
  const requests = await requestsOf(shared('corpus', path));
  expect(requests).toHaveLength(count);
  expect(new Set(requests.map(({ request }) => request.id)).size).toBe(count);
});

test.each([
  ['revoman-milestone/milestone-setup', 'revoman-milestone/twin.postman_collection.json'],
  ['pypnm-cmts', 'pypnm-cmts/twin.postman_collection.json.gz'],
])('%s agrees with its v2.1 twin', async (folder, twin) => {
  const bytes = readFileSync(shared('corpus/postman-v3', twin));
  const twinFile = join(tempDir({ 'twin.json': twin.endsWith('.gz') ? gunzipSync(bytes) : bytes }), 'twin.json');
  const outline = async (path) =>
    (await requestsOf(path)).map(({ request, parents }) => ({
      path: requestPath({ request, parents: parents.slice(1) }),
      method: request.method,
      url: request.url,
      body: request.body?.text || undefined,
      omitHeaders: request.settings?.omitHeaders ?? [],
      scripts: [request.scripts.prerequest, request.scripts.test].map((sources) => sources?.join('\n').trim()),
    }));
  expect(await outline(shared('corpus/postman-v3', folder))).toEqual(await outline(twinFile));
});

test.each(
  readdirSync(shared('corpus/openapi')).filter((name) => /\.(json|yaml|gz)$/.test(name) && name !== 'expected.json'),
)('%s is known as OpenAPI', async (name) =>
  expect(await identifySource(shared('corpus/openapi', name))).toBe('openapi'),
);
