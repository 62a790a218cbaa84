// Made by the `embed` plugin in build/embed.ts.

declare module 'embedded:worker' {
  const worker: { code: string; image: import('./worker/image').Image };
  export default worker;
}

declare module 'embedded:libraries' {
  const loaders: Record<import('./libraries').LibraryName, () => Promise<{ default: string }>>;
  export default loaders;
}
