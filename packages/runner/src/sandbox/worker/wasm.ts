/** What the sandbox uses of WebAssembly, which Node's own types leave out. */
export const Wasm: {
  Memory: new (size: { initial: number; maximum: number }) => { buffer: ArrayBuffer; grow(pages: number): number };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => object;
} = Reflect.get(globalThis, 'WebAssembly' as string);
