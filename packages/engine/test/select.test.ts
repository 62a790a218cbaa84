import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startApi } from '../../../test/support/api';
import { checks } from '../../../test/support/properties';
import { collection, openEngine } from './support';

/** Gives a function that selects from a response, which has `status`, and whose body is the JSON text given. */
async function selecting(status = 200) {
  let body = '';
  const api = await startApi({
    '/': (_, response) => response.writeHead(status, { 'content-type': 'application/json' }).end(body),
  });
  const engine = await openEngine({ sources: [collection([['r', api.url]])] });
  const select = async (json, select) => {
    body = json;
    return (await engine.call('run_request', { requestId: 'r', select })).responses[0];
  };
  return { select, engine, api };
}

const ITEMS = `[
  {"id":10,"at":"2024-03-01T10:00:00Z","done":false,"state":"open","price":"9.5","tags":[{"k":1}],"big":9007199254740993},
  {"id":9,"at":"2024-03-01T11:00:00+02:00","done":true,"state":"closed","price":"12.5","tags":[],"big":9007199254740992},
  {"id":7,"at":"2023-12-31T00:00:00Z","done":false,"state":"open","price":"100","tags":[],"big":5,"open":"x"}]`;

test('a slip gives the evident result', async () => {
  const { select } = await selecting();
  const wanted = {
    'max_by(@, &at).id': '10',
    'min_by(@, &at).id': '7',
    'sort_by(@, &at)[].id': '[7,9,10]',
    'sort([].id)': '[7,9,10]',
    "[?at > '2024-02-01'].id": '[10,9]',
    '[?price > `10`].id': '[9,7]',
    '[?done == false].id': '[10,7]',
    '[?done != true].id': '[10,7]',
    '[?state == "closed"].id': '[9]',
    '[?state == "open"].id': '[10]',
    '[?state == `closed`].id': '[9]',
    '[?starts_with(state, "cl")].id': '[9]',
    '[?contains(tags, `{"k":1}`)].id': '[10]',
    'max([].big)': '9007199254740993',
    '[?big > `9007199254740992`].to_string(big)': '["9007199254740993"]',
    "replace([0].state, 'p', '$&$&')": '"o$&$&en"',
    '[0].constructor': 'null',
    "[?id == '8']": '[]',
  };
  const got = {};
  for (const expression of Object.keys(wanted)) got[expression] = (await select(ITEMS, expression)).body;
  expect(got).toEqual(wanted);
});

test.each([
  ["[?id == '7']", 'Write `7` in backticks'],
  ['[?price == `100`]', "Write '100' in single quotes"],
  ["[?done == 'true']", 'Write `true` in backticks'],
  ['[?state == closed]', "write 'closed' in single quotes"],
])('%s is answered with the right spelling', async (expression, spelling) => {
  const { select } = await selecting();
  expect((await select(ITEMS, expression)).warnings).toEqual([expect.stringContaining(spelling)]);
});

test('a selection that finds nothing shows what there is', async () => {
  const { select } = await selecting();
  expect(await select('{"items":[{"id":1}]}', 'rows[].id')).toMatchObject({
    body: 'null',
    outline: '{items: [1 × {id: number}]}',
  });
});

test('the body of an error is not selected from', async () => {
  const { select } = await selecting(422);
  expect((await select('{"id":1,"message":"title is required"}', 'id')).body).toContain('title is required');
});

test('a selection that fails is brief, and the body can still be read', async () => {
  const { select, engine, api } = await selecting();
  const entry = await select(JSON.stringify({ rows: Array(3000).fill({ n: 1 }) }), 'sum(rows)');
  expect(JSON.stringify(entry).length).toBeLessThan(2000);
  expect(await engine.call('read_response', { responseId: entry.responseId, select: 'length(rows)' })).toMatchObject({
    body: '3000',
  });
  expect(await engine.call('read_response', { responseId: entry.responseId, select: 'row[0]' })).toMatchObject({
    body: 'null',
    outline: '{rows: [3000 × {n: number}]}',
  });
  await expect(select('{}', 'lenght(@)')).rejects.toThrow('no function lenght()');
  expect(api.received).toHaveLength(1);
});

test.each([
  "length(split(pad_left(a, `200000000`), ''))",
  "length(split(pad_left(a, `60000000`), ''))",
  "length(replace(pad_left(a, `100000`), ' ', pad_left(a, `100000`)))",
  "length(join(pad_left(a, `100000`), split(pad_left(a, `100000`), '')))",
  "let $x = split(pad_left(a, `100000`), '') in length(map(&`1`, $x[*].[$x][][]))",
  "let $x = split(pad_left(a, `100000`), '') in $x[*].[$x]",
  "let $x = split(pad_left(a, `100000`), '') in length(to_string($x[*].[$x]))",
  "let $x = split(pad_left(a, `100000`), '') in length($x[?$x[*].[@] == `1`])",
  "let $x = split(pad_left(a, `100000`), '') in length($x[?contains($x, 'q')])",
])('%s meets a limit, and the next selection works', async (expression) => {
  const { select } = await selecting();
  expect((await select('{"a":"x"}', expression)).warnings).toEqual([expect.stringMatching(/select failed: .*limit/)]);
  expect((await select('{"a":"x"}', 'a')).body).toBe('"x"');
});

test('sorting agrees with arithmetic, for integers of any length', async () => {
  const { select } = await selecting();
  const integers = fc.array(fc.oneof(fc.bigInt(-1000n, 1000n), fc.bigInt(-(2n ** 70n), 2n ** 70n)));
  const property = fc.asyncProperty(integers, async (numbers) => {
    const sorted = numbers.toSorted((a, b) => (a < b ? -1 : 1));
    expect((await select(`[${numbers}]`, 'sort(@)')).body).toBe(`[${sorted}]`);
  });
  await fc.assert(property, checks(40));
});
