// Made by the `embed` plugin in build/embed.ts.

declare module 'embedded:worker' {
  const code: string;
  export default code;
}

declare module 'embedded:libraries' {
  const loaders: Record<import('./libraries').LibraryName, () => Promise<{ default: string }>>;
  export default loaders;
}
