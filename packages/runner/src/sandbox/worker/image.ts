import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { EngineMemory, PAGE_BYTES } from './memory';
import { type Addresses, QuickJS } from './quickjs';
import { Wasm } from './wasm';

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
  const quickjs = await QuickJS.load(new Wasm.Module(wasm), memory);
  const refuse = () => {
    throw new Error('The guest must not call out while it loads.');
  };
  quickjs.connect(
    { call: refuse, evaluate: refuse, runJobs: refuse, decodeBase64: refuse, encodeBase64: refuse },
    () => false,
  );
  quickjs.boot(guestCode);
  memory.save();
  const { saved } = memory;
  return {
    pages: pack(Buffer.concat([...saved.values()])),
    used: [...saved.keys()],
    addresses: quickjs.at,
  };
}

/** Gives a function that starts an engine in a new memory. */
export function openImage(wasm: string, { pages, used, addresses }: Image): (memory: EngineMemory) => Promise<QuickJS> {
  const compiled = new Wasm.Module(unpack(wasm));
  const bytes = unpack(pages);
  const saved = new Map(used.map((page, i) => [page, bytes.subarray(i * PAGE_BYTES, (i + 1) * PAGE_BYTES)]));
  return async (memory) => {
    const quickjs = await QuickJS.load(compiled, memory);
    memory.load(saved);
    quickjs.at = addresses;
    return quickjs;
  };
}
