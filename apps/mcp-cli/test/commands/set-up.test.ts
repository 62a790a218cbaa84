import { expect, test } from 'vitest';
import { runCli } from '../../../../test/support/cli';
import { tempDir } from '../../../../test/support/files';
import { collection, item } from './postman';

const KEY = '7f3a9c1e5b2d4680';

function postern(line, env?) {
  const cwd = tempDir({
    'broken.json': '{"openapi":',
    'chek/c.json': collection('Shop', [item('Get', 'http://shop.test')]),
    'api.json': {
      ...{ openapi: '3.0.0', info: { title: 'A', version: '1' }, servers: [{ url: 'http://shop.test' }] },
      components: { securitySchemes: { shop: { type: 'apiKey', in: 'header', name: 'X-Shop' } } },
      paths: { '/me': { get: { responses: {} } } },
    },
  });
  return runCli(line.split(' '), { cwd, env });
}

test.each([
  ['rnu c.json -r cli', 2, /Did you mean run\?/],
  ['Check api.json', 2, /Did you mean check\?/],
  ['serve api.json', 2, /leave the word out/],
  ['collection rn chek', 2, /postern collection run DIR/],
  ['orders', 2, /orders does not exist/],
  ['chek', 0, /^$/],
  ['config cursor broken.json', 0, /will not start.*broken.json/],
  ['config cursor chek -e missing.json', 0, /will not start.*missing.json/],
  ['api.json --auth shop=SHOP_KEY', 0, /SHOP_KEY for the scheme shop is not set/],
  ['api.json --auth shop=SET_KEY', 0, /^$/],
])('postern %s ends with %i and says %s', async (line, code, message) => {
  expect(await postern(line, { SET_KEY: KEY })).toMatchObject({ code, stderr: expect.stringMatching(message) });
});

test("config prints no header that is the document's API key", async () => {
  const { stdout, stderr } = await postern(`config cursor api.json --header X-Shop:${KEY} --header X-Team:blue`);
  expect(stdout).toMatch(/X-Shop: \$\{POSTERN_X_SHOP\}.*X-Team: blue/s);
  expect(stdout + stderr).not.toContain(KEY);
});
