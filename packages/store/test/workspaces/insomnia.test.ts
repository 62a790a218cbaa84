import { locateRequests, requestPath } from '@postern/runner/model';
import fc from 'fast-check';
import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import { tempDir } from '../../../../test/support/files';
import { checks } from '../../../../test/support/properties';
import { openWorkspace, openWorkspaces } from '../../dist/index.js';
import { recording } from '../har-samples';
import { environment, exportOf, folder, request, version4, version5 } from '../insomnia-samples';
import { load } from './support';

const read = async (content) => (await openWorkspace(content)).load();
const requestsOf = ({ collections }) => collections.flatMap(locateRequests);
const translated = async (text) => requestsOf(await read(exportOf(request('a', { body: { text } }))))[0].request;

test('a form field for which no file was chosen is text', async () => {
  const body = { mimeType: 'multipart/form-data', params: [{ name: 'photo', type: 'file' }] };
  const [{ request: made }] = requestsOf(await read(exportOf(request('a', { body }))));
  expect(made.body.parts).toEqual([{ key: 'photo', value: '', file: false }]);
});

test('reads version 5 in the order of its sort keys, from YAML and JSON alike', async () => {
  const workspace = await load({ 'a.yaml': dump(version5) }, { path: 'a.yaml' });
  expect(requestsOf(workspace).map((each) => [requestPath(each), each.request.protocol])).toEqual([
    ['Shop / Orders / First', undefined],
    ['Shop / Second', undefined],
    ['Shop / Live', 'WebSocket'],
    ['Shop / Calls', 'gRPC'],
  ]);
  expect(workspace.environments).toMatchObject([{ name: 'Dev', optional: true }]);
  expect(
    requestsOf(await read(version5))
      .map(({ request }) => request)
      .slice(0, 3),
  ).toEqual(
    requestsOf(workspace)
      .map(({ request }) => request)
      .slice(0, 3),
  );
});

test('reads several workspaces, global environments, orphans and loops of folders', async () => {
  const workspace = await read(
    exportOf(
      { _type: 'workspace', _id: 'wrk_2', name: 'Shared', scope: 'environment' },
      environment('global', { parentId: 'wrk_2', data: { a: 1 } }),
      environment('Dev', { parentId: 'global' }),
      environment('base'),
      environment('Test', { parentId: 'base' }),
      request('own'),
      request('orphan', { parentId: 'gone' }),
      folder('x', { parentId: 'y' }),
      folder('y', { parentId: 'x' }),
      request('looped', { parentId: 'x' }),
    ),
  );
  expect(requestsOf(workspace).map(({ request }) => request.id)).toEqual(['own', 'orphan', 'looped']);
  expect(workspace.environments.map(({ name }) => name)).toEqual(['Shop / Test', 'Shared / Dev']);
  expect(workspace.globals).toEqual([{ key: 'a', value: 1 }]);
});

test.each([
  ["{{ _.a.b }} {{a}} {{ _['a-b'].c[0] }} {{ _.a['b.c'] }}", "{{a.b}} {{a}} {{a-b.c.0}} {{a['b.c']}}"],
  ['{"a":{"b":{{ n }}}}', '{"a":{"b":{{n}}}}'],
  ['a{# note #}b {% raw %}{{ c }}{% endraw %}', 'ab \\{\\{ c }}'],
  ["{{ a | urlencode }}{{ 'text' }}", '{{%a}}text'],
  ['100{% and {{ open', '100{% and \\{\\{ open'],
])('translates %s', async (template, text) => expect((await translated(template)).body.text).toBe(text));

test.each([
  ["{% file '/etc/s3cret' %}", 'The "file" tag is not supported'],
  ['{% if a %}s3cret{% endif %}', 'The "if" tag is not supported'],
  ["{{ 's3cret' | batch(2) }}", 'filter or expression is not supported'],
  ["{% hash 'crc', 'hex', 's3cret' %}", 'The "hash" tag has wrong arguments'],
  ["{% response 'body', 'gone', '$.s3cret' %}", 'names a request that is not in this collection'],
])('%s fails its request alone, with the line', async (text, message) => {
  const yaml = dump(exportOf(request('good'), request('bad', { body: { text } })));
  const [good, bad] = requestsOf(await load({ 'a.yaml': yaml }, { path: 'a.yaml' })).map((each) => each.request);
  const line = yaml.split('\n').findIndex((each) => each.includes('_id: bad')) + 1;
  expect([good.problem, bad.problem]).toEqual([
    undefined,
    { file: 'a.yaml', line, message: expect.stringContaining(message) },
  ]);
  expect(bad.problem.message).not.toContain('s3cret');
});

test('says what it leaves out', async () => {
  const { warnings } = await read(
    exportOf(request('a'), environment('base', { data: { who: "{% os 'hostname' %}" } }), {
      _type: 'unit_test_suite',
      parentId: 'wrk_1',
      name: 'Smoke',
    }),
  );
  expect(warnings).toEqual([expect.stringContaining('"os" tag'), expect.stringContaining('"Smoke" is left out')]);
});

test('any template gives a translation or a problem', () => {
  const pieces = [
    '{{',
    '}}',
    '{%',
    '%}',
    '{#',
    '#}',
    "'",
    '"',
    '\\',
    '[',
    ']',
    ',',
    '|',
    ' ',
    '_.a',
    'b64::',
    '::46b',
    '\ud800',
  ];
  const words = [
    'raw',
    'endraw',
    'base64',
    "'encode'",
    'prompt',
    "response 'body','a',",
    '$.`@a',
    'now',
    "'custom'",
    '|d(',
    ')',
    '|upper',
  ];
  const template = fc.array(fc.constantFrom(...pieces, ...words), { maxLength: 16 }).map((parts) => parts.join(''));
  const property = fc.asyncProperty(template, async (value) => {
    const saved = request('a', { url: value, parameters: [{ name: 'q', value }] });
    const [{ request: made }] = requestsOf(await read(exportOf(saved)));
    expect(made.problem?.message ?? made.url).toMatch(made.problem ? /\.$/ : /q/);
  });
  return fc.assert(property, checks());
});

test('exports and recordings in a repository are workspaces of their own', async () => {
  const root = tempDir({
    'api/insomnia.yaml': dump(version5),
    'old.json': version4,
    'bug.har': recording,
    'package.json': {},
  });
  expect((await openWorkspaces(root)).map(({ name }) => name.replaceAll('\\', '/'))).toEqual([
    'old.json',
    'api/insomnia.yaml',
    'bug.har',
  ]);
});

test('an environment can be chosen by its name, or come from a file of its own', async () => {
  const activeWith = async (...environmentFiles) => {
    const { environments } = await (await openWorkspace(version5, { environmentFiles })).load();
    return environments.find(({ active }) => active).variables.at(-1).value;
  };
  const environments = { data: { host: 'a.test' }, subEnvironments: [{ name: 'QA', data: { host: 'b.test' } }] };
  const file = { type: 'environment.insomnia.rest/5.0', name: 'Shared', environments };
  expect([await activeWith('Dev'), await activeWith(file), await activeWith(file, 'QA')]).toEqual([
    'dev.test',
    'a.test',
    'b.test',
  ]);
  await expect(activeWith('Typo')).rejects.toThrow('no environment or file "Typo". Choose one of: Dev.');
  expect((await (await openWorkspace(version5, { globalsFiles: [file] })).load()).globals).toEqual([
    { key: 'host', value: 'a.test' },
  ]);
});

test('an unknown type is a warning, and a field that is no number is read as missing', async () => {
  const odd = { toString: 1 };
  const saved = exportOf(request('a', { metaSortKey: odd }), { ...request('b'), _type: 'reqest' });
  expect((await read({ ...saved, __export_format: odd })).warnings).toEqual([
    expect.stringContaining('"b" is left out'),
  ]);
});
