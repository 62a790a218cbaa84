import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readOpenApi } from '../../packages/store/dist/index.js';
import { serve } from '../../test/support/cli';
import { shared } from '../location';
import { corpusRequests } from './corpus-requests';
import heldOut from './held-out.json';
import tuned from './tuned.json';

/** Holds the documents that the README beside this file names. */
const folder = process.env.POSTERN_SEARCH_DOCUMENTS;

/** Each gives the test of a hit against an answer, for one document. */
const byRoute =
  () =>
  (answer, { method, path }) =>
    new RegExp(`^(${answer})$`).test(`${method} ${path.replace(/\{[^}]*\}/g, ':')}`);
async function byOperationId(file) {
  const { operations } = await readOpenApi(file);
  // A name may have been shortened or had its `#` replaced, so its start is compared, with the method and path.
  const keyOf = ({ name, method, path }) => `${name.replace('#', '_').slice(0, 40)} ${method} ${path}`;
  const ids = new Map(operations.map((operation) => [keyOf(operation), operation.name]));
  return (answer, hit) => answer.test(ids.get(keyOf(hit)));
}

/** The shares of requests whose right operation is first, and among the first five. */
async function score(requestsByFile, pathOf, judgeOf) {
  const ranks = [];
  for (const [file, requests] of Object.entries(requestsByFile)) {
    const { call, client } = await serve([pathOf(file), '--tools', 'search']);
    const isRight = await judgeOf(pathOf(file));
    const own = [];
    for (const [query, answer] of Object.entries(requests)) {
      const { apis } = await call('search_apis', { query, limit: 5 });
      own.push(apis.findIndex((hit) => isRight(answer, hit)));
    }
    await client.close();
    ranks.push(...own);
    report(file, own);
  }
  return report('in all', ranks);
}

function report(label, ranks) {
  const [first, five] = [ranks.filter((rank) => rank === 0).length, ranks.filter((rank) => rank >= 0).length];
  process.stdout.write(`${label}: ${first} first and ${five} in the first five, of ${ranks.length}\n`);
  return { first: first / ranks.length, five: five / ranks.length };
}

// The floors guard what is reached.
test('search on the documents of the corpus', async () => {
  const { first, five } = await score(corpusRequests, (file) => shared('corpus/openapi', file), byOperationId);
  expect(first).toBeGreaterThanOrEqual(0.6);
  expect(five).toBeGreaterThanOrEqual(0.85);
});

test.skipIf(!folder).each([
  ['tuned', tuned, 0.8, 0.94],
  ['held-out', heldOut, 0.75, 0.92],
])('search on the %s documents', async (_name, requests, leastFirst, leastFive) => {
  const { first, five } = await score(requests, (file) => join(folder, file), byRoute);
  expect(first).toBeGreaterThanOrEqual(leastFirst);
  expect(five).toBeGreaterThanOrEqual(leastFive);
});
