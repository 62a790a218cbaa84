import { expect, onTestFinished, test, vi } from 'vitest';
import { ToolError } from '../dist/index.js';
import { memoryApis, responseEntry } from './support/backends';
import { authHeader, mountWithAuth } from './support/mount';
import { callOnce } from './support/requests';

async function start({ questions = ['Send it?'], sent = [], confirmations } = {}) {
  const callApi = async (input, { confirm }) => {
    for (const question of questions) await confirm(question);
    sent.push(input.arguments.amount);
    return responseEntry();
  };
  const url = await mountWithAuth({ apis: memoryApis({ callApi }), confirmations });
  const pay = (answer, { amount = 1, caller = 'ann' } = {}) =>
    callOnce(url, { name: 'add_user', arguments: { amount }, ...answer }, authHeader({ id: caller }));
  return { pay, sent };
}

function agreeTo({ inputRequests, requestState }) {
  const [key] = Object.keys(inputRequests);
  return { requestState, inputResponses: { [key]: { action: 'accept', content: { confirm: true } } } };
}

test('the form has one required box, which is not ticked', async () => {
  const { pay } = await start();
  const [{ params }] = Object.values((await pay()).inputRequests);
  expect(params.requestedSchema).toMatchObject({
    properties: { confirm: { type: 'boolean', default: false } },
    required: ['confirm'],
  });
});

test('an answer counts only for the call and the caller that it was asked of', async () => {
  const { pay, sent } = await start();
  const answer = agreeTo(await pay());
  expect((await pay(answer, { amount: 1000 })).resultType).toBe('input_required');
  expect((await pay(answer, { caller: 'bob' })).resultType).toBe('input_required');
  await pay(answer);
  expect(sent).toEqual([1]);
});

test.each([[['Send it?']], [['Send it?', 'Really?']], [['Send it?', 'Send it?']]])(
  'the answers to %j allow one write, however often they are sent',
  async (questions) => {
    const { pay, sent } = await start({ questions });
    let answer = null;
    for (const _ of questions) answer = agreeTo(await pay(answer));
    expect(sent).toEqual([]);

    const results = await Promise.all([pay(answer), pay(answer), pay(answer)]);

    expect(sent).toEqual([1]);
    expect(results.filter(({ resultType }) => resultType === 'input_required')).toHaveLength(2);
  },
);

test('an answer expires, and its time cannot be changed', async () => {
  const { pay, sent } = await start();
  const answer = agreeTo(await pay());
  vi.setSystemTime(Date.now() + 16 * 60_000);
  onTestFinished(() => vi.useRealTimers());

  await pay(answer);
  await pay(JSON.parse(JSON.stringify(answer).replace(/_\d+_/, `_${Date.now() + 60_000}_`)));

  expect(sent).toEqual([]);
});

test('replicas honour a confirmation once, whichever asked for it', async () => {
  const [spent, sent] = [new Set(), []];
  const confirmations = { key: 'k'.repeat(32), spend: async (id) => !spent.has(id) && Boolean(spent.add(id)) };
  const [first, second] = [await start({ sent, confirmations }), await start({ sent, confirmations })];
  const answer = agreeTo(await first.pay());

  await (await start({ sent })).pay(answer);
  expect(sent).toEqual([]);
  await second.pay(answer);
  expect(sent).toEqual([1]);
  await first.pay(answer);
  expect(sent).toEqual([1]);
});

test('nothing is written while a confirmation cannot be spent', async () => {
  const spend = () => Promise.reject(new ToolError('state_unavailable', 'The state server is down.'));
  const { pay, sent } = await start({ confirmations: { key: 'k'.repeat(32), spend } });
  expect((await pay(agreeTo(await pay()))).structuredContent.type).toBe('state_unavailable');
  expect(sent).toEqual([]);
});
