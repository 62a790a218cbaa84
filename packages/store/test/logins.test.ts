import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../../../test/support/files';
import { LoginFile } from '../dist/index.js';

const loginTo = (server) => ({
  ...{ server, origins: ['https://api.test'], source: '/api.json', options: [], client: { clientId: 'app' } },
  token: { access: 'made-up-7c1e', fetchedAt: 1, renewAt: 2 },
});
const adding = (server) => async (logins) => [...logins, loginTo(server)];
const modeOf = (path) => statSync(path).mode & 0o777;

test('changes from several writers are all kept', async () => {
  const path = join(tempDir(), 'postern', 'logins.json');
  const reader = new LoginFile(path);
  expect(await reader.read()).toEqual([]);
  await Promise.all(['a', 'b', 'c'].map((server) => new LoginFile(path).update(adding(server))));
  expect((await reader.read()).map(({ server }) => server).sort()).toEqual(['a', 'b', 'c']);
  expect(readdirSync(dirname(path))).toEqual(['logins.json']);
});

test.skipIf(process.platform === 'win32')('only the owner can read the file, whatever its mode was', async () => {
  const file = new LoginFile(join(tempDir(), 'postern', 'logins.json'));
  await file.update(adding('a'));
  expect([modeOf(dirname(file.path)), modeOf(file.path)]).toEqual([0o700, 0o600]);
  chmodSync(file.path, 0o644);
  await file.update(adding('b'));
  expect(modeOf(file.path)).toBe(0o600);
});

test('the fields of a later release survive a change', async () => {
  const later = { ...loginTo('a'), note: 'kept' };
  const file = new LoginFile(join(tempDir({ 'logins.json': { version: 1, logins: [later] } }), 'logins.json'));
  await file.update(adding('b'));
  expect(JSON.parse(readFileSync(file.path, 'utf8'))).toEqual({ version: 1, logins: [later, loginTo('b')] });
});

test.each([
  [
    '{"version":1,"logins":[{"token":"made-up-7c1e',
    /logins.json is not a file of logins. Delete it and sign in again.$/,
  ],
  ['{"version":2}', /newer Postern/],
])('%s is named and left alone', async (text, message) => {
  const file = new LoginFile(join(tempDir({ 'logins.json': text }), 'logins.json'));
  await expect(file.read()).rejects.toThrow(message);
  await expect(file.update(adding('a'))).rejects.toThrow(message);
  expect(readFileSync(file.path, 'utf8')).toBe(text);
});
