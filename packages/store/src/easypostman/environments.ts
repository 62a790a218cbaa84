import type { Environment, Variable } from '@postern/runner/model';
import * as z from 'zod';
import { flag, listOf, readFields, text } from '../files/fields';
import { isRecord } from '../files/values';
import { listOrLegacy, variables } from './rows';

const environment = z
  .object({ id: text, name: text, active: flag, variableList: variables, variables })
  .transform(({ id, name, active = false, variableList, variables }) => ({
    id,
    name,
    active,
    variables: listOrLegacy(variableList, variables),
  }));

const environments = listOf(environment);

export function isEnvironments(json: unknown): boolean {
  return [json].flat().every((entry) => isRecord(entry) && ('variableList' in entry || 'variables' in entry));
}

export function readEnvironments(json: unknown, file: string): Environment[] {
  return readFields(environments, json, file);
}

export function readGlobals(json: unknown, file: string): Variable[] {
  return Array.isArray(json) ? readFields(variables, json, file) : readFields(environment, json, file).variables;
}
