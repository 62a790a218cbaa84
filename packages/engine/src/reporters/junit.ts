import type { TestEntry } from '@postern/protocol';
import { type Markup, markup, oneLine } from '../show/escape';
import { type Destination, Spool } from './output';
import { type Outcome, type Problem, problemsOf, type Reporter, type RunPlan } from './reporter';
import { messagesText, problemFacts, statusOf } from './wording';

interface Case {
  name: string;
  kind: 'passed' | 'failure' | 'error' | 'skipped';
  type?: string;
  problem?: Problem;
}

interface Suite {
  name: string;
  durationMs: number;
  cases: Case[];
  /** Said after each problem. */
  context?: string;
  output?: string[];
}

const seconds = (ms: number) => (ms / 1000).toFixed(3);

/** As newman has it: a suite for each request, and a case for each test. A request's own error is a case too. */
export function junitReporter(plan: RunPlan, destination: Destination): Reporter {
  const suites = new Spool();
  const totals = { passed: 0, failure: 0, error: 0, skipped: 0 };

  function append(suite: Suite) {
    for (const { kind } of suite.cases) totals[kind]++;
    suites.append(suiteElement(suite).source);
  }

  return {
    add(outcome) {
      const { entry } = outcome;
      append({
        name: plan.iterations > 1 ? `${entry.path} (iteration ${entry.iteration})` : entry.path,
        durationMs: entry.durationMs,
        cases: [...entry.tests.map(testCase), ...requestCase(outcome)],
        context: `request: ${entry.method} ${entry.url}\nstatus: ${statusOf(outcome)}`,
        output: [outcome.warnings, messagesText(outcome) ?? [], outcome.console].flat(),
      });
    },
    end({ report }) {
      const name = oneLine(report.collections.join(', '));
      // Without this, the report of a run that was cut short would be green.
      const stop: Case = {
        name: 'The run ends',
        kind: 'error',
        type: 'stopped',
        problem: { message: report.error ?? '' },
      };
      if (report.error) append({ name, durationMs: 0, cases: [stop] });
      const { passed, failure, error, skipped } = totals;
      const head = markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="${name}" tests="${passed + failure + error + skipped}" failures="${failure}" errors="${error}" time="${seconds(report.elapsedTimeMs)}">\n`;
      return destination(suites.between(head.source, '</testsuites>\n'));
    },
  };
}

function testCase(test: TestEntry): Case {
  if (test.passed) return { name: test.name, kind: test.skipped ? 'skipped' : 'passed' };
  return { name: test.name, kind: 'failure', type: 'AssertionFailure', problem: test };
}

function requestCase(outcome: Outcome): Case[] {
  const { name, error, skipped } = outcome.entry;
  if (error) return [{ name, kind: 'error', type: outcome.details?.errorType, problem: problemsOf(outcome).at(-1) }];
  return skipped ? [{ name, kind: 'skipped' }] : [];
}

function suiteElement({ durationMs, cases, context = '', output = [], ...suite }: Suite): Markup {
  const name = oneLine(suite.name);
  const count = (kind: Case['kind']) => cases.filter((each) => each.kind === kind).length;
  // A test has no time of its own. Shared out, the times still add up to that of the request.
  const time = seconds(durationMs / cases.length);
  const caseElement = (each: Case) =>
    markup`    <testcase name="${oneLine(each.name)}" classname="${name}" time="${time}">${verdictElement(each, context)}</testcase>\n`;
  return markup`  <testsuite name="${name}" tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}" time="${seconds(durationMs)}">
${cases.map(caseElement)}${output.length > 0 && markup`    <system-out>${output.join('\n')}</system-out>\n`}  </testsuite>\n`;
}

function verdictElement({ kind, type = 'Error', problem }: Case, context: string): Markup | false {
  if (!problem) return kind === 'skipped' && markup`<skipped/>`;
  const lines = [problem.message, ...problemFacts(problem).map((fact) => fact.join(': ')), context];
  return markup`<${kind} type="${type}" message="${oneLine(problem.message)}">${lines.join('\n').trimEnd()}</${kind}>`;
}
