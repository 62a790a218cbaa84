import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { serve } from '../../../../test/support/cli';
import { definition, fileOf, storeFile } from './support';

const namesIn = (path) => JSON.parse(readFileSync(path, 'utf8')).apis.map(({ name }) => name);

/** The environment of a process in which `rename` fails as it does on a file that is a mount point. */
const MOUNTED = `import fs from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
fs.rename = async () => { throw Object.assign(new Error('busy'), { code: 'EBUSY' }); };
syncBuiltinESMExports();`;
const asMounted = () => ({ NODE_OPTIONS: `--import=${pathToFileURL(fileOf('mounted.mjs', MOUNTED))}` });

test('two processes that each add 100 APIs at once end with 200', async () => {
  const path = storeFile([]);
  const servers = await Promise.all([serve(['-s', path]), serve(['-s', path])]);
  await Promise.all(
    servers.flatMap(({ call }, server) =>
      Array.from({ length: 100 }, (_, n) => call('add_api', definition(`api_${server}_${n}`))),
    ),
  );
  expect(new Set(namesIn(path)).size).toBe(200);
});

test('a process that is killed while it writes leaves every change that it acknowledged', async () => {
  const path = storeFile([]);
  const acknowledged = [];
  for (let round = 0; round < 6; round++) {
    const { call, pid } = await serve(['-s', path]);
    const add = async (n) => acknowledged.push((await call('add_api', definition(`api_${round}_${n}`))).name);
    await add(0);
    const writing = Promise.allSettled(Array.from({ length: 300 }, (_, n) => add(n + 1)));
    await sleep(20 + round * 7);
    process.kill(pid, 'SIGKILL');
    await writing;
    expect(namesIn(path)).toEqual(expect.arrayContaining(acknowledged));
    // Only the last round waits for the dead process's lock to expire.
    if (round < 5) rmSync(`${path}.lock`, { recursive: true, force: true });
  }
  await (await serve(['-s', path])).call('add_api', definition('last'));
  expect(readdirSync(dirname(path))).toEqual(['apis.json']);
});

test('a read-only file gives a tool error, and stays as it is', async () => {
  const path = storeFile([definition('old')]);
  chmodSync(path, 0o444);
  const { call, fail } = await serve(['-s', path]);
  expect(await fail('add_api', definition('new'))).toMatchObject({ type: 'store_not_written' });
  expect([namesIn(path), (await call('list_apis')).matched]).toEqual([['old'], 1]);
});

test('a file that cannot be renamed over is written in place, after a copy', async () => {
  const path = storeFile([definition('old')]);
  const { ino } = statSync(path);
  const { call } = await serve(['-s', path], { env: asMounted() });
  await call('add_api', definition('new'));
  await call('delete_api', { name: 'old' });
  expect([statSync(path).ino, namesIn(path), namesIn(`${path}.bak`)]).toEqual([ino, ['new'], ['old', 'new']]);
});

test.skipIf(!existsSync('/usr/bin/prlimit'))(
  'a disk that fills up gives a tool error, and the old content stays',
  async () => {
    const path = storeFile([definition('old')]);
    const before = readFileSync(path, 'utf8');
    const { call, fail, pid } = await serve(['-s', path]);
    spawnSync('prlimit', ['--pid', String(pid), '--fsize=2048']);
    const { error } = await fail('add_api', definition('large', undefined, { description: 'x'.repeat(4096) }));
    expect(error).toContain('no room');
    expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual([before, ['apis.json']]);
    await call('add_api', definition('small'));
  },
);
