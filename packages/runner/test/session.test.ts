import { expect, test } from 'vitest';
import { Session } from '../dist/index.js';
import { Redactor } from '../dist/redact.js';
import { setUp } from './support';

const stored = (data) => JSON.parse(JSON.stringify(data));
const routes = {
  '/set': (request, response) => response.setHeader('Set-Cookie', request.headers['x-set']).end(),
  '/token': (_, response) => response.end('{"access_token":"minted-77aa"}'),
};
const setting = (cookie, script) => ({ url: '{{base}}/set', headers: [{ key: 'X-Set', value: cookie }], test: script });

test('two calls that start from the same data lose no update', async () => {
  const { send } = await setUp({ routes });
  const first = new Session();
  await send(setting('old=1', "pm.environment.set('a', 0); pm.environment.set('gone', 1)"), { session: first });
  await send(setting('kept=1; Max-Age=600'), { session: first });
  const start = stored(first.mergeInto());

  const [left, right] = [new Session(start), new Session(start)];
  await send(setting('old=; Max-Age=0', "pm.environment.set('a', 1)"), { session: left });
  await send(setting('new=2', "pm.globals.set('b', { n: 2 }); pm.environment.unset('gone')"), { session: right });
  const session = new Session(stored(right.mergeInto(stored(left.mergeInto(start)))));

  expect([session.get('a'), session.get('b'), session.get('gone')]).toEqual([1, { n: 2 }, undefined]);
  expect((await send({}, { session })).received.headers.cookie).toBe('kept=1; new=2');
  const saved = [
    { key: 'a', value: 'x', secret: true },
    { key: 'gone', value: 'y' },
  ];
  expect(session.variables('environment', { saved })).toEqual([{ key: 'a', value: 1, secret: true }]);
});

test('cookies can be seeded and listed', async () => {
  const { send } = await setUp({ routes });
  const session = new Session();
  const cookie = { name: 'sid', value: 'abc', domain: '127.0.0.1', path: '/', hostOnly: true };
  session.setCookies([cookie, { ...cookie, name: 'stale', expires: '2001-01-01T00:00:00Z' }]);
  expect((await send({}, { session })).received.headers.cookie).toBe('sid=abc');
  expect(session.cookies()).toEqual([cookie]);
});

test("a session's OAuth 2 token serves another runner", async () => {
  const [here, there] = [await setUp({ routes }), await setUp()];
  const parameters = { grant_type: 'client_credentials', accessTokenUrl: `${here.api.url}/token`, clientId: 'app' };
  const auth = { type: 'oauth2', parameters };
  const session = new Session();
  await here.send({ auth }, { session });
  const { received } = await there.send({ auth }, { session: new Session(stored(session.mergeInto())) });
  expect(received.headers.authorization).toBe('Bearer minted-77aa');
  expect(here.api.received.filter(({ path }) => path === '/token')).toHaveLength(1);
});

test('a session and its redactor do not keep every value that they are given', async () => {
  const { send } = await setUp();
  let [data, known] = [];
  for (let call = 0; call < 40; call++) {
    const [session, redactor] = [new Session(data), new Redactor({ data: known })];
    await send({}, { session, redactor, overrides: { token: `${call}-${'x9'.repeat(25_000)}` } });
    [data, known] = [session.mergeInto(data), Redactor.merge(known, redactor.snapshot())];
  }
  expect(JSON.stringify([data, known]).length).toBeLessThan(700_000);
});

test("a snapshot holds a redactor's own secrets, and not its parent's", () => {
  const parent = new Redactor();
  parent.addSecret('saved-41c7e9');
  const [left, right] = [new Redactor({ parent }), new Redactor({ parent })];
  left.learnText('{"token":"left-41c7e9","password":"saved-41c7e9"}');
  right.addSecret('right-41c7e9');
  const data = stored(Redactor.merge(left.snapshot(), right.snapshot()));
  expect(new Redactor({ data }).text('left-41c7e9 right-41c7e9 saved-41c7e9')).toBe(
    '<redacted> <redacted> saved-41c7e9',
  );
});
