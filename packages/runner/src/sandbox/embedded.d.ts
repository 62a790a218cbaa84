// Made by the `embed` plugin in build/embed.ts.

declare module 'embedded:worker' {
  const worker: { code: string; wasm: string };
  export default worker;
}

declare module 'embedded:images' {
  const loaders: Record<
    import('../model/script-apis').ScriptApiName,
    () => Promise<{ default: import('./worker/image').Image }>
  >;
  export default loaders;
}

declare module 'embedded:libraries' {
  const loaders: Record<import('./libraries').LibraryName, () => Promise<{ default: string }>>;
  export default loaders;
}

/** Inside an image, the API that the image is for. */
declare module 'embedded:api' {
  const api: import('./guest/api').ScriptApi;
  export default api;
}
