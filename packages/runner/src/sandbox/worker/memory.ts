import { Wasm } from './wasm';

export const PAGE_BYTES = 64 * 1024;
/** QuickJS is built to start with 16 MiB, and to address 2 GiB. */
const MIN_PAGES = 256;
const MAX_PAGES = 32_768;
const EMPTY_PAGE = Buffer.alloc(PAGE_BYTES);

/** The engine's whole memory. It is capped here, because QuickJS's own limit does not hold under WebAssembly. */
export class EngineMemory extends Wasm.Memory {
  bytes = Buffer.from(this.buffer);
  /** The last attempt to grow was refused. */
  exhausted = false;
  /** The pages that are not empty, by number. */
  saved = new Map<number, Buffer>();

  constructor(
    maxBytes: number,
    private readonly onAllocation?: (bytes: number) => void,
  ) {
    const pages = Math.ceil(maxBytes / PAGE_BYTES);
    super({ initial: MIN_PAGES, maximum: Math.min(Math.max(pages, MIN_PAGES), MAX_PAGES) });
    onAllocation?.(MIN_PAGES * PAGE_BYTES);
  }

  override grow(pages: number): number {
    this.exhausted = true;
    const before = super.grow(pages);
    this.exhausted = false;
    this.bytes = Buffer.from(this.buffer);
    this.onAllocation?.(pages * PAGE_BYTES);
    return before;
  }

  /** Fills a new memory. */
  load(saved: Map<number, Buffer>): void {
    this.saved = saved;
    for (const [number, page] of saved) this.#page(number).set(page);
  }

  save(): void {
    this.saved = new Map();
    for (let number = 0; number < this.bytes.length / PAGE_BYTES; number++) {
      const page = this.#page(number);
      if (!page.equals(EMPTY_PAGE)) this.saved.set(number, Buffer.from(page));
    }
  }

  /** Puts every byte back. Pages that are still empty are only read, so that they stay unallocated. */
  restore(): void {
    for (let number = 0; number < this.bytes.length / PAGE_BYTES; number++) {
      const page = this.#page(number);
      const saved = this.saved.get(number);
      if (saved || !page.equals(EMPTY_PAGE)) page.set(saved ?? EMPTY_PAGE);
    }
  }

  #page(number: number): Buffer {
    return this.bytes.subarray(number * PAGE_BYTES, (number + 1) * PAGE_BYTES);
  }
}
