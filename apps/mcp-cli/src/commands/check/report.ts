import type { ApiFinding } from '../../backends/api/api';
import type { ApiReport } from '../../backends/api/findings';
import { oneLine } from '../../reporters/escape';
import { hanging, paint } from '../../reporters/terminal/style';
import { counted, figure, size } from '../../reporters/wording';

export interface Finding extends ApiFinding {
  /** The paths of the saved requests that it concerns. */
  requests?: string[];
}

export interface WorkspaceReport {
  id: string;
  name: string;
  collections: number;
  requests: number;
  environments: number;
  /** The one that the requests were resolved with. */
  environment?: string;
  findings: Finding[];
}

export interface CheckReport {
  ok: boolean;
  /** `bytes` is the size of the `tools/list` result. */
  tools: { count: number; bytes: number; names: string[] };
  workspaces: WorkspaceReport[];
  apis?: ApiReport;
}

const MAX_NAMED = { requests: 3, tools: 20 };
/** In the text only: the JSON has them all. */
const MAX_WARNINGS_OF_A_KIND = 20;

export function findingsOf({ workspaces, apis }: Pick<CheckReport, 'workspaces' | 'apis'>): Finding[] {
  return [...workspaces, ...(apis ? [apis] : [])].flatMap(({ findings }) => findings);
}

export function reportText(report: CheckReport): string {
  const { workspaces, apis, tools, ok } = report;
  const all = findingsOf(report);
  const errors = all.filter(({ severity }) => severity === 'error').length;
  const blocks = [
    ...workspaces.map((workspace) =>
      section(workspace.name, workspaceFacts(workspace), findingLines(workspace.findings)),
    ),
    ...(apis ? [section('APIs', [counted(apis.operations, 'operation')], findingLines(apis.findings))] : []),
    section(
      'Tools',
      [counted(tools.count, 'tool'), `${size(tools.bytes)} to list`],
      [`  ${some(tools.names, MAX_NAMED.tools, ', ')}`],
    ),
    `${paint(['bold', ok ? 'green' : 'red'], ok ? 'OK' : 'Failed')}: ${counted(errors, 'error')}, ${counted(all.length - errors, 'warning')}`,
  ];
  return `${blocks.join('\n\n')}\n`;
}

function section(title: string, facts: string[], lines: string[]): string {
  return [`${paint('bold', oneLine(title))}  ${paint('dim', oneLine(facts.join(' · ')))}`, ...lines].join('\n');
}

function workspaceFacts({ collections, requests, environments, environment }: WorkspaceReport): string[] {
  const using = environment === undefined ? '' : `, using ${environment}`;
  return [
    counted(collections, 'collection'),
    counted(requests, 'request'),
    counted(environments, 'environment') + using,
  ];
}

function findingLines(findings: Finding[]): string[] {
  const seen = new Map<string, number>();
  const errors = findings.filter(({ severity }) => severity === 'error');
  const warnings = findings.filter(({ severity, code }) => {
    if (severity === 'error') return false;
    const earlier = seen.get(code) ?? 0;
    seen.set(code, earlier + 1);
    return earlier < MAX_WARNINGS_OF_A_KIND;
  });
  const lines = [...errors, ...warnings].flatMap(({ severity, message, requests = [] }) => [
    `  ${severity === 'error' ? paint('red', '✗') : paint('yellow', '!')} ${hanging(message, 4)}`,
    ...(requests.length > 0 ? [`    ${paint('dim', `in ${some(requests, MAX_NAMED.requests, '\n       ')}`)}`] : []),
  ]);
  const hidden = findings.length - errors.length - warnings.length;
  return hidden > 0 ? [...lines, `  And ${counted(hidden, 'more warning')} like these, which --json lists.`] : lines;
}

function some(names: string[], limit: number, separator: string): string {
  const more = names.length > limit ? ` and ${figure(names.length - limit)} more` : '';
  return names.slice(0, limit).map(oneLine).join(separator) + more;
}
