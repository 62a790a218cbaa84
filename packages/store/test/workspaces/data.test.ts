import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checks } from '../../../../test/support/properties';
import { readDataFile, readSecretsFile } from '../../dist/index.js';
import { fileWith } from './support';

const rowsOf = (content, name = 'data.csv') => readDataFile(fileWith(name, content));

test.each([
  ['a BOM', '\uFEFFid,n\n"007",5'],
  ['CRLF and spaces', 'id, n\r\n "007" , 5\r\n'],
  ['CR', 'id,n\r"007",5\r'],
  ['semicolons', 'id;n\n"007";5'],
  ['a sep line', 'sep=;\r\nid;n\r\n"007";5'],
  ['tabs in UTF-16', Buffer.from('\uFEFFid\tn\r\n"007"\t5\r\n', 'utf16le')],
  ['empty rows and columns', '\n,,\nid,n,\n\n"007",5,\n,,\n'],
  ['JSON inside', '[{"id": "007", "n": 5}]'],
])('data with %s', async (_, content) => {
  expect(await rowsOf(content)).toEqual([{ id: '007', n: 5 }]);
});

test('only a bare decimal is a number, and a long id keeps its digits', async () => {
  expect(await rowsOf('a,b,c,d,e,f\n-1.5,0x10,true,4634343214213523454,say "hi",\n1')).toEqual([
    { a: -1.5, b: '0x10', c: 'true', d: '4634343214213523454', e: 'say "hi"', f: '' },
    { a: 1 },
  ]);
  expect(
    await rowsOf('[{"id": 4634343214213523454, "s": "a 4634343214213523454", "n": 0.1234567890123456}]', 'd.json'),
  ).toEqual([{ id: '4634343214213523454', s: 'a 4634343214213523454', n: 0.1234567890123456 }]);
});

test.each([
  ['data.csv', 'id,n\n', /has no rows/],
  ['data.csv', 'Orders,\nid,n\n1,2', /one column name on line 1, but more values on line 2/],
  ['data.csv', 'id\n"s3cret', /line 2: a quote is never closed/],
  ['data.csv', Buffer.from('name\nJosé', 'latin1'), /CSV UTF-8/],
  ['data.json', '[{"a": 1},', /not valid JSON at line 1/],
  ['data.json', '[{"a": 1},\n]', /line 2, column 1: a comma follows the last item/],
  ['data.json', '// rows\n[{}]', /comments are not allowed/],
  ['data.json', '[{}, 1]', /Row 2/],
])('%s with %j is explained', (name, content, message) => expect(rowsOf(content, name)).rejects.toThrow(message));

test('quoted cells come back as they were written', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1,;\t"\n\r é'), maxLength: 6 });
  const rows = fc.array(fc.record({ a: cell, b: cell }), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(
      rows,
      fc.constantFrom(',', ';', '\t'),
      fc.constantFrom('\n', '\r\n'),
      async (rows, separator, end) => {
        const lines = [['a', 'b'], ...rows.map(({ a, b }) => [a, b].map((text) => `"${text.replaceAll('"', '""')}"`))];
        expect(await rowsOf(lines.map((cells) => cells.join(separator)).join(end))).toEqual(rows);
      },
    ),
    checks(100),
  );
});

test('secrets are read as dotenv reads them', async () => {
  const file = fileWith('.env', '\uFEFF# keys\r\nexport A=1 # note\r\nsecretToken-admin = "x#y"\r\nPEM="a\\nb"');
  expect(await readSecretsFile(file)).toEqual({ A: '1', 'secretToken-admin': 'x#y', PEM: 'a\nb' });
  await expect(readSecretsFile(fileWith('s.json', { A: 1 }))).rejects.toThrow('NAME=value');
});
