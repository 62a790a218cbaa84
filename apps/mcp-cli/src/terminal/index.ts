import type { Outcome, Reporter, RunEnd, RunPlan } from '@postern/engine';
import {
  duration,
  endNotes,
  exchangeTexts,
  figure,
  oneLine,
  planFacts,
  size,
  statusOf,
  streamSummary,
  timingRows,
  VERDICTS,
} from '@postern/engine/reporting';
import type { TestEntry } from '@postern/protocol';
import { FailureList } from './failures';
import { print } from './output';
import { Progress } from './progress';
import { hanging, type Look, marks, paint, setLook } from './style';

export interface TerminalOptions extends Look {
  verbose?: boolean;
  timestamps?: boolean;
  without?: Partial<Record<'title' | 'console' | 'tests' | 'passedTests' | 'failures' | 'summary', boolean>>;
}

/** Results as they come, then the failures again and the totals. */
export function terminalReporter(plan: RunPlan, options: TerminalOptions): Reporter {
  const { without = {} } = options;
  setLook(options);
  const progress = new Progress(plan.requests);
  const failures = new FailureList(plan.iterations > 1);
  // The title names a lone collection, so the headings need not.
  const root = plan.collections.length === 1 ? `${plan.collections[0]} / ` : '';
  let heading: string | undefined;
  const facts = paint('dim', oneLine(planFacts(plan).join(` ${marks.dot} `)));
  if (!without.title) print(`${paint('bold', oneLine(plan.collections.join(', ')))}  ${facts}\n`);

  return {
    add(outcome) {
      const { path, name, iteration, passed } = outcome.entry;
      const folder = path.slice(path.startsWith(root) ? root.length : 0, -`${name} / `.length);
      const place = [plan.iterations > 1 && `Iteration ${figure(iteration)} of ${figure(plan.iterations)}`, folder];
      const next = place.filter(Boolean).join(` ${marks.dot} `);
      const before = next === heading ? '' : `\n${next && `${paint('bold', oneLine(next))}\n`}`;
      heading = next;
      if (!passed && !without.failures) failures.add(outcome);
      return progress.write(before + requestBlock(outcome, options));
    },
    progress: ({ passed }) => progress.advance(passed),
    end: (end) =>
      progress.finish(`${failures}\n${notes(end)}${without.summary ? '' : timingTable(end) + summary(end)}`),
  };
}

function mark({ passed, skipped }: { passed: boolean; skipped?: boolean }): string {
  if (skipped) return paint('yellow', '-');
  return passed ? paint('green', marks.passed) : paint('red', marks.failed);
}

function requestBlock(outcome: Outcome, { verbose, timestamps, without = {} }: TerminalOptions): string {
  const { entry, received } = outcome;
  const measures = [
    ...(received ? [duration(entry.durationMs), streamSummary(outcome) ?? size(received.bytes)] : []),
    ...(timestamps ? [new Date().toISOString()] : []),
  ]
    .map((measure) => ` ${marks.dot} ${measure}`)
    .join('');
  // A status never fails a request, but one that looks wrong should catch the eye.
  const status = paint(Number(entry.status) < 400 ? 'dim' : 'yellow', oneLine(statusOf(outcome)));
  const lines = [
    `${mark(entry)} ${oneLine(entry.name)}  ${status}${paint('dim', measures)}`,
    `  ${paint('dim', oneLine(`${entry.method} ${entry.url}`))}`,
    ...(verbose ? exchangeTexts(outcome) : []).map(
      ([label, text]) => `  ${paint('cyan', label)}\n    ${hanging(text, 4)}`,
    ),
    ...outcome.warnings.map((warning) => `  ${paint('yellow', `! ${hanging(warning, 4)}`)}`),
    ...(without.console ? [] : outcome.console).map((line) => `  ${paint('dim', marks.rule)} ${hanging(line, 4)}`),
    ...entry.tests.filter(({ passed }) => !without.tests && !(passed && without.passedTests)).map(testLine),
    ...(entry.error ? [`  ${paint('red', `${marks.failed} ${hanging(entry.error, 4)}`)}`] : []),
  ];
  return `${lines.join('\n')}\n`;
}

function testLine(test: TestEntry): string {
  const name = oneLine(test.name);
  return `  ${mark(test)} ${test.passed ? paint('dim', name) : `${paint('red', name)}  ${hanging(test.message, 4)}`}`;
}

function notes(end: RunEnd): string {
  return endNotes(end)
    .map((note) => `${paint('yellow', `! ${hanging(note, 2)}`)}\n`)
    .join('');
}

/** The names come last, where neither their length nor wide letters can push the figures out of line. */
function timingTable(end: RunEnd): string {
  const lines = timingRows(end).map(([name = '', ...figures], row) => {
    const line = `${figures.map((cell) => cell.padStart(9)).join(' ')}  ${oneLine(name)}`;
    return row === 0 ? paint('dim', line) : line;
  });
  return lines.length > 0 ? `${lines.join('\n')}\n\n` : '';
}

function summary({ report }: RunEnd): string {
  const tally = (label: string, passed: number, failed: number, skipped = 0) => {
    const parts = [
      failed > 0 && paint('red', `${figure(failed)} failed`),
      paint(passed > 0 ? 'green' : 'dim', `${figure(passed)} passed`),
      skipped > 0 && paint('yellow', `${figure(skipped)} skipped`),
    ];
    return paint('dim', label.padEnd(10)) + parts.filter(Boolean).join(', ');
  };
  const lines = [
    tally('Requests', report.passedRequests, report.failedRequests, report.skippedRequests),
    tally('Tests', report.passedTests, report.failedTests),
    `${paint(['bold', report.status === 'SUCCESS' ? 'green' : 'red'], VERDICTS[report.status])} after ${duration(report.elapsedTimeMs)}`,
  ];
  return `${lines.join('\n')}\n`;
}
