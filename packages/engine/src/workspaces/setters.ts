const SETS_VARIABLE =
  /\.(?:set(?:Environment|Global)?(?:Variable)?|set(?:Env|GlobalEnv|Collection)?Var|capture)\s*\(\s*(["'`])(.+?)\1/g;

/** The variables that a script sets. It is read, not run, so a name that it computes is not found. */
export function namesSetBy(source: string): string[] {
  return Array.from(source.matchAll(SETS_VARIABLE), ([, , name = '']) => name);
}
