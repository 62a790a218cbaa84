import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EASYPOSTMAN, POSTMAN } from '../packages/runner/dist/model.js';
import { SCRIPT_APIS } from '../packages/runner/src/model/script-apis';
import { BUILT_IN_MODULES, LIBRARIES, moduleNamed } from '../packages/runner/src/sandbox/libraries';
import { setUp } from '../packages/runner/test/scripts/support';
import { BRUNO } from '../packages/store/src/bruno/dialect';
import { HTTP_FILE } from '../packages/store/src/http-file/dialect';
import { INSOMNIA } from '../packages/store/src/insomnia/workspace';
import { checks } from './support/properties';

/** An expression that uses each library, as `m`. */
const USES = {
  'ajv-formats': `m(new (require('ajv'))()).validate({ type: 'string', format: 'date' }, '2020-01-01')`,
  atob: `m('YQ==') === 'a'`,
  axios: `(await m.get(base)).status === 200`,
  btoa: `m('a') === 'YQ=='`,
  chai: `m.expect(1).to.equal(1)`,
  'insomnia-collection': `new m.Url('http://a.test/b').getPath() === '/b'`,
  json: `m.parse('1') === 1`,
  jsonwebtoken: `m.verify(m.sign({ a: 1 }, 'key'), 'key').a === 1`,
  nanoid: `m.nanoid(5).length === 5`,
  timers: `await new Promise((resolve) => m.setTimeout(resolve, 0, true))`,
  uuid: `m.v4().length === 36`,
  ajv: `new m().validate({ type: 'number' }, 1)`,
  assert: `m.deepEqual([1], [1]) ?? true`,
  backbone: `new m.Model({ a: 1 }).get('a') === 1`,
  buffer: `m.Buffer.from('a').toString('hex') === '61'`,
  cheerio: `m.load('<p>a</p>')('p').text() === 'a'`,
  'crypto-js': `m.MD5('').toString().startsWith('d41d') && m.lib.WordArray.random(4).sigBytes === 4`,
  'csv-parse/lib/sync': `m('a,b')[0][1] === 'b'`,
  events: `new m().on('a', () => {}).emit('a')`,
  lodash: `m.sum([1, 2]) === 3`,
  moment: `m.utc(0).year() === 1970`,
  os: `m.EOL === '\\n'`,
  path: `m.join('a', 'b') === 'a/b'`,
  'postman-collection': `new m.Url('http://a.test/b').getPath() === '/b'`,
  punycode: `m.toASCII('ü') === 'xn--tda'`,
  querystring: `m.parse('a=1').a === '1'`,
  stream: `new m.PassThrough().write('a')`,
  string_decoder: `new m.StringDecoder().write(require('buffer').Buffer.from('a')) === 'a'`,
  tv4: `m.validate(1, { type: 'number' })`,
  url: `m.parse('http://a.test/b').pathname === '/b'`,
  util: `m.format('%d', 1) === '1'`,
  xml2js: `new m.Builder().buildObject({ a: 1 }).includes('<a>1</a>')`,
};

const COMMON = [...Object.keys(LIBRARIES).filter((name) => moduleNamed(name)), ...BUILT_IN_MODULES];
const CODE = { ...POSTMAN, scripts: { ...POSTMAN.scripts, objectModel: 'code' } };
const DIALECTS = [POSTMAN, EASYPOSTMAN, INSOMNIA, BRUNO, HTTP_FILE, CODE];

/** Reading every global loads the libraries that stand behind one. */
const use = (name) =>
  name === 'globals'
    ? `for (const name of Object.getOwnPropertyNames(globalThis)) try { globalThis[name] } catch {}`
    : `{
        const m = require('${name}');
        if (m.marked) throw new Error('${name} is as an earlier run left it');
        if (!(${USES[name]})) throw new Error('${name} gave a wrong result');
      }`;

const mark = (name) => (name === 'globals' ? '' : `require('${name}').marked = true;`);

test.each(SCRIPT_APIS)(
  'with the %s API, any libraries can be used, and another run follows',
  async (objectModel) => {
    // A new API or library fails here until it is listed above.
    const dialect = DIALECTS.find(({ scripts }) => scripts.objectModel === objectModel);
    const names = ['globals', ...COMMON, ...(dialect.scripts.modules ?? [])];
    const { api, logged } = await setUp({ dialect });
    const runs = fc.array(fc.array(fc.constantFrom(...names), { maxLength: 3 }), { maxLength: 3 });
    const property = fc.asyncProperty(runs, async (libraries) => {
      for (const used of [...libraries, []]) {
        const lines = [`const base = '${api.url}';`, ...used.map(use), ...used.map(mark), `console.log('done');`];
        expect(await logged(lines.join('\n'))).toEqual(['done']);
      }
    });
    await fc.assert(property, { ...checks(names.length + 3), examples: names.map((name) => [[[name], [name]]]) });
  },
  process.env.FUZZ_RUNS ? 0 : 300_000,
);
