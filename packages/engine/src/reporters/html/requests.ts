import { type Markup, markup } from '../../show/escape';
import { type Outcome, type Problem, problemsOf } from '../reporter';
import { duration, exchangeTexts, problemFacts, size, statusOf } from '../wording';

const MARKS = { passed: '✓', failed: '✗', skipped: '–' };

function mark({ passed, skipped }: { passed: boolean; skipped?: boolean }): Markup {
  const state = skipped ? 'skipped' : passed ? 'passed' : 'failed';
  return markup`<b class="${state}" role="img" aria-label="${state}">${MARKS[state]}</b>`;
}

function title({ entry }: Outcome, namesIteration: boolean): Markup {
  return markup`${entry.path}${namesIteration && markup` <small class="soft">iteration ${entry.iteration}</small>`}`;
}

function overview(outcome: Outcome): Markup {
  const { entry, received, warnings } = outcome;
  const measures = received && ` · ${duration(entry.durationMs)} · ${size(received.bytes)}`;
  return markup`<p class="soft"><code>${entry.method} ${entry.url}</code> → ${statusOf(outcome)}${measures}</p>
${warnings.map((warning) => markup`<p class="warning">${warning}</p>`)}`;
}

function transcripts(outcome: Outcome): Markup[] {
  const texts = exchangeTexts(outcome);
  if (outcome.console.length > 0) texts.push(['Console', outcome.console.join('\n')]);
  return texts.map(([label, text]) => markup`<h4>${label}</h4><pre>${text}</pre>`);
}

function problemBlock(problem: Problem): Markup {
  const facts = problemFacts(problem).map(
    ([label, value]) => markup`<dt>${label}</dt><dd class="${label}">${value}</dd>`,
  );
  return markup`<div class="problem"><b class="failed">✗ ${problem.test ?? 'Error'}</b><p>${problem.message}</p><dl class="facts">${facts}</dl></div>`;
}

export function failureCard(outcome: Outcome, namesIteration: boolean): Markup {
  const texts = transcripts(outcome);
  return markup`<article class="card failure"><h3>${title(outcome, namesIteration)}</h3>
${overview(outcome)}${problemsOf(outcome).map(problemBlock)}
${texts.length > 0 && markup`<details><summary class="soft">What was sent and received</summary>${texts}</details>`}</article>\n`;
}

export function requestRow(outcome: Outcome, namesIteration: boolean): Markup {
  const { entry } = outcome;
  const waitMs = Math.max(0, entry.durationMs - (outcome.received?.readMs ?? 0));
  const tests = entry.tests.map(
    (test) => markup`<p>${mark(test)} ${test.name} <span class="soft">${test.message}</span></p>`,
  );
  return markup`<details class="row"><summary>${mark(entry)}<code class="soft">${entry.method}</code><span>${title(outcome, namesIteration)}</span>
<span class="${Number(entry.status) < 400 ? 'soft' : 'warning'}">${entry.skipped ? 'skipped' : entry.status}</span><span class="time">${duration(entry.durationMs)}</span>
<span class="bar"><i class="wait" style="--ms:${waitMs.toFixed(1)}"></i><i class="read" style="--ms:${(entry.durationMs - waitMs).toFixed(1)}"></i></span></summary>
<div>${overview(outcome)}${tests}${entry.error && markup`<p class="failed">${entry.error}</p>`}${entry.passed && transcripts(outcome)}</div></details>\n`;
}
