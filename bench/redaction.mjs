// Redaction, beside the least that a program can do with the same JSON.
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
  const text = body(30);
  const time = await interleaved(3, {
    parse: () => timed(() => JSON.parse(text)),
    one: redacting(text, 1),
    many: redacting(text, 500),
  });
  const peer = { theirs: time.parse, peer: '`JSON.parse`' };
  report('Redacting 30 MB of JSON', { ours: time.one, ...peer });
  report('The same with 500 secrets', { ours: time.many, ...peer });
}
