import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startApi } from '../../../test/support/api';
import { runCli, serve } from '../../../test/support/cli';
import { request, rows, workspace } from '../../../test/support/easypostman';
import { tempDir } from '../../../test/support/files';
import { closedPort } from '../../../test/support/network';
import { checks } from '../../../test/support/properties';

const PLACES = `environment typed global collection override data operator header query form json xml cookie
  userInfo bearer basic apiKey script issued issuedCookie`.split(/\s+/);

const ENCODINGS = [
  (text) => text,
  encodeURIComponent,
  (text) => new URLSearchParams({ '': text }).toString().slice(1),
  (text) => JSON.stringify(text).slice(1, -1).replaceAll('/', '\\/'),
  (text) => Buffer.from(text).toString('base64'),
  (text) => Buffer.from(`u:${text}`).toString('base64url'),
];

// The start of each secret is unlike any other text and survives every escaping, so a piece of it shows a leak.
const secrets = fc.tuple(fc.nat(), fc.stringMatching(/^[+/=~!*]{0,3}$/)).map(([seed, signs]) => {
  const start = (place) => createHash('sha256').update(`${seed} ${place}`).digest('hex').slice(0, 16);
  return Object.fromEntries(PLACES.map((place) => [place, `${start(place)}${signs}Z`]));
});

function collectionWith(s, url, deadUrl) {
  const pairs = (values) => Object.entries(values).map(([key, value]) => ({ key, value }));
  const auth = (type, values) => ({ type, [type]: pairs(values) });
  const event = (listen, exec) => ({ listen, script: { exec } });
  const blurt = `const all = pm.response.text(); console.log(all);
    pm.test('saw ' + all.slice(-900), () => pm.expect(all).to.equal(pm.environment.get('password')));
    throw new Error(all, { password: '${s.script}' });`;
  const post = (name, body, more) => ({ name, request: { method: 'POST', url: `${url}/${name}`, body, ...more } });
  const plant = [
    post(
      'form',
      { mode: 'urlencoded', urlencoded: pairs({ client_secret: s.form }) },
      { auth: auth('bearer', { token: s.bearer }) },
    ),
    post(
      'json',
      { mode: 'raw', raw: JSON.stringify({ a: { password: s.json } }) },
      { auth: auth('basic', { username: 'u', password: s.basic }) },
    ),
    post(
      'xml',
      { mode: 'raw', raw: `<a><apiKey>${s.xml}</apiKey></a>` },
      { auth: auth('apikey', { key: 'k', value: s.apiKey, in: 'query' }) },
    ),
    post('headers', undefined, { header: pairs({ 'X-Auth-Token': s.header, Cookie: `session=${s.cookie}` }) }),
    {
      name: 'url',
      request: `${url.replace('//', `//u:${encodeURIComponent(s.userInfo)}@`)}/url?access_token=${encodeURIComponent(s.query)}`,
    },
    {
      name: 'login',
      request: `${url}/login`,
      event: [event('prerequest', `pm.variables.set('signature', '${s.script}')`)],
    },
  ];
  const echo = ['echo', 'redirect'].map((name) => ({ name, request: `${url}/${name}`, event: [event('test', blurt)] }));
  return {
    info: { name: 'Planted' },
    variable: pairs({ apiKey: s.collection }),
    item: [...plant, ...echo, { name: 'dead', request: `${deadUrl}/{{password}}?a={{plain}}` }],
  };
}

async function startEcho(s, padding) {
  const all = Object.values(s).flatMap((value) => ENCODINGS.map((encode) => encode(value)));
  const headers = Object.fromEntries(all.map((value, index) => [`X-Echo-${index}`, `is ${value}`]));
  return startApi({
    '/login': (_request, response) =>
      response
        .setHeader('Set-Cookie', `sid=${s.issuedCookie}`)
        .end(JSON.stringify({ first: s.issued, access_token: s.issued })),
    '/echo': (_request, response) => response.writeHead(500, headers).end(JSON.stringify({ padding, all })),
    '/redirect': (_request, response) => response.writeHead(302, { Location: `/text?${all.join('&')}` }).end(),
    '/text': (_request, response) =>
      response.writeHead(200, { 'Content-Type': 'text/plain' }).end(`${padding} ${all.join(' ')}`),
  });
}

test('no secret, wherever it was planted and however it comes back, is in a result, a report or a log', async () => {
  const deadUrl = `http://127.0.0.1:${await closedPort()}`;
  const property = fc.asyncProperty(secrets, fc.nat(60), async (s, shift) => {
    // The shift moves the secrets across the cuts of the budget.
    const api = await startEcho(s, 'x'.repeat(shift));
    const row = { data_token: s.data };
    const dir = tempDir({
      'collection.json': collectionWith(s, api.url, deadUrl),
      'environment.json': {
        name: 'E',
        values: [
          { key: 'password', value: s.environment },
          { key: 'plain', value: s.typed, type: 'secret' },
        ],
      },
      'globals.json': { values: [{ key: 'secretToken-admin', value: s.global }] },
      'rows.json': [row],
      'secrets.env': `ANY='${s.operator}'`,
    });
    const out = tempDir();
    const flags = ['-e', 'environment.json', '-g', 'globals.json', '--secrets', 'secrets.env', '--log-level', 'debug'];
    flags.push('--audit-log', join(out, 'audit'));

    const { client, call, stderr } = await serve(['collection.json', ...flags, '--max-response-bytes', '2048'], {
      cwd: dir,
    });
    const input = { environmentOverrides: { api_key: s.override }, data: [row] };
    const result = await call('run_collection', { collectionId: 'Planted', session: 'new', ...input });
    const listed = await call('list_requests');
    const shown = [result, listed];
    for (const { id } of listed.requests) shown.push(await call('preview_request', { requestId: id, ...input }));
    for (let { responseId, nextOffset } of result.responses) {
      for (; nextOffset; nextOffset = shown.at(-1).nextOffset)
        shown.push(await call('read_response', { responseId, offset: nextOffset }));
    }
    await client.close();

    const reports = [
      '-r',
      'cli,junit,html',
      '--reporter-junit-export',
      join(out, 'junit'),
      '--reporter-html-export',
      join(out, 'html'),
    ];
    const run = ['run', 'collection.json', ...flags, '-d', 'rows.json', '--env-var', `api_key=${s.override}`];
    shown.push(
      stderr(),
      await runCli([...run, ...reports, '--verbose'], { cwd: dir }),
      await runCli([...run, '--json'], { cwd: dir }),
    );
    shown.push(readdirSync(out).map((file) => readFileSync(join(out, file), 'utf8')));

    expect(result.run).toMatchObject({ totalRequests: 9, failedRequests: 3 });
    expect(readdirSync(out)).toHaveLength(3);
    const text = JSON.stringify(shown);
    const pieces = (value) => ENCODINGS.map((encode) => encode(value).slice(3, 11));
    const around = (index) => text.slice(Math.max(0, index - 80), index + 20);
    const leaks = PLACES.flatMap((place) =>
      pieces(s[place])
        .filter((piece) => text.includes(piece))
        .map((piece) => `${place}: ${around(text.indexOf(piece))}`),
    );
    expect(leaks).toEqual([]);
  });
  await fc.assert(property, { ...checks(3), endOnFailure: true });
}, 300_000);

test("the tools and postern run agree on an environment's name that is also a secret's value", async () => {
  const api = await startApi();
  const root = workspace([request('r', api.url)], {
    files: {
      'environments.json': [
        { id: 'e', name: 'staging-2', active: true, variableList: rows({ password: 'staging-2' }) },
      ],
    },
  });
  const { run } = await (await serve([root])).call('run_request', { requestId: 'r' });
  const { stdout } = await runCli(['run', root, '--json']);
  expect(JSON.parse(stdout).run.environment).toBe(run.environment);
});
