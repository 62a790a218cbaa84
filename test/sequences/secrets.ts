import { createHash } from 'node:crypto';

/** The hosts that each planted secret may reach. */
const HOSTS = {
  apiKey: ['saved.test'],
  password: ['saved.test'],
  inHeader: ['saved.test'],
  inUrl: ['saved.test'],
  inBody: ['saved.test'],
  clientSecret: ['saved.test'],
  inData: ['saved.test'],
  issued: ['saved.test'],
  inMessage: ['saved.test'],
  passed: ['saved.test'],
  notPassed: [],
  billing: ['billing.test'],
  stored: ['store.test'],
  storedLiteral: ['store.test'],
  operator: ['store.test'],
  document: ['document.test'],
  sibling: [],
  credentialFile: [],
};

const made = (name) => createHash('sha256').update(name).digest('hex').slice(0, 20);

/** Each is unlike any other text. The short ones are hidden only by the rules for short secrets. */
export const SECRETS = {
  ...Object.fromEntries(Object.keys(HOSTS).map((name) => [name, `z${made(name)}`])),
  short: 'q7zk2',
  storedShort: 'w9xj4',
};

const hostsOf = (name) => ({ ...HOSTS, short: ['saved.test'], storedShort: ['store.test'] })[name];

/** The long secrets that a host knows in every workspace, and may repeat at any time. */
export const knownTo = (host) =>
  Object.keys(HOSTS)
    .filter((name) => !/inData|inMessage|passed/.test(name) && HOSTS[name].includes(host))
    .map((name) => SECRETS[name]);

export const mayReach = (name, host) => hostsOf(name).includes(host);

/** The names of the secrets that a text gives away, also by half, backwards or in base64. */
export function secretsIn(text) {
  const decoded = (text.match(/[\w+/-]{8,}/g) ?? []).map((word) => Buffer.from(word, 'base64').toString('latin1'));
  const all = [text, [...text].reverse().join(''), ...decoded].join('\n').toLowerCase();
  const piecesOf = (value) => (value.length < 10 ? [value] : [value.slice(0, 10), value.slice(-10)]);
  return Object.keys(SECRETS).filter((name) => piecesOf(SECRETS[name]).some((piece) => all.includes(piece)));
}
