const USE = /\b(call|tools|eval|Function|globalThis|this|constructor)\b/g;
const CALL = /call\(\s*(['"`])([^'"`\\]*?)(\1\s*[,)]|\$\{)/y;
const TOOL = /tools\.(\w+)\(/y;
const URL_START = /^(https?:\/)?\//i;

/** The APIs and tools that code calls, if it names each outright. A URL is left out, since it is only ever read. */
export function namesIn(code: string): { apis: string[]; tools: string[] } | undefined {
  const [apis, tools] = [new Set<string>(), new Set<string>()];
  for (const { index } of code.matchAll(USE)) {
    CALL.lastIndex = TOOL.lastIndex = index;
    const [, , api, end] = CALL.exec(code) ?? [];
    const [, tool] = TOOL.exec(code) ?? [];
    if (tool) tools.add(tool);
    else if (api && URL_START.test(api)) continue;
    else if (api && end !== '${') apis.add(api);
    else return undefined;
  }
  return { apis: [...apis], tools: [...tools] };
}
