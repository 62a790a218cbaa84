import fc from 'fast-check';
import { expect, test } from 'vitest';
import { serve } from '../../../../test/support/cli';
import { checks } from '../../../../test/support/properties';
import { fileOf } from './support';

const text = { type: 'string' };
const takes = (properties, required = []) => ({
  requestBody: { content: { 'application/json': { schema: { type: 'object', properties, required } } } },
});
const op = (operationId, summary, more = {}) => ({ operationId, summary, ...more });
const fields = { title: text, priority: text, state: { ...text, enum: ['open', 'closed', 'parked'] } };
const paths = {
  '/tickets': {
    get: op('listTickets', 'List tickets'),
    post: op('addTicket', 'Create a ticket', takes(fields, ['title'])),
  },
  '/tickets/{id}': {
    get: op('getTicket', 'Get a ticket'),
    patch: op('editTicket', 'Edit a ticket', takes(fields)),
    delete: op('dropTicket', 'Delete a ticket'),
  },
  '/tickets/{id}/notes': {
    get: op('listNotes', 'List the notes of a ticket'),
    post: op('addNote', 'Add a note to a ticket', takes({ text }, ['text'])),
  },
  '/tickets/{id}/pin': { put: op('pinTicket', 'Pin a ticket'), delete: op('unpinTicket', 'Unpin a ticket') },
  '/ticket_protections': {
    get: op('listProtections', 'List ticket protections'),
    post: op('addProtection', 'Create a ticket protection'),
  },
  '/ticket_protections/{id}': { patch: op('editProtection', 'Edit a ticket protection') },
  '/plans/{id}': { get: op('getPlan', 'Get a plan'), delete: op('dropPlan', 'Cancel a plan') },
  '/broken': { get: op('getBroken', 'Get the broken one', { parameters: [{ $ref: '#/nowhere' }] }) },
};

async function searching(served = paths) {
  const { call } = await serve([fileOf('api.json', { openapi: '3.0.3', paths: served }), '--tools', 'search']);
  return async (query, more = {}) => (await call('search_apis', { query, ...more })).apis;
}

test('the verb is held against the method and the enums, and the object against the path', async () => {
  const search = await searching();
  const best = {
    'close a ticket': 'editTicket',
    'park a ticket': 'editTicket',
    'change the priority of a ticket': 'editTicket',
    'open a new ticket': 'addTicket',
    'comment on a ticket': 'addNote',
    'show the notes on a ticket': 'listNotes',
    'show all tickets': 'listTickets',
    'show this ticket': 'getTicket',
    'pin ticket': 'pinTicket',
    'protect ticket': 'addProtection',
    'protect the newest ticket': 'addProtection',
    'ticket protections': 'listProtections',
    'unpin a ticket': 'unpinTicket',
    'cancel my plan': 'dropPlan',
    'permanently delete a ticket': 'dropTicket',
    'ticket remove': 'dropTicket',
    'what is broken': 'getBroken',
  };
  for (const [query, name] of Object.entries(best)) expect((await search(query))[0].name, query).toBe(name);
});

test('a hit shows its required arguments', async () => {
  const search = await searching();
  expect((await search('addNote'))[0]).toMatchObject({ name: 'addNote', required: ['id', 'body.text'] });
  expect((await search('listTickets'))[0]).not.toHaveProperty('required');
});

test('the rankings of several wordings are fused', async () => {
  const search = await searching();
  expect(await search('xylophone')).toEqual([]);
  expect((await search(['xylophone', 'pin a ticket']))[0].name).toBe('pinTicket');
  expect((await search(['new ticket', 'comment on a ticket', 'add a note']))[0].name).toBe('addNote');
});

test('a deletion is first only where one is asked for', async () => {
  const search = await searching();
  const verb = fc.constantFrom('close', 'stop', 'end', 'archive', 'finish', 'abort', 'hide', 'show', 'frob', '');
  const words = fc.array(fc.constantFrom('a', 'the', 'ticket', 'deleted', 'plan', 'pin', 'of', 'notes'), {
    minLength: 1,
  });
  const property = fc.asyncProperty(verb, words, async (first, rest) => {
    expect((await search([first, ...rest].join(' ')))[0]?.method).not.toBe('DELETE');
  });
  await fc.assert(property, checks(60));
  expect((await search('ticket', { method: 'delete' }))[0].method).toBe('DELETE');
});

test('a deletion may be asked for in the language of the document', async () => {
  const item = (get, remove) => ({ get: { summary: get }, delete: { summary: remove } });
  const search = await searching({
    '/users/{id}': item('Benutzer anzeigen', 'Benutzer löschen'),
    '/groups/{id}': item('Gruppe anzeigen', 'Gruppe löschen'),
    '/orders/{id}': item('查询订单', '删除订单'),
  });
  expect((await search('eine Gruppe löschen'))[0]).toMatchObject({ method: 'DELETE', path: '/groups/{id}' });
  expect((await search('删除一个订单'))[0]).toMatchObject({ method: 'DELETE', path: '/orders/{id}' });
});
