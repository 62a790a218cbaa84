import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { dump } from 'js-yaml';
import { test } from 'vitest';
import { tempDir, writeFiles } from '../../../test/support/files';
import { checks } from '../../../test/support/properties';
import * as store from '../dist/index.js';
import { recording } from './har-samples';
import { version4, version5 } from './insomnia-samples';
import { mutatedFile } from './mutations';
import { apiStore, easyPostman, openApi, postman, swagger } from './samples';

const NEIGHBOURS = {
  'easy/collections.json': easyPostman.collections,
  'v3/a.request.yaml': dump(postman.request),
  'v3/a.js': 'x',
  'part.json': { a: { type: 'integer' } },
  'c.pem': 'x',
};

/** A `PosternError` is an answer. Anything else is a fault. */
async function attempt(action) {
  try {
    return await action();
  } catch (error) {
    if (error.name !== 'PosternError') throw error;
  }
}

const load = async (path, options?) => (await store.openWorkspace(path, options)).load();
const inFolder = (name) => (_file, root) => load(join(root, name), { dataRoot: root });
const asSource = (file) => store.identifySource(file).then(() => load(file));
const asOption = (option) => (file, root) => load(join(root, 'easy'), { [option]: [file] });
const asSettings = (_file, root) => store.readAppSettings(root);

async function asDocument(file) {
  await attempt(() => store.identifySource(file));
  for (const operation of (await store.readOpenApi(file)).operations) {
    JSON.stringify([operation.server, operation.security]);
    await attempt(() => operation.signature());
    await operation.response();
  }
}

async function asApiStore(file) {
  const rules = { isSensitive: (name) => /key|token/i.test(name), isTrusted: () => false, mask: '<redacted>' };
  const opened = await store.openApiStore(file, rules);
  const contents = await opened.read();
  for (const api of contents.apis) await attempt(() => [contents.conceal(api), contents.operation(api)]);
  await attempt(() => opened.update({ id: '1' }, { description: 'Changed' }));
  await opened.remove({ name: 'create' });
}

test.each([
  ['EasyPostman collections', 'easy/collections.json', easyPostman.collections, asSource],
  ['EasyPostman environments', 'easy/environments.json', easyPostman.environments, inFolder('easy')],
  ['EasyPostman globals', 'global_variables.json', easyPostman.environments[0], inFolder('easy')],
  [
    'EasyPostman registry',
    'workspaces.json',
    easyPostman.registry,
    (_file, dataRoot) => store.registeredWorkspaces({ dataRoot }),
  ],
  ['EasyPostman settings', 'easy_postman_settings.properties', easyPostman.settings, asSettings],
  ['EasyPostman certificates', 'client_certificates.json', easyPostman.certificates, asSettings],
  ['Postman v2 collection', 'shop.json', postman.collection, asSource],
  ['Postman environment', 'dev.json', postman.environment, asOption('environmentFiles')],
  ['Postman globals', 'v3/globals.yaml', postman.environment, inFolder('v3')],
  ['Postman v3 request', 'v3/a.request.yaml', postman.request, inFolder('v3')],
  ['Postman v3 definition', 'v3/.resources/definition.yaml', postman.definition, inFolder('v3')],
  ['Insomnia v4', 'shop.json', version4, asSource],
  ['Insomnia v5', 'shop.yaml', version5, asSource],
  ['HAR', 'shop.har', recording, asSource],
  ['CSV data', 'data.csv', 'sep=;\nid;note\n007;"a ""b""\nc"\n;\n1.5;x', (file) => store.readDataFile(file)],
  ['JSON data', 'data.json', [{ id: 1, note: { a: ['b'] } }], (file) => store.readDataFile(file)],
  ['dotenv', '.env', '# keys\nexport A=1\nmy-key="a\\nb"\n', store.readSecretsFile],
  ['API store', 'apis.json', apiStore, asApiStore],
  ['OpenAPI JSON', 'api.json', openApi, asDocument],
  ['OpenAPI YAML', 'api.yaml', openApi, asDocument],
  ['OpenAPI gzip', 'api.json.gz', gzipSync(JSON.stringify(openApi)), asDocument],
  ['Swagger', 'api.json', swagger, asDocument],
])('%s: a damaged file is read, or refused with a message', async (_format, name, sample, read) => {
  const root = tempDir(NEIGHBOURS);
  const readAs = (content) => {
    writeFiles(root, { [name]: content });
    return read(join(root, name), root);
  };
  await readAs(sample);
  await fc.assert(
    fc.asyncProperty(mutatedFile(name, sample), async (content) => void (await attempt(() => readAs(content)))),
    checks(50),
  );
});
