import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { runCli, startCli } from '../../../../test/support/cli';
import { tempDir } from '../../../../test/support/files';
import { checks } from '../../../../test/support/properties';
import { collection, item } from './postman';

const ALL = ['run', 'c.json', '-r', 'cli,junit,html'];

const reportsIn = (cwd) => ({
  xml: readFileSync(join(cwd, 'postern-report.xml'), 'utf8'),
  html: readFileSync(join(cwd, 'postern-report.html'), 'utf8'),
});

async function reports(saved, args = [], env = {}) {
  const cwd = tempDir({ 'c.json': saved });
  return { ...(await runCli([...ALL, ...args], { cwd, env })), ...reportsIn(cwd) };
}

/** The attributes of each element of that name. Throws unless the XML is well-formed. */
function elements(xml, name) {
  const found = [];
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => tag.name === name && found.push({ ...tag.attributes }));
  parser.write(xml).close();
  return found;
}

test('a failure is told with expected, actual and its line, in every report', async () => {
  const api = await startApi();
  const test = 'pm.test("up", () => {});\npm.test("total", () => pm.expect(41).to.equal(42));\npm.test.skip("later");';
  const saved = collection('Shop', [
    item('Fine', api.url),
    item('Sum', api.url, { test }),
    item('Broken', api.url, { test: 'nope()' }),
  ]);
  const { code, stdout, xml, html } = await reports(saved, ['-n', '2']);

  expect(code).toBe(1);
  const [live, failures] = stdout.split('\nFailures\n');
  expect(live).toMatch(/Iteration 2 of 2\n✓ Fine {2}200 OK/);
  expect(failures).toMatch(
    /1\. Shop \/ Sum {2}iterations 1, 2\n.*expected {2}42\n +actual {4}41\n +at +test script of "Sum", line 2/s,
  );
  expect(failures).toMatch(/Requests {2}4 failed, 2 passed\nTests {5}2 failed, 2 passed/);

  expect(elements(xml, 'testsuites')).toMatchObject([{ name: 'Shop', tests: '8', failures: '2', errors: '2' }]);
  expect(elements(xml, 'testsuite')[1]).toMatchObject({ name: 'Shop / Sum (iteration 1)', tests: '3', skipped: '1' });
  expect(xml).toContain('expected: 42\nactual: 41\nat: test script of &quot;Sum&quot;, line 2');

  expect(html).toMatch(/<h2>Failures.*class="expected">42<.*class="actual">41<.*<h2>Timings.*<h2>Requests/s);
});

test('no report holds a secret, and the wire does', async () => {
  const secrets = ['saved-9f8e7d6c', 'flag-1a2b3c4d', 'issued-5e6f7a8b'];
  const api = await startApi({ '/login': () => ({ accessToken: secrets[2] }) });
  const leaks =
    'console.log(pm.response.text()); pm.test(pm.variables.get("apiKey"), () => pm.expect(pm.response.text()).to.equal(""))';
  const auth = { type: 'bearer', bearer: { token: secrets[0] } };
  const saved = collection(
    'Shop',
    [item('Login', `${api.url}/login`, { test: leaks }), item('Echo', `${api.url}/{{apiKey}}`, { test: leaks })],
    { auth },
  );
  const args = ['--verbose', '--env-var', `apiKey=${secrets[1]}`];
  const [{ stdout, xml, html }, json] = await Promise.all([reports(saved, args), reports(saved, [...args, '--json'])]);

  expect(api.received.at(-1)).toMatchObject({
    path: `/${secrets[1]}`,
    headers: { authorization: `Bearer ${secrets[0]}` },
  });
  for (const report of [stdout, xml, html, json.stdout]) {
    expect(report).toContain('redacted');
    for (const secret of secrets) expect(report).not.toContain(secret);
  }
});

test('any text stays text', async () => {
  const hostile = [
    '<script>',
    '</style>',
    ']]>',
    '&',
    '"',
    "'",
    '\x1b[2J',
    '\x9b',
    '\0',
    '\r',
    '\n',
    '\ud800',
    '\uffff',
    '\u202e',
    '😀',
  ];
  const texts = fc.sample(fc.string({ unit: fc.constantFrom(...hostile), minLength: 1 }), checks(40));
  const api = await startApi({ '/': (_, response) => response.end(hostile.join('')) });
  const script = (text) =>
    `const text = ${JSON.stringify(text)}; console.log(text); pm.test(text, () => { throw Error(text) }); throw text`;
  const items = texts.map((text) => ({ name: text, item: [item(text, api.url, { test: script(text) })] }));
  const { stdout, xml, html } = await reports(collection(hostile.join(''), items), ['--verbose']);

  expect(stdout).not.toMatch(/[^\P{Cc}\t\n]|\u202e/u);
  expect(elements(xml, 'failure')).toHaveLength(texts.length);
  expect(html).not.toContain('<script');
  expect(html.split('</style>')).toHaveLength(2);
});

test('colour is used only where it is wanted', async () => {
  const saved = collection('Shop', [item('Get', (await startApi()).url)]);
  const hasColour = async (env) => (await reports(saved, [], env)).stdout.includes('\x1b[32m');
  expect(await Promise.all([{}, { FORCE_COLOR: '1' }, { FORCE_COLOR: '1', NO_COLOR: '1' }].map(hasColour))).toEqual([
    false,
    true,
    false,
  ]);
});

test('--json prints only the run, with no caps, and a long report leaves no file behind', async () => {
  const test = 'console.log("noise"); for (let n = 0; n < 25; n++) pm.test("t".repeat(n ? 100 : 2000), () => {})';
  const temp = tempDir();
  const saved = collection('Shop', [item('Get', (await startApi()).url, { test })]);
  const { stdout, xml } = await reports(saved, ['-n', '120', '--json'], { TMPDIR: temp });
  const { run, ...rest } = JSON.parse(stdout);

  expect(rest).toEqual({});
  expect(run).toMatchObject({ schemaVersion: '2.1', status: 'SUCCESS', environment: '<none>', totalTests: 3000 });
  expect(run.requests.map(({ iteration }) => iteration)).toEqual(Array.from({ length: 120 }, (_, n) => n + 1));
  expect(run.requests[119].tests).toHaveLength(25);
  expect(run.requests[0].tests[0].name).toHaveLength(2000);
  expect(elements(xml, 'testcase')).toHaveLength(3000);
  expect(readdirSync(temp)).toEqual([]);
});

test('naming a file or folder asks for that report', async () => {
  const cwd = tempDir({ 'c.json': collection('Shop', [item('Get', (await startApi()).url)]) });
  await runCli(['run', 'c.json', '--reporter-junit-export', 'out/a.xml', '--reporter-html-export', 'out/'], { cwd });
  expect(readdirSync(join(cwd, 'out')).sort()).toEqual(['a.xml', 'postern-report.html']);
});

test.skipIf(process.platform === 'win32')('Ctrl-C still writes the reports, and they are not green', async () => {
  const api = await startApi({ '/hang': () => void child.kill('SIGINT') });
  const cwd = tempDir({ 'c.json': collection('Shop', [item('First', api.url), item('Hang', `${api.url}/hang`)]) });
  const { child, ended } = startCli(ALL, { cwd });

  expect(await ended).toMatchObject({ code: 130, stdout: expect.stringMatching(/✓ First.*Interrupted/s) });
  const { xml, html } = reportsIn(cwd);
  expect(elements(xml, 'testsuite')).toMatchObject([{ name: 'Shop / First' }, { errors: '1' }]);
  expect(html).toContain('<title>Interrupted: Shop');
});
