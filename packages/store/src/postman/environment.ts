import { basename } from 'node:path';
import type { Environment } from '@postern/runner/model';
import * as z from 'zod';
import { readFields, text } from '../files/fields';
import { isRecord } from '../files/values';
import { variables } from './rows';

const environmentFields = z.object({ id: text, name: text, values: variables });

/** Postman's API wraps the export, and old globals are a bare list. */
function unwrap(content: unknown): unknown {
  if (Array.isArray(content)) return { values: content };
  return isRecord(content) && !('values' in content) ? (content.environment ?? content.globals) : content;
}

export function isEnvironment(content: unknown): boolean {
  const environment = unwrap(content);
  if (!isRecord(environment) || !('values' in environment)) return false;
  const { values } = environment;
  return values === null || (Array.isArray(values) && values.every((entry) => isRecord(entry) && 'key' in entry));
}

export function isGlobals(content: unknown, file: string): boolean {
  const scope = isRecord(content) && ('globals' in content ? 'globals' : content._postman_variable_scope);
  return scope ? scope === 'globals' : /(^|[._-])globals\.\w+$/i.test(basename(file));
}

export function readEnvironment(content: unknown, file: string): Environment {
  const { id, name, values } = readFields(environmentFields, unwrap(content), file);
  const stem = basename(file).replace(/(\.(postman_)?environment)?\.\w+(\.gz)?$/i, '');
  return { id, name: name || stem, variables: values };
}
