import { Markup, markup } from '../../show/escape';
import type { Destination } from '../output';
import type { Reporter, RunEnd, RunPlan } from '../reporter';
import { counted, duration, endNotes, figure, planFacts, VERDICTS } from '../wording';
import { failureCard, requestRow } from './requests';
import { STYLES } from './styles';
import { Timings, timingTable } from './timings';

// Past these, a page is too long for a browser as well as for its reader. The totals and timings cover everything.
const MAX_FAILURES = 1000;
const MAX_ROWS = 10_000;

/** One page with no script and nothing to fetch: the verdict, the failures, the timings, then every request. */
export function htmlReporter(plan: RunPlan, destination: Destination): Reporter {
  const started = new Date().toISOString().replace('T', ' ').slice(0, 16);
  const timings = new Timings();
  const failures: Markup[] = [];
  const rows: Markup[] = [];
  let count = 0;

  return {
    add(outcome) {
      const { passed, skipped, durationMs } = outcome.entry;
      if (!skipped) timings.add(durationMs, passed);
      if (!passed && failures.length < MAX_FAILURES) failures.push(failureCard(outcome, plan.iterations > 1));
      if (count++ < MAX_ROWS) rows.push(requestRow(outcome, plan.iterations > 1));
    },
    end(end) {
      const { report } = end;
      const name = report.collections.join(', ');
      const verdict = VERDICTS[report.status];
      const page = markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${verdict}: ${name}</title>
<style>${new Markup(STYLES)}</style>
</head>
<body>
<main style="--longest:${timings.durations.figures().maxMs || 1}">
<h1><span class="verdict ${report.status === 'SUCCESS' ? 'passed' : 'failed'}">${verdict}</span> ${name}</h1>
<p class="soft">${[...planFacts(plan), `${started} UTC`].join(' · ')}</p>
${endNotes(end).map((note) => markup`<p class="warning">${note}</p>`)}
${tiles(end, timings)}
${failures.length > 0 && markup`<h2>Failures</h2>\n${failures}${remainder(report.failedRequests - failures.length)}`}
${timings.chart()}
${timingTable(end)}
<h2>Requests <small><i class="key wait"></i>waiting<i class="key read"></i>reading</small></h2>
<div class="card">${rows}</div>${remainder(count - rows.length)}
</main>
</body>
</html>
`;
      return destination([page.source]);
    },
  };
}

function tiles({ report }: RunEnd, timings: Timings): Markup {
  const { medianMs, p95Ms, maxMs } = timings.durations.figures();
  const tile = (label: string, value: string, note: string, state = '') =>
    markup`<div><dt>${label}</dt><dd>${value}<small class="${state}">${note}</small></dd></div>`;
  const tally = (label: string, passed: number, failed: number) =>
    tile(
      label,
      `${figure(passed)} of ${figure(passed + failed)}`,
      failed ? `${figure(failed)} failed` : 'none failed',
      failed ? 'failed' : '',
    );
  return markup`<dl class="tiles">${[
    tally('Requests passed', report.passedRequests, report.failedRequests),
    tally('Tests passed', report.passedTests, report.failedTests),
    tile('Median response', duration(medianMs), `95% within ${duration(p95Ms)}`),
    tile('Whole run', duration(report.elapsedTimeMs), `slowest request ${duration(maxMs)}`),
  ]}</dl>`;
}

function remainder(count: number): Markup | false {
  return (
    count > 0 &&
    markup`<p class="soft">And ${counted(count, 'more request')}. The JUnit and JSON reports have them all.</p>`
  );
}
