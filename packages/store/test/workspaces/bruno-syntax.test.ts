import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checks } from '../../../../test/support/properties';
import { BRU_LAYOUT } from '../../src/bruno/bru';
import { parseBru } from '../../src/bruno/syntax';
import { YAML_LAYOUT } from '../../src/bruno/yaml';
import { bru, FULL_REQUEST, FULL_YAML } from '../bruno-samples';

const TOKENS = [
  ...[
    '\n',
    '\r\n',
    '\r',
    '\n}',
    '\n  ',
    ' ',
    '\t',
    '{',
    '}',
    '[',
    ']',
    ':',
    '~',
    '"',
    '\\',
    ',',
    '(',
    ')',
    '|',
    '\u2028',
  ],
  ...[
    "'''",
    '@',
    '@number',
    "@description('''",
    '@file(',
    '@contentType(',
    '{{?a}}',
    '__proto__',
    'null',
    '- ',
    '&a',
    '*a',
  ],
  ...[
    'meta {',
    'get {',
    'ws {',
    'headers {',
    'body:ws {',
    'tests {',
    'vars:secret [',
    'extends: ',
    'tags: [',
    'body: file',
  ],
];

const noise = fc.array(fc.oneof(fc.constantFrom(...TOKENS), fc.string({ unit: 'binary', maxLength: 2 })), {
  size: 'medium',
});

const damaged = (sample) =>
  fc
    .array(fc.tuple(fc.nat(sample.length), fc.nat(30), fc.constantFrom('', ...TOKENS)), { minLength: 1, maxLength: 5 })
    .map((edits) => edits.reduce((text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut), sample));

async function readsOrLocates(layout, text) {
  const lines = text.split(/\r\n?|\n/).length;
  for (const read of [layout.readRequest, layout.readFolder, layout.readEnvironment]) {
    const { fault } = (await read(text)) ?? {};
    if (!fault) continue;
    expect(fault.line).toBeGreaterThanOrEqual(1);
    // YAML's parser may point just past the last line.
    expect(fault.line).toBeLessThanOrEqual(lines + 1);
  }
}

test('any text gives a .bru file or a located fault', () => {
  const texts = fc.oneof(
    noise.map((tokens) => tokens.join('')),
    damaged(FULL_REQUEST),
  );
  return fc.assert(
    fc.asyncProperty(texts, (text) => readsOrLocates(BRU_LAYOUT, text)),
    checks(1000),
  );
});

test('damaged YAML gives a request or a located fault', () =>
  fc.assert(
    fc.asyncProperty(damaged(FULL_YAML), (text) => readsOrLocates(YAML_LAYOUT, text)),
    checks(),
  ));

test('a YAML request whose type is misspelt is known by its block', async () =>
  expect(await YAML_LAYOUT.readRequest(FULL_YAML.replace('type: http', 'type: htpp'))).toMatchObject({
    method: 'POST',
  }));

test('rows and texts come back as they were written', () => {
  const line = fc.string().map((text) => text.trim().replaceAll("'''", ''));
  const value = fc.array(line.filter(Boolean), { maxLength: 3 }).map((lines) => lines.join('\n'));
  const row = fc.record({ key: line.map((key) => key.replaceAll('\\', '')), value, disabled: fc.boolean() });
  const written = ({ key, value, disabled }) => {
    const name = /^\w+$/.test(key) ? key : `"${key.replaceAll('"', '\\"')}"`;
    return `${disabled ? '~' : ''}${name}: ${value.includes('\n') ? `'''\n${value.replace(/^/gm, '  ')}\n'''` : value}`;
  };
  fc.assert(
    fc.property(fc.array(row), fc.array(fc.string(), { minLength: 1 }), fc.boolean(), (rows, lines, isWindows) => {
      const text = bru({ headers: rows.map(written), docs: lines });
      const { blocks, error } = parseBru(isWindows ? text.replaceAll('\n', '\r\n') : text);
      expect(error).toBeUndefined();
      expect(blocks[0].pairs).toMatchObject(rows.map((each) => ({ ...each })));
      expect(blocks[1].text).toBe(lines.join('\n'));
    }),
    checks(),
  );
});

// Each would take minutes if the time grew with the square of the size.
test.each([
  ['a', ''],
  ['a:', ''],
  [' ', 'headers {\n  a: b'],
  ['\n', 'docs {'],
  ['headers {\n  a: b\n}\n', ''],
  ['body:ws {\n  content: a\n}\n', 'ws {\n}\n'],
  ['\n  @a(', 'headers {'],
  [') ', 'headers {\n  @a('],
  ['\\"', 'headers {\n  "'],
  ['\n  tags: [\n  ]', 'meta {'],
  ['\n"', 'vars:secret ['],
  ['@', 'vars:secret ['],
  ['@contentType(', 'post {\n  body: multipartForm\n}\nbody:multipart-form {\n  a: '],
])('a megabyte of %j after %j is read', (unit, start) => {
  const text = `${start}${unit.repeat(2 ** 20 / unit.length)}\n}`;
  expect(BRU_LAYOUT.readRequest(text)).toHaveProperty('url', '');
});
