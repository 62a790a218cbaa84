import { existsSync, statSync } from 'node:fs';
import { PosternError, type Variable } from '@postern/runner/model';
import { isUrl, type Source } from '@postern/store';

/** Whether it names one of the source's own environments, rather than a file. A folder of that name does not count. */
export function isEnvironmentName(environment: Source): environment is string {
  if (typeof environment !== 'string' || isUrl(environment) || /\.(json|ya?ml|bru)$/i.test(environment)) return false;
  return !existsSync(environment) || statSync(environment).isDirectory();
}

/** Reads `KEY=VALUE` texts. The error does not quote one, because it may be a secret. */
export function parseAssignments(setting: string, texts: string[] = []): Variable[] {
  return texts.map((text) => {
    const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    if (key === undefined) throw new PosternError('invalid_option', `‹${setting}› takes KEY=VALUE. Check each one.`);
    return { key, value };
  });
}
