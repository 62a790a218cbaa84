import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checks } from '../../../../test/support/properties';
import * as model from '../../dist/model.js';
import { SCRIPT_APIS } from '../../src/model/script-apis';
import { LIBRARIES, moduleNamed } from '../../src/sandbox/libraries';
import { setUp } from './support';

/** An expression that uses each library, as `m`. */
const USES = {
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

const names = Object.keys(LIBRARIES).filter((name) => moduleNamed(name));
/** Every script API, in the dialect that the model has for it, or else in Postman's. */
const dialects = SCRIPT_APIS.map((objectModel) => [
  objectModel,
  Object.values(model).find((value) => value?.scripts?.objectModel === objectModel) ?? {
    ...model.POSTMAN,
    scripts: { ...model.POSTMAN.scripts, objectModel },
  },
]);

// A library without a use above is only loaded. Reading every global loads those that stand behind one.
const use = (name) =>
  name === 'globals'
    ? `for (const name of Object.getOwnPropertyNames(globalThis)) try { globalThis[name] } catch {}`
    : `if (typeof require === 'function') {
        const m = require('${name}');
        if (!(${USES[name] ?? 'm'})) throw new Error('${name} gave a wrong result');
      }`;

test.each(dialects)(
  'with the %s API, any libraries can be used, and another run follows',
  async (_, dialect) => {
    const { logged } = await setUp({ dialect });
    const runs = fc.array(fc.array(fc.constantFrom('globals', ...names), { maxLength: 3 }), { maxLength: 3 });
    const property = fc.asyncProperty(runs, async (libraries) => {
      for (const used of [...libraries, []]) {
        expect(await logged(`${used.map(use).join('\n')}\nconsole.log('done')`)).toEqual(['done']);
      }
    });
    await fc.assert(property, {
      ...checks(names.length + 4),
      examples: ['globals', ...names].map((name) => [[[name]]]),
    });
  },
  process.env.FUZZ_RUNS ? 0 : 120_000,
);
