import type { Outcome } from '@postern/engine';
import { counted, figure, oneLine, type Problem, problemFacts, problemsOf, statusOf } from '@postern/engine/reporting';
import { hanging, marks, paint } from './style';

const MAX_LISTED = 500;
const MAX_ITERATIONS_NAMED = 8;
const BODY_EXCERPT = 300;
const LABEL_COLUMN = 10;

interface Listed {
  path: string;
  text: string;
  iterations: number[];
  count: number;
}

/** The failures of a run, to be told again at its end. One that recurs in later iterations is told once. */
export class FailureList {
  readonly #listed = new Map<string, Listed>();
  #unlisted = 0;

  constructor(readonly namesIterations: boolean) {}

  add(outcome: Outcome): void {
    const { path, iteration } = outcome.entry;
    const problems = problemsOf(outcome);
    const key = JSON.stringify([path, problems.map(({ test, message }) => [test, message])]);
    let listed = this.#listed.get(key);
    if (!listed && this.#listed.size < MAX_LISTED) {
      listed = { path, text: explain(outcome, problems), iterations: [], count: 0 };
      this.#listed.set(key, listed);
    }
    if (!listed) this.#unlisted++;
    else if (listed.count++ < MAX_ITERATIONS_NAMED) listed.iterations.push(iteration);
  }

  toString(): string {
    if (this.#listed.size === 0) return '';
    const blocks = [...this.#listed.values()].map(
      (listed, index) =>
        `${paint('bold', `${index + 1}. ${oneLine(listed.path)}`)}${paint('dim', this.#when(listed))}\n${listed.text}`,
    );
    if (this.#unlisted > 0) blocks.push(`And ${counted(this.#unlisted, 'more failed request')}, shown above.\n`);
    return `\n${paint(['bold', 'red'], 'Failures')}\n\n${blocks.join('\n')}`;
  }

  #when({ iterations, count }: Listed): string {
    if (!this.namesIterations) return count > 1 ? `  ${figure(count)} times` : '';
    const more = count > iterations.length ? ` and ${figure(count - iterations.length)} more` : '';
    return `  iteration${count > 1 ? 's' : ''} ${iterations.join(', ')}${more}`;
  }
}

function explain(outcome: Outcome, problems: Problem[]): string {
  const { entry, details } = outcome;
  const messages = entry.messages?.filter(({ direction }) => direction === 'in').map(({ data }) => data);
  const body = (details?.response?.body || messages?.join(` ${marks.dot} `) || '').replace(/\s+/g, ' ').trim();
  const excerpt = body.length > BODY_EXCERPT ? `${body.slice(0, BODY_EXCERPT)}${marks.more}` : body;
  const lines = [
    fact('request', `${entry.method} ${entry.url}`, 3),
    ...(details?.response ? [fact('response', `${statusOf(outcome)}  ${excerpt}`.trim(), 3)] : []),
    ...problems.flatMap((problem) => [
      `   ${paint('red', `${marks.failed} ${hanging(problem.test ?? problem.message, 5)}`)}`,
      ...(problem.test === undefined ? [] : [`     ${hanging(problem.message, 5)}`]),
      ...problemFacts(problem).map(([label, value]) => fact(label, value, 5)),
    ]),
  ];
  return `${lines.join('\n')}\n`;
}

function fact(label: string, value: string, indent: number): string {
  const text = hanging(value, indent + LABEL_COLUMN);
  const colour = ({ expected: 'green', actual: 'red' } as const)[label];
  return ' '.repeat(indent) + paint('dim', label.padEnd(LABEL_COLUMN)) + (colour ? paint(colour, text) : text);
}
