// Redaction: time in proportion to the body, however many secrets there are.
import { randomBytes } from 'node:crypto';
import { Redactor } from '../packages/runner/dist/redact.js';
import { interleaved, timed } from './support/measure.mjs';
import { report } from './support/report.mjs';

const secrets = Array.from({ length: 500 }, () => `sk_live_${randomBytes(12).toString('hex')}`);

function body(megabytes) {
  const record = (id) =>
    JSON.stringify({
      id,
      name: `Customer ${id}`,
      link: `https://shop.example/customers/${id}?view=full%20page`,
      note: id % 100 === 0 ? `charged with ${secrets[0]}` : 'paid by card on delivery',
      ...(id % 1000 === 0 && { token: randomBytes(16).toString('hex') }),
    });
  return `[${Array.from({ length: (megabytes * 1e6) / record(100_001).length }, (_, id) => record(id))}]`;
}

const redacting = (text, count) => () => {
  const redactor = new Redactor();
  for (const secret of secrets.slice(0, count)) redactor.addSecret(secret);
  return timed(() => {
    if (redactor.body(text).includes(secrets[0])) throw new Error('A secret was left in');
  });
};

export default async function () {
  const [small, large] = [body(3), body(30)];
  const time = await interleaved(3, {
    small: redacting(small, 1),
    one: redacting(large, 1),
    many: redacting(large, 500),
  });
  report('Redacting 30 MB of JSON', { ours: time.one, theirs: time.small * 10, peer: '10 × 3 MB', atMost: 1.5 });
  report('The same with 500 secrets', { ours: time.many, theirs: time.one, peer: 'with 1', atMost: 1.5 });
}
