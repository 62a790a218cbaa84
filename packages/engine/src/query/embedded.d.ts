// Made by build/embed.ts.
declare module 'embedded:query-worker' {
  const code: string;
  export default code;
}
