import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { runCli, serve } from '../support/cli';
import { tempDir } from '../support/files';
import { codeScheme, openIdScheme, petsDocument, startLogin, startProtectedApi } from '../support/sign-in';
import { BROWSERS, openPage, signInAs } from './browser';
import { needsProgram } from './programs';

const chromium = needsProgram(...BROWSERS);

async function setUp(scheme) {
  const { api, issuer, env } = await startProtectedApi();
  const cwd = tempDir({
    'pets.json': petsDocument(api.url, scheme(issuer)),
    'xdg-open': '#!/bin/sh\necho "$1" > opened\n',
  });
  chmodSync(join(cwd, 'xdg-open'), 0o755);
  const options = { cwd, env: { ...env, PATH: cwd } };
  const start = (...flags) => startLogin(['pets.json', '--client-id', 'postern', ...flags], options);
  const user = async () => JSON.parse((await (await serve(['pets.json'], options)).call('listPets')).body).user;
  return { options, start, user };
}

test.runIf(process.platform === 'linux')('a person signs in on the page that opens', async () => {
  const { options, start, user } = await setUp(openIdScheme);
  const { url, ended } = await start();
  await vi.waitFor(() => expect(readFileSync(join(options.cwd, 'opened'), 'utf8')).toBe(`${url}\n`), 30_000);

  const page = await openPage(chromium, url);
  await signInAs('ann', page);

  await page.getByText('You are signed in to Postern').waitFor();
  expect(await ended).toMatchObject({ code: 0, stdout: expect.stringContaining('Signed in: ann at ') });
  expect(await user()).toBe('ann');
  expect((await runCli(['check', 'pets.json'], options)).stdout).toContain('ann at ');
});

test('a person who cancels is told so in both places', async () => {
  const { url, ended } = await (await setUp(openIdScheme)).start('--no-browser');
  const page = await openPage(chromium, url);

  await page.getByRole('link', { name: 'Cancel' }).click();

  await page.getByText('Signing in failed').waitFor();
  expect(await ended).toMatchObject({ code: 1, stderr: expect.stringContaining('access_denied') });
});

test('a person signs in on another device, although the document names no endpoint for that', async () => {
  const { start, user } = await setUp(codeScheme);
  const { url, ended, output } = await start('--device', '--scope', 'openid', '--scope', 'pets:read');
  const page = await openPage(chromium, url);

  await page.getByText(/the code (\S+):/.exec(output.stdout)[1]).waitFor();
  await page.getByRole('button', { name: 'Continue' }).click();
  await signInAs('bob', page);

  expect(await ended).toMatchObject({ code: 0, stdout: expect.stringContaining('Signed in: bob at ') });
  expect(await user()).toBe('bob');
});

test('a person who refuses on the other device ends the wait', async () => {
  const { url, ended } = await (await setUp(openIdScheme)).start('--device');

  await (await openPage(chromium, url)).getByRole('button', { name: 'Abort' }).click();

  expect(await ended).toMatchObject({ code: 1, stderr: expect.stringContaining('access_denied') });
});
