import { expect, test } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { runCli, serve } from '../../../../test/support/cli';
import { request, workspace } from '../../../../test/support/easypostman';
import { tempDir } from '../../../../test/support/files';
import { collection, environment, item } from './postman';

async function check(files, ...args) {
  const { code, stdout } = await runCli(['check', ...args, '--json'], { cwd: tempDir(files) });
  return { code, ...JSON.parse(stdout) };
}

const outline = ({ findings }) =>
  findings.map(({ severity, code, requests }) => [severity, code, ...(requests ?? [])].join(' '));

test('a sound workspace passes, nothing is sent, and the tool list is the one that is served', async () => {
  const api = await startApi();
  const oauth2 = { grant_type: 'client_credentials', accessTokenUrl: `${api.url}/token`, clientId: 'id' };
  const folder = tempDir({
    'c.json': collection('Shop', [
      item('Login', '{{base}}/{{$randomFirstName}}', {
        auth: { type: 'oauth2', oauth2 },
        test: 'pm.environment.set("next", 1)',
      }),
      item('Next', '{{next}}/{{column}}/{{apiKey}}', { header: [{ key: 'Off', value: '{{unused}}', disabled: true }] }),
    ]),
    'e.json': environment('Dev', { base: api.url }),
    'rows.csv': 'column\n1',
    'secrets.env': 'apiKey=abcdef123',
  });
  const { code, stdout } = await runCli(['check', '.', '--json', '-d', 'rows.csv', '--secrets', 'secrets.env'], {
    cwd: folder,
  });
  const report = JSON.parse(stdout);

  expect(report).toMatchObject({
    ok: true,
    workspaces: [{ collections: 1, requests: 2, environment: 'Dev', findings: [] }],
  });
  expect([code, api.received]).toEqual([0, []]);
  const { tools } = await (await serve([folder])).client.listTools();
  expect(report.tools).toEqual({
    count: tools.length,
    names: tools.map(({ name }) => name),
    bytes: Buffer.byteLength(JSON.stringify({ tools })),
  });
});

test('what cannot work is an error, and like findings are one', async () => {
  const report = await check(
    {
      'c.json': collection('C', [
        item('a', '{{host}}/', { auth: { type: 'ntlm', ntlm: [{ key: 'username', value: 'ada' }] } }),
        item('b', 'http://shop.test/{{host}}/{{indirect}}/{{staged}}'),
        item('c', 'http://shop.test', { test: 'pm.vault.get("x") // require("net")' }),
        item('d', 'http://shop.test', { method: 'PUT', body: { mode: 'file', file: 'gone.png' } }),
      ]),
      'e1.json': environment('Dev', { indirect: '{{deep}}' }),
      'e2.json': environment('Staging', { staged: 'x' }),
    },
    '.',
  );
  expect(report).toMatchObject({ code: 1, ok: false });
  expect(outline(report.workspaces[0]).sort()).toEqual([
    'error file_not_found C / d',
    'error undefined_variable C / a C / b',
    'error unsupported_auth C / a',
    'error unsupported_script_api C / c',
    'warning undefined_variable C / b',
    'warning variable_in_other_environment C / b',
  ]);
});

test('the text names each finding and its place', async () => {
  const folder = workspace([request('feed', '{{host}}/feed'), request('get', 'http://shop.test/{{id}}')]);
  const { code, stdout } = await runCli(['check', folder]);
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /2 requests.*✗ .*host.*in shop \/ feed.*! Nothing defines \{\{id\}\}.*in shop \/ get.*kB to list.*1 error, 1 warning/s,
  );
});

test('sources combine, and a missing credential fails the check', async () => {
  const files = {
    'c.json': collection('C', [item('a', 'http://shop.test')]),
    'api.json': {
      openapi: '3.0.0',
      servers: [{ url: 'http://shop.test' }],
      paths: { '/pets': { get: { operationId: 'listPets', security: [{ key: [] }] } } },
      components: { securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
    },
  };
  const report = await check(files, 'c.json', 'api.json');
  expect(report).toMatchObject({ code: 1, workspaces: [{ findings: [] }], apis: { operations: 1 } });
  expect(report.apis.findings).toMatchObject([{ severity: 'error', message: expect.stringContaining('--auth key=') }]);
  expect(report.tools.names).toEqual(expect.arrayContaining(['run_request', 'listPets']));
});

test('unreadable input is exit 2', async () => {
  const cwd = tempDir({ 'collections.json': '[{' });
  expect(await runCli(['check', '.'], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('line 1, column 3'),
  });
  expect(await runCli(['check'])).toMatchObject({ code: 2, stderr: expect.stringContaining('name a SOURCE') });
});

test('a store that does not exist is a warning', async () => {
  const { code, apis } = await check({}, '-s', 'mistyped.json');
  expect([code, outline(apis)]).toEqual([0, ['warning no_store_file']]);
});
