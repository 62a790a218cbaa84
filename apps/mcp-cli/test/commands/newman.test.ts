import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { listen, startApi } from '../../../../test/support/api';
import { runCli, startCli } from '../../../../test/support/cli';
import { rows } from '../../../../test/support/easypostman';
import { tempDir, writeFiles } from '../../../../test/support/files';
import { certificate, closedPort } from '../../../../test/support/network';
import { collection, environment, item } from './postman';

const TOKEN = 'issued-5e6f7a8b';
const isWindows = process.platform === 'win32';
const expecting = (name, status) => `pm.test("${name}", () => pm.response.to.have.status(${status}));`;

/** A folder with `good.json`, `bad.json` and more files. `run` takes a line, or its words where one has a space. */
async function project(filesFor = (_url) => ({}), routes = {}) {
  const api = await startApi({
    '/login': (_, response) => response.setHeader('Set-Cookie', 'sid=cookie-5831').end(`{"token":"${TOKEN}"}`),
    '/moved': (_, response) => response.writeHead(302, { Location: '/a' }).end(),
    '/hang': () => {},
    ...routes,
  });
  const first = item('First', `${api.url}/a`, { test: `${expecting('is fine', 200)} console.log("logged")` });
  const failing = item('Second', `${api.url}/b`, { test: expecting('is created', 201) });
  const cwd = tempDir({
    'good.json': collection('Good', [first]),
    'bad.json': collection('Bad', [first, failing, item('Third', `${api.url}/c`)]),
    ...filesFor(api.url),
  });
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  async function run(line, env?) {
    const from = api.received.length;
    const result = await runCli(['run', ...(Array.isArray(line) ? line : line.split(' '))], { cwd, env });
    const received = api.received.slice(from);
    return { ...result, received, urls: received.map(({ url }) => url).join(' ') };
  }
  return { api, cwd, run, read, json: (name) => JSON.parse(read(name)), list: (name) => readdirSync(join(cwd, name)) };
}

describe('arguments', () => {
  test.each([
    ['bad.json --bail failure', 1, '/a /b'],
    ['bad.json --bail=folder,failure', 1, '/a /b'],
    ['bad.json --bail folder', 1, '/a /b /c'],
    ['--bail bad.json', 1, '/a /b'],
    ['-k --bail bad.json', 1, '/a /b'],
    ['bad.json --bail -k', 1, '/a /b'],
    ['bad.json --bail newman', 1, '/a /b /c'],
    ['bad.json --bail=true', 1, '/a /b /c'],
    [['good.json', '--timeout', '1e5', '--timeout-request', '5000.0', '-n', '2\r'], 0, '/a /a'],
    ['bad.json -x', 0, '/a /b /c'],
    ['missing.json -x', 2, ''],
    ['good.json --timeout --delay-request --timeout-script -k', 0, '/a'],
    ['--reporter-cli-noSummary good.json --reporter-htmlextra-darkTheme --reporter-htmlextra-titleSize=4', 0, '/a'],
    ['-r good.json', 0, '/a'],
    ['good.json bad.json', 2, ''],
    [['', 'good.json', '-e', '', '-g', ' ', '-d', '', '--folder=', '--env-var', '', '-n', '', ''], 0, '/a'],
    [['good.json', '--allow-host', ''], 2, ''],
  ])('%j ends with %i', async (line, code, urls) => {
    expect(await (await project()).run(line)).toMatchObject({ code, urls });
  });

  test('stray words and unknown reporters give warnings, which quote no value', async () => {
    const { run } = await project();
    const { code, stderr } = await run(
      'good.json --env-var auth=Bearer s3cret -r cli,pigeon --reporter-pigeon-loft north --bail newman',
    );
    expect([code, stderr]).toEqual([
      0,
      expect.stringMatching(/write --bail alone.*1 word after the source.*no reporter "pigeon"/s),
    ]);
    expect(stderr).not.toContain('s3cret');
    expect((await run('good.json -r junt')).stdout).toMatch(/passed/i);
  });

  test('--bail folder stops at an error, --timeout at the time, and --ignore-redirects at a 3xx', async () => {
    const closed = `http://127.0.0.1:${await closedPort()}`;
    const { run } = await project((url) => ({
      'down.json': collection('C', [item('Down', closed), item('Next', url)]),
      'slow.json': collection('C', [item('Hang', `${url}/hang`), item('Next', url)]),
      'moved.json': collection('C', [item('Old', `${url}/moved`, { test: expecting('moved', 302) })]),
    }));
    expect(await run('down.json --bail folder')).toMatchObject({ code: 1, urls: '' });
    expect(await run('slow.json --timeout 300')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/Raise --timeout.*Failed/s),
    });
    expect(await run('moved.json --ignore-redirects')).toMatchObject({ code: 0, urls: '/moved' });
  });

  test('an empty folder adds nothing, gives way to a namesake, and is no run by itself', async () => {
    const folder = (name, ...item) => ({ name, item });
    const { run } = await project((url) => ({
      'c.json': collection('C', [folder('Later'), folder('Pets', folder('Pets'), item('List', `${url}/pets`))]),
    }));
    expect(await run('c.json --folder Later --folder Pets')).toMatchObject({ code: 0, urls: '/pets' });
    expect(await run('c.json --folder Later')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('There is no request in Later'),
    });
  });

  test.each([
    ['-e', '{}', 0, /^$/],
    ['-g', '{"name": "G", "_postman_variable_scope": "globals"}', 0, /^$/],
    ['-e', '{"host": "shop.test"}', 2, /x.json is neither/],
    ['-e', '{"values": [{"key": "city", "value": "Köln"}]}', 2, /x.json is not UTF-8/],
    ['-e', '{"name": "Köln", "values": []}', 0, /^$/],
    ['-d', '[{"city": "Köln"}]', 2, /x.json is not UTF-8/],
  ])('%s with %s in Latin-1 ends with %i', async (flag, text, code, message) => {
    const { run, cwd } = await project();
    writeFileSync(join(cwd, 'x.json'), text, 'latin1');
    expect(await run(`good.json ${flag} x.json`)).toMatchObject({ code, stderr: expect.stringMatching(message) });
  });

  test('an upload from outside names the flag that allows it', async () => {
    const src = join(tempDir({ 'a.txt': 'outside' }), 'a.txt');
    const { run } = await project((url) => ({
      'c.json': collection('C', [item('Put', url, { method: 'PUT', body: { mode: 'file', file: { src } } })]),
    }));
    for (const line of ['c.json', 'c.json --no-insecure-file-read']) {
      expect(await run(line)).toMatchObject({
        code: 1,
        urls: '',
        stdout: expect.stringContaining('--insecure-file-read'),
      });
    }
    expect((await run('c.json --insecure-file-read')).received).toMatchObject([{ body: 'outside' }]);
  });
});

describe('reports', () => {
  test('without a path, each run adds its files to newman/', async () => {
    const { run, list, read } = await project();
    for (const source of ['good.json', 'bad.json']) await run(`${source} -r junit,json,htmlextra`);
    expect(
      list('newman')
        .map((name) => name.replace(/(-\d+)+/, ''))
        .sort(),
    ).toEqual(
      ['newman-run-report.json', 'newman-run-report.xml', 'newman_htmlextra.html'].flatMap((name) => [name, name]),
    );
    expect(read('postern-report.xml')).toContain('is created');
    expect(list('.')).not.toContain('postern-report.html');
  });

  test('in a folder, the latest report has the fixed name and the earlier one is kept', async () => {
    const { run, list, read } = await project();
    for (const source of ['bad.json', 'good.json'])
      await run(`${source} -r junitfull --reporter-junitfull-export out/`);
    expect(
      list('out')
        .sort()
        .map((name) => /<testsuites name="(\w+)"/.exec(read(`out/${name}`))?.[1]),
    ).toEqual(['Bad', 'Good']);
    expect(read('out/postern-report.xml')).toContain('"Good"');
  });

  test.each(['', ' -k', ' -', '=-'])('--reporter-json-export%s has no path, so the usual one counts', async (rest) => {
    const { run, list } = await project();
    expect(await run(`good.json -r json --reporter-json-export${rest}`)).toMatchObject({ code: 0, stderr: '' });
    expect([list('.').sort(), list('newman').length]).toEqual([['bad.json', 'good.json', 'newman'], 1]);
  });

  test("json gives a script's error its name", async () => {
    const test = 'pm.test("t", () => { throw new RangeError("far") }); throw new TypeError("odd")';
    const { run, json } = await project((url) => ({ 'c.json': collection('C', [item('Get', url, { test })]) }));
    await run('c.json --reporter-json-export r.json');
    expect(json('r.json').run.failures).toMatchObject([
      { error: { name: 'RangeError', message: 'far' } },
      { error: { name: 'TypeError', message: 'odd' } },
    ]);
  });

  test('two reports cannot share a file', async () => {
    const { run } = await project();
    expect(await run('good.json -r json,junit --reporter-export out.txt')).toMatchObject({
      code: 2,
      urls: '',
      stderr: expect.stringContaining('out.txt'),
    });
  });

  test('json has whole bodies without secrets, and obeys what is to be left out', async () => {
    const body = { pad: 'x'.repeat(20_000), token: TOKEN };
    const { run, json } = await project(undefined, { '/a': () => body });
    const bodyIn = (name) => Buffer.from(json(name).run.executions[0].response.stream).toString();
    await run('good.json -r json --reporter-json-export a.json');
    await run('good.json -r json --reporter-json-export b.json --reporter-htmlextra-skipSensitiveData');
    expect([JSON.parse(bodyIn('a.json')), bodyIn('b.json')]).toEqual([{ ...body, token: '<redacted>' }, '']);
  });

  test.each([
    ['--reporter-cli-no-banner', /no environment/],
    ['--reporter-cli-no-console', /logged/],
    ['--reporter-cli-no-success-assertions', /is fine/],
    ['--reporter-cli-no-assertions --reporter-no-failures', /is fine|is created/],
    ['--reporter-cli-no-summary', /2 passed/],
    ['--disable-unicode', /[^\p{ASCII}]/u],
    ['--color off', /\[32m/],
    ['--silent', /./],
  ])('%s leaves out %s', async (flags, text) => {
    const { run } = await project();
    const [usual, short] = await Promise.all(
      ['', ` ${flags}`].map((more) => run(`bad.json${more}`, { FORCE_COLOR: '1' })),
    );
    expect(usual.stdout).toMatch(text);
    expect(short).toMatchObject({ code: 1, stdout: expect.not.stringMatching(text) });
  });
});

describe('from one run to the next', () => {
  const sets = `pm.environment.set("token", pm.response.json().token); pm.environment.unset("old");
    pm.globals.set("g", 1); pm.collectionVariables.set("c", 2); ${expecting('fails', 201)}`;
  const files = (url) => ({
    'e.json': environment('CI', { kept: 'one', old: 'two' }),
    'secrets.env': 'operator=not-exported',
    'c.json': collection(
      'C',
      [item('Login', `${url}/login`, { test: sets }), item('Me', `${url}/{{token}}/{{g}}/{{c}}`)],
      { variable: rows({ c: 0 }) },
    ),
  });

  test('real values are written after a failed run too, privately and over the file that was read', async () => {
    const { run, json, cwd } = await project(files);
    const exports =
      '--export-environment e.json --export-globals g.json --export-collection out/c.json --export-cookie-jar jar.json';
    const { code, stdout } = await run(`c.json --folder Login -e e.json --secrets secrets.env ${exports}`);
    expect([code, stdout.includes(TOKEN)]).toEqual([1, false]);
    expect(json('e.json')).toMatchObject({ name: 'CI', values: rows({ kept: 'one', token: TOKEN }) });
    for (const name of isWindows ? [] : ['e.json', 'g.json', 'out/c.json', 'jar.json']) {
      expect(statSync(join(cwd, name)).mode & 0o777, name).toBe(0o600);
    }
    const next = await run('out/c.json --folder Me -e e.json -g g.json --cookie-jar jar.json --verbose');
    expect(next.received).toMatchObject([{ url: `/${TOKEN}/1/2`, headers: { cookie: 'sid=cookie-5831' } }]);
    expect(next.stdout).not.toMatch(/issued-|cookie-5831/);
  });

  test('a secret stays marked with its new value, and a variable that was off is written once', async () => {
    const values = [
      { key: 'pin', value: '', type: 'secret' },
      { key: 'off', value: '', type: 'secret', enabled: false },
    ];
    const { run, json } = await project((url) => ({
      'e.json': { values },
      'c.json': collection('C', [item('Get', url, { test: 'pm.environment.set("off", "on")' })]),
    }));
    await run('c.json -e e.json --env-var pin=4711 --export-environment e.json');
    expect(json('e.json').values).toEqual([
      { key: 'pin', value: '4711', type: 'secret', enabled: true },
      { key: 'off', value: 'on', type: 'secret', enabled: true },
    ]);
  });

  test('a cookie may end at a date, also an early one, or at its milliseconds', async () => {
    const ends = { late: '2100-01-01T00:00:00Z', early: '1969-12-31T23:59:59Z', ms: 4102444800000, past: 1000 };
    const cookies = Object.entries(ends).map(([key, expires]) => ({ key, value: '1', domain: '127.0.0.1', expires }));
    const { run } = await project(() => ({ 'jar.json': { cookies } }));
    expect((await run('good.json --cookie-jar jar.json')).received[0].headers.cookie).toBe('late=1; ms=1');
  });

  test.each([
    ['--export-environment e.json/out.json', /out.json cannot be written.*--export-environment/],
    ['--cookie-jar e.json', /e.json is not a cookie jar/],
    ['--cookie-jar none.json', /none.json does not exist/],
    ['--ssl-client-cert-list secrets.env', /secrets.env/],
  ])('%s sends nothing, and says why', async (flags, message) => {
    const { run } = await project(files);
    expect(await run(`c.json ${flags}`)).toMatchObject({ code: 2, urls: '', stderr: expect.stringMatching(message) });
  });
});

test('a list of certificates gives each server its own, and the lone certificate to the rest', async () => {
  const [own, listed, lone] = await Promise.all(['server', 'listed', 'lone'].map(certificate));
  const shown = [];
  const start = async () => {
    const server = createServer({ ...own, requestCert: true, rejectUnauthorized: false }, (request, response) => {
      shown.push(request.socket.getPeerCertificate().subject?.CN);
      response.end();
    });
    return `https://127.0.0.1:${await listen(server)}`;
  };
  const urls = [await start(), await start()];
  const { run } = await project(() => ({
    'listed.crt': listed.cert,
    'listed.key': listed.key,
    'lone.pem': `${lone.cert}\n${lone.key}`,
    'list.json': [
      {
        matches: ['https://shop.test/*', { pattern: `${urls[0]}/*` }],
        cert: { src: 'listed.crt' },
        key: { src: 'listed.key' },
      },
    ],
    'c.json': collection(
      'C',
      urls.map((url) => item(url, url)),
    ),
  }));
  await run('c.json -k --ssl-client-cert-list list.json');
  await run('c.json -k --ssl-client-cert-list list.json --ssl-client-cert lone.pem');
  expect(shown).toEqual(['listed', undefined, 'listed', 'lone']);
  expect((await run('c.json --ssl-client-cert listed.crt')).stderr).toMatch(/no private key.*--ssl-client-key/);
});

describe('sources that are not files', () => {
  const UID = '12345-0a1b2c3d-1111-2222-3333-444455556666';
  const saved = (url) => collection('C', [item('Get', `${url}/{{a}}/{{b}}`)]);

  test("Postman's API gets the key, and no other server does", async () => {
    const { run, api } = await project(undefined, { '/rows': (_, response) => response.end('b\n1\n2') });
    const postman = await startApi({
      [`/collections/${UID}`]: () => ({ collection: saved(api.url) }),
      [`/environments/${UID}`]: () => ({ environment: environment('CI', { a: 'ci' }) }),
    });
    const rest = `-d ${api.url}/rows --postman-api-url ${postman.url} --postman-api-key key-of-flag`;
    const { urls, received } = await run(`${postman.url}/collections/${UID}?apikey=key-in-url -e ${UID} ${rest}`);
    expect(urls).toBe('/rows /ci/1 /ci/2');
    expect(postman.received.map(({ query, headers }) => [query, headers['x-api-key']])).toEqual([
      [{}, 'key-in-url'],
      [{}, 'key-of-flag'],
    ]);
    expect(JSON.stringify(received)).not.toContain('key-');
  });

  test('a URL that gives no collection is named, without its key', async () => {
    const { run, api } = await project();
    const { code, stderr } = await run(`${api.url}/shared?access_key=${TOKEN}`);
    expect([code, stderr.includes(TOKEN)]).toEqual([2, false]);
    expect(stderr).toMatch(/\/shared.* holds no saved requests/);
  });

  test.skipIf(isWindows)('Ctrl-C ends the wait for a source', async () => {
    const api = await startApi({ '/': () => void cli.child.kill('SIGINT') });
    const cli = startCli(['run', api.url]);
    await cli.ended;
    expect(cli.child.signalCode).toBe('SIGINT');
  });

  test.skipIf(isWindows).each([
    ['/dev/stdin -e e.json -d d.csv', 'c.json'],
    ['c.json -e /dev/stdin -d d.csv', 'e.json'],
    ['c.json -e e.json -d /dev/stdin', 'd.csv'],
  ])('%s reads the pipe', async (line, piped) => {
    const { api, cwd, read } = await project();
    writeFiles(cwd, { 'c.json': saved(api.url), 'e.json': environment('CI', { a: 'ci' }), 'd.csv': 'b\n1' });
    const { child, ended } = startCli(['run', ...line.split(' ')], { cwd });
    child.stdin.end(read(piped));
    expect(await ended).toMatchObject({ code: 0 });
    expect(api.received).toMatchObject([{ url: '/ci/1' }]);
  });
});
