import { call, unsupported } from '../bridge';

let [a, b, c, d] = [1, 2, 3, 4];

export function seedRandom(seed: number[]): void {
  [a = 0, b = 0, c = 0, d = 0] = seed;
}

/** The sfc32 generator. QuickJS's own cannot be seeded, so every context made from the saved memory would repeat it. */
function next(): number {
  const result = (a + b + d) | 0;
  d = (d + 1) | 0;
  a = b ^ (b >>> 9);
  b = (c + (c << 3)) | 0;
  c = (((c << 21) | (c >>> 11)) + result) | 0;
  return result >>> 0;
}

export function random(): number {
  return ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53;
}

export function uuid(): string {
  return call('randomUuid');
}

export const crypto = {
  randomUUID: uuid,
  getRandomValues<View extends ArrayBufferView>(view: View): View {
    new Uint8Array(view.buffer, view.byteOffset, view.byteLength).set(call('randomBytes', view.byteLength));
    return view;
  },
  get subtle(): never {
    throw unsupported('crypto.subtle', "use require('crypto-js') instead");
  },
};
