// Does real tasks on a real Gitea through an MCP client, and prints the calls and the bytes of results that each took.
import assert from 'node:assert/strict';
import { folderWith } from '../support/files.mjs';
import { startClient } from '../support/mcp.mjs';
import { startGitea } from './gitea.mjs';
import { tasks } from './tasks.mjs';

const MAX_BULK_BYTES = 1000;

const gitea = await startGitea().catch((error) => {
  if (error.code !== 'ENOENT') throw error;
  console.error('gitea is not on PATH. .ci/install provides it.');
  process.exit(2);
});
try {
  const folder = folderWith();
  const flags = ['--auth', 'BasicAuth=GITEA_LOGIN', '--results', 'brief', '--downloads', folder, '--files', folder];
  const { client } = await startClient([`${gitea.url}/swagger.v1.json`, ...flags], { GITEA_LOGIN: gitea.login });
  console.log(`The tool list has ${Buffer.byteLength(JSON.stringify(await client.listTools()))} bytes.\n`);
  console.log('| Task | Calls | Bytes of results |\n|---|---|---|');
  for (const task of tasks) console.log(`| ${task.name} | ${await attempt(task, client, folder)} |`);
  await client.close();
} finally {
  await gitea.stop();
}

async function attempt({ run, isBulk }, client, folder) {
  const texts = [];
  const seen = () => texts.join('');
  async function call(name, input, { mayFail } = {}) {
    const { content, structuredContent, isError } = await client.callTool({ name, arguments: input });
    texts.push(content.map(({ text }) => text).join(''));
    if (isError && !mayFail) throw new Error(texts.at(-1));
    return structuredContent;
  }
  const code = async (text) => (await call('run_code', { code: text })).result;
  try {
    await run({ call, code, seen, gitea, folder });
    const bytes = Buffer.byteLength(seen());
    const [, password] = gitea.login.split(':');
    assert.ok(![password, btoa(gitea.login)].some((secret) => seen().includes(secret)), 'The login was shown.');
    assert.ok(!isBulk || (texts.length === 1 && bytes < MAX_BULK_BYTES), 'A bulk task takes one call and under 1 kB.');
    return `${texts.length} | ${bytes}`;
  } catch (error) {
    process.exitCode = 1;
    console.error(error, `\nThe last result: ${texts.at(-1)}`);
    return 'FAILED | ';
  }
}
