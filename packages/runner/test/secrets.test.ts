import { expect, test } from 'vitest';
import { Redactor } from '../dist/redact.js';
import { rows, setUp } from './support';

test('a run teaches the redactor a path variable by its name', async () => {
  const { send } = await setUp();
  const redactor = new Redactor();
  const pathVariables = rows({ token: 'reset-9f8e7d', id: 'user-12345' });
  const { url } = await send({ url: '{{base}}/:id/:token', pathVariables }, { redactor });
  expect(redactor.url(url)).toMatch(/\/user-12345\/<redacted>$/);
});

test('a secret beyond ASCII is found in a header that echoes it', async () => {
  const routes = { '/': (request, response) => response.setHeader('X-Echo', request.headers['x-api-key']).end() };
  const { send } = await setUp({ routes });
  const redactor = new Redactor();
  const { response } = await send({ headers: rows({ 'X-Api-Key': 'Süper-9f8e7d' }) }, { redactor });
  expect(redactor.headers(response.headers)).toContainEqual(['X-Echo', '<redacted>']);
});

test("unsetting a variable in one scope leaves the operator's value in another", async () => {
  const { send } = await setUp();
  const { received } = await send(
    { url: '{{base}}/{{apiToken}}', pre: "pm.collectionVariables.unset('apiToken')" },
    { secrets: { apiToken: 'operator-1' }, collection: { variables: rows({ apiToken: '' }) } },
  );
  expect(received.path).toBe('/operator-1');
});
