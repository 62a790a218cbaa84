import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startApi } from '../support/api';
import { item, runBoth } from './compare';

const BUILT_INS = 'Array Date Error Function Map Number Object Promise RegExp Set String Uint8Array'.split(' ');
const ROOTS = [
  ...`pm postman request responseCode console JSON Math Reflect Symbol pm.cookies.jar() pm.expect(1).__proto__`.split(
    ' ',
  ),
  ...BUILT_INS.flatMap((name) => [name, `${name}.prototype`]),
  'Function("return this")()',
];

// It goes down from `pm` through every object, and into the first member of each list. Reading `RegExp.$1` asks for it.
const WALK = `
  RegExp.$1;
  const found = [];
  const general = [Object.prototype, Function.prototype, null];
  function walk(path, object, depth) {
    const names = new Set();
    for (let owner = object; owner === object || !general.includes(owner); owner = Object.getPrototypeOf(owner)) {
      for (const name of Object.getOwnPropertyNames(owner)) names.add(name);
    }
    for (const name of names) {
      if (/^(_|\\d|(constructor|prototype|arguments|caller|members)$)/.test(name)) continue;
      let value = true;
      try { value = object[name]; } catch {}
      if (value === undefined) continue;
      found.push(path + ' ' + name);
      const isInner = typeof value === 'object' && value && !Array.isArray(value) && !/^(to|stream|reference)$/.test(name);
      if (isInner && depth > 0) walk(path + '.' + name, value, depth - 1);
    }
    if (depth > 0 && object.members && object.members[0]) walk(path + '[0]', object.members[0], 0);
  }
  for (const root of ${JSON.stringify(ROOTS)}) walk(root, eval(root), root === 'pm' ? 4 : 0);
  pm.test(JSON.stringify(found));`;

test("what newman's objects have and Postern's lack is what the manual lists", async () => {
  const api = await startApi({ '/7': (_, response) => void response.setHeader('Set-Cookie', 'a=b').end('{}') });
  const request = {
    method: 'POST',
    url: {
      host: ['{{base}}'],
      path: [':id'],
      query: [{ key: 'a', value: '1' }],
      variable: [{ key: 'id', value: '7' }],
    },
    body: { mode: 'urlencoded', urlencoded: [{ key: 'a', value: 'b' }] },
    auth: { type: 'bearer', bearer: [{ key: 'token', value: 'abc' }] },
  };
  const { theirs, ours } = await runBoth(api, { item: [item({ request, test: WALK })] });
  const [newmans, posterns] = [theirs, ours].map(({ tests }) => new Set<string>(JSON.parse(tests[0][0])));
  const owners = new Set([...posterns].map((member) => member.replace(/ \S+$/, '')));
  const missing = [...newmans].filter((member) => !posterns.has(member) && owners.has(member.replace(/ \S+$/, '')));

  const manual = readFileSync(new URL('../../docs/scripts.md', import.meta.url), 'utf8');
  const rows = manual.slice(manual.indexOf('| Missing')).split('\n\n')[0].split('\n').slice(2);
  const listed = rows.flatMap((row) => row.split('|')[1].match(/\w+/g));
  const nameOf = (member) => member.split(' ').at(-1);
  expect(newmans.size).toBeGreaterThan(1000);
  expect(missing.filter((member) => !listed.includes(nameOf(member)))).toEqual([]);
  expect(listed.filter((name) => !missing.some((member) => nameOf(member) === name))).toEqual([]);
});
