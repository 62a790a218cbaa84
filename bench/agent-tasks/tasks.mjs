// Each task makes the calls that an agent would, and is then checked through Gitea's own API. They build on each other.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ADMIN } from './gitea.mjs';

const shop = { owner: ADMIN, repo: 'shop' };
const SHOP = `/repos/${ADMIN}/shop`;
const PRELUDE = `const shop = ${JSON.stringify(shop)};`;

const issuesOf = (gitea, query) => gitea.api(`${SHOP}/issues?limit=50&type=issues&${query}`);
const numbers = (issues) => issues.map(({ number }) => number).sort((a, b) => a - b);

/** `isBulk` marks a task that must take one call and less than 1 kB. */
export const tasks = [
  {
    name: 'Find how to create a repository, and create one',
    async run({ call, gitea }) {
      const { apis } = await call('search_apis', { query: 'create a repository for the current user', limit: 3 });
      const { name } = apis[0];
      await call('get_api', { name });
      await call('call_api', { name, arguments: { body: { name: 'shop', auto_init: true } }, select: 'full_name' });
      assert.equal((await gitea.api(SHOP)).empty, false);
    },
  },
  {
    name: 'Create 30 issues, each with one of three new labels',
    isBulk: true,
    async run({ code, gitea }) {
      await code(`${PRELUDE}
const labels = [];
for (const name of ['bug', 'idea', 'docs'])
  labels.push((await call('issueCreateLabel', { ...shop, body: { name, color: '#00aabb' } })).body.id);
for (let n = 1; n <= 30; n++)
  await call('issueCreateIssue', { ...shop, body: { title: 'Task ' + n, labels: [labels[n % 3]] } });
return 'done';`);
      assert.equal((await issuesOf(gitea, '')).length, 30);
      assert.equal((await issuesOf(gitea, 'labels=bug')).length, 10);
    },
  },
  {
    name: 'Find how to close an issue, and close one',
    async run({ call, gitea }) {
      const { apis } = await call('search_apis', { query: 'close an issue', limit: 3 });
      const input = { ...shop, index: 1, body: { state: 'closed' } };
      await call('call_api', { name: apis[0].name, arguments: input, select: 'state' });
      assert.equal((await gitea.api(`${SHOP}/issues/1`)).state, 'closed');
    },
  },
  {
    name: 'Comment on every issue with a label, and close it',
    isBulk: true,
    async run({ code, gitea }) {
      await code(`${PRELUDE}
const { body } = await call('issueListIssues', { ...shop, labels: 'docs', limit: 50 });
for (const { number: index } of body) {
  await call('issueCreateComment', { ...shop, index, body: { body: 'Moved to the wiki.' } });
  await call('issueEditIssue', { ...shop, index, body: { state: 'closed' } });
}
return body.length;`);
      const closed = await issuesOf(gitea, 'labels=docs&state=closed');
      assert.deepEqual(
        closed.map(({ comments }) => comments),
        Array(10).fill(1),
      );
    },
  },
  {
    name: 'Count open issues by label, over all pages',
    isBulk: true,
    async run({ code, gitea }) {
      const counts = await code(`${PRELUDE}
const counts = {};
for (let page = 1; ; page++) {
  const { body } = await call('issueListIssues', { ...shop, page, limit: 5 });
  if (body.length === 0) return counts;
  for (const { name } of body.flatMap((issue) => issue.labels)) counts[name] = (counts[name] ?? 0) + 1;
}`);
      const count = async (label) => (await issuesOf(gitea, `labels=${label}`)).length;
      assert.deepEqual(counts, { bug: await count('bug'), idea: await count('idea') });
    },
  },
  {
    name: 'Join issues with their comments',
    isBulk: true,
    async run({ code, gitea }) {
      for (const index of [3, 12]) await gitea.api(`${SHOP}/issues/${index}/comments`, { body: 'This is urgent' });
      const urgent = await code(`${PRELUDE}
const { body } = await call('issueListIssues', { ...shop, state: 'all', limit: 50 });
const comments = await Promise.all(body.map(({ number }) => call('issueGetComments', { ...shop, index: number })));
return body.filter((_, at) => comments[at].body.some((c) => /urgent/.test(c.body))).map(({ number }) => number);`);
      assert.deepEqual(new Set(urgent), new Set([3, 12]));
    },
  },
  {
    name: 'Put all open bugs in a new milestone',
    isBulk: true,
    async run({ code, gitea }) {
      await code(`${PRELUDE}
const milestone = (await call('issueCreateMilestone', { ...shop, body: { title: 'v1' } })).body.id;
const { body } = await call('issueListIssues', { ...shop, labels: 'bug', limit: 50 });
for (const { number } of body) await call('issueEditIssue', { ...shop, index: number, body: { milestone } });
return body.length;`);
      assert.deepEqual(numbers(await issuesOf(gitea, 'milestones=v1')), numbers(await issuesOf(gitea, 'labels=bug')));
    },
  },
  {
    name: 'Change a file on a branch, and open a pull request',
    async run({ code, gitea }) {
      const index = await code(`${PRELUDE}
const file = { ...shop, filepath: 'README.md' };
const { content, sha } = (await call('repoGetContents', file)).body;
await call('repoUpdateFile', { ...file, body: { sha, new_branch: 'readme', content: btoa(atob(content) + 'Open daily.') } });
return (await call('repoCreatePullRequest', { ...shop, body: { title: 'Hours', head: 'readme', base: 'main' } })).body.number;`);
      assert.match(await gitea.api(`${SHOP}/pulls/${index}.diff`), /^\+.*Open daily\./m);
    },
  },
  {
    name: 'Create a token, and use it without seeing it',
    async run({ call, gitea, seen }) {
      const { session } = await call('call_api', {
        name: 'userCreateToken',
        arguments: { username: ADMIN, body: { name: 'reader', scopes: ['read:user'] } },
        session: 'new',
        capture: { token: 'sha1' },
      });
      const asReader = { session, headers: { Authorization: 'token {{token}}' } };
      const me = await call('call_api', { ...asReader, name: 'userGetCurrent', select: 'login' });
      assert.equal(JSON.parse(me.body), ADMIN);
      // The operator's login could do this, so a refusal shows that the token was what went out.
      const refused = await call('call_api', { ...asReader, name: 'repoGet', arguments: shop }, { mayFail: true });
      assert.equal(refused.statusCode, 403);
      const [{ token_last_eight: end }] = await gitea.api(`/users/${ADMIN}/tokens`);
      assert.ok(!seen().includes(end));
    },
  },
  {
    name: 'Edit a webhook, and keep its secret',
    async run({ call, gitea }) {
      const secret = `Bearer ${randomBytes(12).toString('hex')}`;
      const config = { url: `${gitea.url}/hook`, content_type: 'json' };
      const hook = { type: 'gitea', active: false, events: ['push'], authorization_header: secret, config };
      const { id } = await gitea.api(`${SHOP}/hooks`, hook);
      const target = { ...shop, id };
      const { body } = await call('call_api', { name: 'repoGetHook', arguments: target });
      // The obvious edit would write the mask over the secret. It is refused, and the error tells of captures.
      const edit = { events: ['issues'], authorization_header: JSON.parse(body).authorization_header };
      const edited = (change) => ({ name: 'repoEditHook', arguments: { ...target, body: change }, select: 'id' });
      assert.match((await call('call_api', edited(edit), { mayFail: true })).error, /capture/);
      const capture = { header: 'authorization_header' };
      const reading = { name: 'repoGetHook', arguments: target, session: 'new', capture, select: 'id' };
      const { session } = await call('call_api', reading);
      await call('call_api', { session, ...edited({ ...edit, authorization_header: '{{header}}' }) });
      const after = await gitea.api(`${SHOP}/hooks/${id}`);
      assert.deepEqual([after.authorization_header, after.events.includes('issues')], [secret, true]);
    },
  },
  {
    name: 'Upload a release asset, and download it by its link',
    async run({ call, gitea, folder }) {
      const bytes = randomBytes(200_000);
      writeFileSync(join(folder, 'build.bin'), bytes);
      const { id } = await gitea.api(`${SHOP}/releases`, { tag_name: 'v1', name: 'v1' });
      const { body } = await call('call_api', {
        name: 'repoCreateReleaseAttachment',
        arguments: { ...shop, id, body: { attachment: { path: 'build.bin' } } },
        select: 'browser_download_url',
      });
      await call('call_api', { url: JSON.parse(body), saveTo: 'copy.bin' });
      assert.equal((await gitea.api(`${SHOP}/releases/${id}/assets`))[0].size, bytes.length);
      assert.ok(readFileSync(join(folder, 'copy.bin')).equals(bytes));
    },
  },
  {
    name: 'Find the error in a log of 20,000 lines',
    async run({ call, gitea }) {
      const lines = Array.from({ length: 20_000 }, (_, at) => (at === 12_345 ? 'ERROR disk full' : `step ${at} ok`));
      await gitea.api(`${SHOP}/contents/build.log`, { content: btoa(lines.join('\n')) });
      const log = { name: 'repoGetRawFile', arguments: { ...shop, filepath: 'build.log' }, maxBytes: 100 };
      const { responseId } = await call('call_api', log);
      assert.equal((await call('read_response', { responseId, grep: 'ERROR' })).body, 'ERROR disk full');
    },
  },
  {
    name: 'Set up an organisation with a team and five repositories',
    isBulk: true,
    async run({ code, gitea }) {
      const id = await code(`const org = 'acme';
await call('orgCreate', { body: { username: org } });
const { id } = (await call('orgCreateTeam', { org, body: { name: 'web', permission: 'write', units: ['repo.code'] } })).body;
for (const repo of ['site', 'cart', 'search', 'mail', 'blog']) {
  await call('createOrgRepo', { org, body: { name: repo, private: true } });
  await call('orgAddTeamRepository', { id, org, repo });
}
return id;`);
      assert.equal((await gitea.api(`/teams/${id}/repos`)).length, 5);
    },
  },
];
