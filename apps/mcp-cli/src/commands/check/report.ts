import type { CheckReport, Finding, WorkspaceReport } from '@postern/engine';
import { counted, figure, oneLine, size } from '@postern/engine/reporting';
import { hanging, paint } from '../../terminal/style';
import { loginText } from '../login/wording';

const MAX_NAMED = { requests: 3, tools: 20 };
/** In the text only: the JSON has them all. */
const MAX_WARNINGS_OF_A_KIND = 20;

export function reportText(report: CheckReport): string {
  const { workspaces, apis, logins, tools, ok } = report;
  const all = [...workspaces, ...(apis ? [apis] : [])].flatMap(({ findings }): Finding[] => findings);
  const errors = all.filter(({ severity }) => severity === 'error').length;
  const blocks = [
    ...workspaces.map((workspace) =>
      section(workspace.name, workspaceFacts(workspace), findingLines(workspace.findings)),
    ),
    ...(apis ? [section('APIs', [counted(apis.operations, 'operation')], findingLines(apis.findings))] : []),
    ...(logins.length > 0
      ? [
          section(
            'Signed in',
            [counted(logins.length, 'login')],
            logins.map((login) => `  ${loginText(login)}`),
          ),
        ]
      : []),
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
