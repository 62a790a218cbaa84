import { expect, test } from 'vitest';
import { runResult } from '../dist/index.js';

const request = { id: 'r', name: 'R', path: 'C / R', collectionName: 'C', method: 'GET', url: 'https://shop.test' };
const resultOf = (outcomes, options) =>
  runResult({
    workspace: { id: 'w', name: 'W' },
    input: { collectionId: 'c' },
    outcomes: outcomes.map((outcome, index) => ({ request, durationMs: 2, iteration: index + 1, ...outcome })),
    ...options,
  });

test('totals cover everything, and the caps keep failures in run order', () => {
  const tests = Array.from({ length: 25 }, (_, index) => ({ name: `t${index}`, passed: index < 24, message: '' }));
  const { run, responses, omittedResponses } = resultOf([...Array(120).fill({}), { error: 'Refused' }, { tests }]);

  expect(run).toMatchObject({ status: 'FAILED', selectionMode: 'MCP_COLLECTION', elapsedTimeMs: 244, iterations: 122 });
  expect(run).toMatchObject({ totalRequests: 122, failedRequests: 2, totalTests: 25, failedTests: 1 });
  expect([responses.slice(-3).map(({ iteration }) => iteration), omittedResponses]).toEqual([[98, 121, 122], 22]);
  expect(responses.at(-2)).toMatchObject({ status: 'Error', statusCode: null, body: '', error: 'Refused' });
  expect([run.requests.at(-1).tests.at(-1).name, run.requests.at(-1).omittedTests]).toEqual(['t24', 5]);
});

test('bodies share the budget, and are cut between characters', () => {
  const response = {
    statusCode: 200,
    headers: [
      ['Via', 'a'],
      ['Via', 'b'],
    ],
    body: 'ééééé',
  };
  const [entry] = resultOf([{ response }, { response }], { maxBodyBytes: 10 }).responses;
  expect(entry).toMatchObject({ headers: { Via: ['a', 'b'] }, body: 'éé', bodyBytes: 10, bodyTruncated: true });
});
