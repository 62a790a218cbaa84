import type { ScriptPhase, Scripts } from '@postern/runner/model';

/** Sorts scripts by phase, leaving out the blank ones and those of other events. */
export function groupScripts(saved: { phase?: string; source: string }[]): Scripts {
  const scripts: Scripts = {};
  for (const phase of ['prerequest', 'test'] satisfies ScriptPhase[]) {
    const sources = saved
      .filter((script) => script.phase === phase && script.source.trim())
      .map(({ source }) => source);
    if (sources.length > 0) scripts[phase] = sources;
  }
  return scripts;
}
