const PAGE_BYTES = 64 * 1024;
/** QuickJS is built to start with 16 MiB, and to address 2 GiB. */
const MIN_PAGES = 256;
const MAX_PAGES = 32_768;
const EMPTY_PAGE = Buffer.alloc(PAGE_BYTES);

// Node's own types leave WebAssembly out.
declare const WebAssembly: {
  Memory: new (size: { initial: number; maximum: number }) => { buffer: ArrayBuffer; grow(pages: number): number };
};

/** The engine's whole memory. It is capped here, because QuickJS's own limit does not hold under WebAssembly. */
export class EngineMemory extends WebAssembly.Memory {
  /** The last attempt to grow was refused. */
  exhausted = false;
  #saved: (Buffer | undefined)[] = [];

  constructor(maxBytes: number) {
    const pages = Math.ceil(maxBytes / PAGE_BYTES);
    super({ initial: MIN_PAGES, maximum: Math.min(Math.max(pages, MIN_PAGES), MAX_PAGES) });
  }

  override grow(pages: number): number {
    this.exhausted = true;
    const before = super.grow(pages);
    this.exhausted = false;
    return before;
  }

  save(): void {
    this.#saved = this.#pages().map((page) => (page.equals(EMPTY_PAGE) ? undefined : Buffer.from(page)));
  }

  /** Puts every byte back. Pages that are still empty are only read, so that they stay unallocated. */
  restore(): void {
    for (const [index, page] of this.#pages().entries()) {
      const saved = this.#saved[index];
      if (saved || !page.equals(EMPTY_PAGE)) page.set(saved ?? EMPTY_PAGE);
    }
  }

  #pages(): Buffer[] {
    const { buffer } = this;
    const length = buffer.byteLength / PAGE_BYTES;
    return Array.from({ length }, (_, index) => Buffer.from(buffer, index * PAGE_BYTES, PAGE_BYTES));
  }
}
