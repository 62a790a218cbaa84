import { htmlReporter } from '../../reporters/html';
import { jsonReporter } from '../../reporters/json';
import { junitReporter } from '../../reporters/junit';
import { reportFile, standardOutput } from '../../reporters/output';
import type { Reporter, RunPlan } from '../../reporters/reporter';
import { terminalReporter } from '../../reporters/terminal';
import type { RunFlags } from './command';

/** The reporters that the flags ask for. Naming a report's file asks for that report. */
export function openReporters(plan: RunPlan, flags: RunFlags): Reporter[] {
  const { reporters: names = ['cli'], reporterJunitExport: junitPath, reporterHtmlExport: htmlPath } = flags;
  const reporters: Reporter[] = [];
  if (junitPath !== undefined || names.includes('junit')) {
    reporters.push(junitReporter(plan, reportFile(junitPath, 'postern-report.xml')));
  }
  if (htmlPath !== undefined || names.includes('html')) {
    reporters.push(htmlReporter(plan, reportFile(htmlPath, 'postern-report.html')));
  }
  if (flags.json) reporters.push(jsonReporter(standardOutput));
  else if (names.includes('cli')) reporters.push(terminalReporter(plan, flags));
  return reporters;
}
