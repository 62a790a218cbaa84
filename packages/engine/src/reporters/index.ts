import { wrongOption } from '../options/check';
import type { RunSettings } from '../run/options';
import { htmlReporter } from './html';
import { jsonReporter } from './json';
import { junitReporter } from './junit';
import { newmanReporter } from './newman';
import { type Destination, reportFile } from './output';
import type { Reporter, RunPlan } from './reporter';

interface FileReport {
  /** The file's name, unless a path is given. */
  file: string;
  create(plan: RunPlan, destination: Destination): Reporter;
}

/** The built-in reports. A new one is a file in this folder and a line here. */
const REPORTS = new Map<string, FileReport>([
  ['junit', { file: 'postern-report.xml', create: junitReporter }],
  ['json', { file: 'postern-report.json', create: (_plan, destination) => jsonReporter(destination) }],
  ['newman', { file: 'postern-report.newman.json', create: newmanReporter }],
  ['html', { file: 'postern-report.html', create: htmlReporter }],
]);

/** The files are opened first, so that one that cannot be written fails before any reporter has said anything. */
export function openReporters(plan: RunPlan, wanted: RunSettings['reporters'] = {}): Reporter[] {
  const taken = new Set<string>();
  const factories = Object.entries(wanted).flatMap(([name, given]) => {
    if (!given || (Array.isArray(given) && given.length === 0)) return [];
    if (typeof given === 'function') return [() => checked(given(plan), name)];
    const report = REPORTS.get(name);
    if (!report)
      throw wrongOption(`reporters.${name}`, `there is no such report. Choose from ${[...REPORTS.keys()].join(', ')}`);
    const destination = reportFile(given === true ? undefined : given, report.file, taken);
    return [() => report.create(plan, destination)];
  });
  return factories.map((create) => create());
}

function checked(reporter: Reporter, name: string): Reporter {
  if (typeof reporter?.add === 'function' && typeof reporter.end === 'function') return reporter;
  throw wrongOption(`reporters.${name}`, 'must give an object with the functions add and end');
}
