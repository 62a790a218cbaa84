import type { HeaderValues, ScriptPlace } from '@postern/protocol';
import { NO_ENVIRONMENT } from '../results/wording';
import type { Outcome, Problem, RunEnd, RunPlan } from './reporter';

export const VERDICTS = { SUCCESS: 'Passed', FAILED: 'Failed', CANCELLED: 'Interrupted', RUNNING: 'Running' };

/** With commas between thousands. `Intl` would add tens of milliseconds to a short run. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  return `${Math.floor(ms / 60_000)} min ${Math.floor(ms / 1000) % 60} s`;
}

export function size(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1000).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function planFacts({ requests, iterations, environment }: RunPlan): string[] {
  return [
    counted(requests / iterations, 'request'),
    ...(iterations > 1 ? [counted(iterations, 'iteration')] : []),
    environment === NO_ENVIRONMENT ? 'no environment' : `environment ${environment}`,
  ];
}

export function statusOf({ entry, received }: Outcome): string {
  return entry.skipped ? 'skipped' : `${entry.status} ${received?.statusText ?? ''}`.trim();
}

function scriptPlace({ phase, owner, line }: ScriptPlace): string {
  return `${phase === 'test' ? 'test' : 'pre-request'} script of "${owner}"${line ? `, line ${line}` : ''}`;
}

/** What is known of a problem beside its message, as labels and values. */
export function problemFacts({ expected, actual, script }: Problem): [label: string, value: string][] {
  const facts = { expected, actual, at: script && scriptPlace(script), code: script?.source?.trim() || undefined };
  return Object.entries(facts).filter((fact): fact is [string, string] => fact[1] !== undefined);
}

/** The request, the response and the requests of scripts, each as text under a label. */
export function exchangeTexts(outcome: Outcome): [label: string, text: string][] {
  const { sent, response, scriptRequests = [] } = outcome.details ?? {};
  const texts = {
    Request: sent && httpMessage(`${sent.method} ${sent.url}`, sent.headers, sent.body),
    Response: response && httpMessage(statusOf(outcome), response.headers, response.body),
    Messages: messagesText(outcome),
    'Sent by scripts': scriptRequests
      .map((each) => `${each.method} ${each.url} ${each.error ?? each.status}`)
      .join('\n'),
  };
  return Object.entries(texts).filter((each): each is [string, string] => Boolean(each[1]));
}

const STREAM_ENDS = {
  closed: 'closed by the server',
  maxEvents: 'stopped at the count',
  seconds: 'stopped at the time',
  until: 'stopped at the awaited text',
  limit: 'stopped at the limit',
  broken: 'broken',
};

/** Such as `3 messages, closed by the server`. */
export function streamSummary({
  entry: { messages = [], omittedMessages = 0, streamEnd },
}: Outcome): string | undefined {
  return streamEnd && `${counted(messages.length + omittedMessages, 'message')}, ${STREAM_ENDS[streamEnd]}`;
}

/** A line for each message of a stream, and one for its end. */
export function messagesText(outcome: Outcome): string | undefined {
  const { messages = [], omittedMessages, streamEnd } = outcome.entry;
  const lines = messages.map(
    ({ direction, ms, event, data, truncated }) =>
      `${direction === 'in' ? '←' : '→'} ${duration(ms)}  ${event ? `${event}: ` : ''}${data}${truncated ? '…' : ''}`,
  );
  if (omittedMessages) lines.push(`… and ${figure(omittedMessages)} more`);
  return streamEnd && [...lines, streamSummary(outcome)].join('\n');
}

function httpMessage(firstLine: string, headers: HeaderValues, body?: string): string {
  const lines = Object.entries(headers).flatMap(([name, values]) => values.map((value) => `${name}: ${value}`));
  return [firstLine, ...lines, ...(body ? ['', body.trimEnd()] : [])].join('\n');
}

/** A table of each request's times, headings first. It is empty unless a request was answered more than once. */
export function timingRows({ report: { timings, collections } }: RunEnd): string[][] {
  if (timings.every(({ count }) => count === 1)) return [];
  const root = collections.length === 1 ? `${collections[0]} / ` : '';
  const rows = timings.map(({ path, count, medianMs, p95Ms, maxMs }) => [
    path.slice(path.startsWith(root) ? root.length : 0),
    figure(count),
    ...[medianMs, p95Ms, maxMs].map(duration),
  ]);
  return [['Request', 'Count', 'Median', 'p95', 'Max'], ...rows];
}

export function endNotes({ report, warnings }: RunEnd): string[] {
  return report.error ? [report.error, ...warnings] : warnings;
}
