import { isFilePath, moduleNamed } from './libraries';

const DATA_SOURCE = "EasyPostman's data sources and plugins are not available; use pm.sendRequest instead";

/** The members of `pm` that fail when they are used, with the reason. */
export const UNSUPPORTED_MEMBERS: Record<string, string> = {
  vault: 'the vault lives in the Postman app; keep the secret in an environment instead',
  datasets: 'datasets live in the Postman app; use a data file instead',
  state: 'it belongs to the mock servers of the Postman app',
  mock: 'it belongs to the mock servers of the Postman app',
  'execution.runRequest': 'use pm.sendRequest or pm.execution.setNextRequest instead',
  plugin: DATA_SOURCE,
  elasticsearch: DATA_SOURCE,
  es: DATA_SOURCE,
  influxdb: DATA_SOURCE,
  influx: DATA_SOURCE,
  redis: DATA_SOURCE,
  kafka: DATA_SOURCE,
};

const COMMENT_OR_STRING =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]+|\\.)*"?|'(?:[^'\\\n]+|\\.)*'?|`(?:[^`\\]+|\\[\s\S])*`?/g;

/**
 * The script APIs that a source names and Postern does not have, such as `pm.vault` or `require('fs')`. The source is
 * read, not run, so a name that the script computes is not found.
 */
export function unsupportedScriptApis(source: string): string[] {
  const strings: string[] = [];
  const code = source.replace(COMMENT_OR_STRING, (text) =>
    text.startsWith('/') ? ' ' : `'${strings.push(text.slice(1, -1)) - 1}'`,
  );
  const found = new Set<string>();
  for (const [, member = ''] of code.matchAll(/(?<![\w$.])pm\s*\.\s*((?:execution\.)?[\w$]+)/g)) {
    if (Object.hasOwn(UNSUPPORTED_MEMBERS, member)) found.add(`pm.${member}`);
  }
  for (const [, callee, index] of code.matchAll(/(?<![\w$.])((?:pm\.)?require)\s*\(\s*'(\d+)'\s*\)/g)) {
    const name = strings[Number(index)] ?? '';
    if (!moduleNamed(name) && !isFilePath(name) && !name.includes('${')) found.add(`${callee}('${name}')`);
  }
  if (/(?<![\w$.])crypto\.subtle\b/.test(code)) found.add('crypto.subtle');
  return [...found];
}
