import { crypto as webCrypto } from '../../globals/random';
import { library } from '../../libraries/require';

const ALGORITHMS = ['md5', 'sha1', 'sha256', 'sha384', 'sha512'];

const cryptoJs = () => library('crypto-js');

function bytesOf(text: unknown, encoding: 'Utf8' | 'Hex' | 'Base64') {
  const plain = encoding === 'Base64' ? String(text).replaceAll('-', '+').replaceAll('_', '/') : String(text);
  return cryptoJs().enc[encoding].parse(plain);
}

/** `hasher` is one of crypto-js. */
function builder(hasher: { update(bytes: unknown): void; finalize(): { toString(encoding?: unknown): string } }) {
  const update = (encoding: Parameters<typeof bytesOf>[1]) => (text: unknown) => {
    hasher.update(bytesOf(text, encoding));
    return self;
  };
  const self = {
    updateWithText: update('Utf8'),
    updateWithHex: update('Hex'),
    updateWithBase64: update('Base64'),
    digest() {
      const digest = hasher.finalize();
      const base64 = digest.toString(cryptoJs().enc.Base64);
      return {
        toHex: () => digest.toString(),
        toBase64: (isUrlSafe?: boolean) => (isUrlSafe ? base64.replaceAll('+', '-').replaceAll('/', '_') : base64),
      };
    },
  };
  return self;
}

const algorithm = (name: string) => cryptoJs().algo[name.toUpperCase()];

export const hash = (name: string) => builder(algorithm(name).create());

function hmac(name: string) {
  const withSecret = (encoding: Parameters<typeof bytesOf>[1]) => (secret: unknown) =>
    builder(cryptoJs().algo.HMAC.create(algorithm(name), bytesOf(secret, encoding)));
  return {
    withTextSecret: withSecret('Utf8'),
    withHexSecret: withSecret('Hex'),
    withBase64Secret: withSecret('Base64'),
  };
}

const forEach = (make: (name: string) => unknown) =>
  Object.fromEntries(ALGORITHMS.map((name) => [name, () => make(name)]));

export const crypto = {
  randomUUID: webCrypto.randomUUID,
  getRandomValues: webCrypto.getRandomValues,
  ...forEach(hash),
  hmac: forEach(hmac),
};
