import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { EngineMemory, PAGE_BYTES } from './memory';
import { type Addresses, QuickJS } from './quickjs';

/** QuickJS with the guest already loaded, made by the build so that a worker need not parse the guest. */
export interface Image {
  /** Deflated, in base64. */
  pages: string;
  /** The numbers of the pages that are not empty. */
  used: number[];
  addresses: Addresses;
}

export const pack = (bytes: Uint8Array) => deflateRawSync(bytes).toString('base64');
const unpack = (text: string) => inflateRawSync(Buffer.from(text, 'base64'), { chunkSize: 1024 * 1024 });

export async function createImage(wasm: Uint8Array, guestCode: string): Promise<Image> {
  const memory = new EngineMemory(0);
  const quickjs = await QuickJS.load(wasm, memory);
  const refuse = () => {
    throw new Error('The guest must not call out while it loads.');
  };
  quickjs.connect({ call: refuse, evaluate: refuse, runJobs: refuse }, () => false);
  quickjs.boot(guestCode);
  memory.save();
  const { saved } = memory;
  return {
    pages: pack(Buffer.concat([...saved.values()])),
    used: [...saved.keys()],
    addresses: quickjs.at,
  };
}

export async function loadImage(
  wasm: string,
  { pages, used, addresses }: Image,
  memory: EngineMemory,
): Promise<QuickJS> {
  const quickjs = await QuickJS.load(unpack(wasm), memory);
  const bytes = unpack(pages);
  memory.saved = new Map(used.map((page, i) => [page, bytes.subarray(i * PAGE_BYTES, (i + 1) * PAGE_BYTES)]));
  memory.restore(Math.max(...used) + 1);
  quickjs.at = addresses;
  return quickjs;
}
