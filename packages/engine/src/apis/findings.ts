import { PosternError } from '@postern/runner/model';
import type { Safe } from '../show/shown';
import type { Api, ApiFinding } from './api';
import { keysOf } from './input';
import type { ApiState } from './state';

export interface ApiReport {
  /** How many APIs would be served. */
  operations: number;
  findings: ApiFinding[];
}

const NAMES_SHOWN = 3;

/** Works out every API as a call would, and sends nothing. */
export async function checkApis(state: ApiState): Promise<Safe<ApiReport>> {
  const catalogue = await state.current();
  const enabled = catalogue.apis.filter((api) => api.status === 'enabled');
  // A missing credential concerns hundreds of operations, and is one finding.
  const groups = new Map<string, ApiFinding & { names: string[] }>();
  let operations = 0;
  for (const api of enabled) {
    const findings = await findingsOf(api);
    if (!findings.some(({ code }) => code === 'skipped_operation')) operations++;
    for (const finding of findings) {
      const group = groups.get(finding.message) ?? { ...finding, names: [] };
      groups.set(finding.message, group);
      group.names.push(api.name);
    }
  }
  const grouped = Array.from(groups.values(), ({ names, message, ...finding }) => {
    const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
    return { ...finding, message: `${names.slice(0, NAMES_SHOWN).join(', ')}${more}: ${message}` };
  });
  return { operations, findings: state.show.labels([...state.findings, ...grouped]) };
}

async function findingsOf(api: Api): Promise<ApiFinding[]> {
  const findings: ApiFinding[] = [];
  const warn = (code: string, message: string) => findings.push({ severity: 'warning', code, message });
  const attempt = async <Result>(step: () => Result, code?: string, prefix = '') => {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof PosternError)) throw error;
      findings.push({ severity: 'error', code: code ?? error.code, message: prefix + error.message });
      return undefined;
    }
  };

  const signature = await attempt(() => api.signature(), 'skipped_operation', 'Left out. ');
  if (!signature) return findings;
  for (const warning of signature.warnings ?? []) warn('dangling_reference', warning);
  for (const [index, key] of keysOf(signature).entries()) {
    const parameter = signature.parameters[index];
    if (parameter && parameter.name !== key)
      warn('renamed_key', `The ${parameter.in} parameter "${parameter.name}" is the argument "${key}".`);
  }
  for (const step of api.requirements()) await attempt(step);
  return findings;
}
