import type { ResponseEntry, ToolDispatcher } from '@postern/protocol';
import { cutText } from '@postern/protocol/results';
import { type CodeHost, type CodeResponse, PosternError } from '@postern/runner/model';
import pLimit from 'p-limit';
import type { Call } from '../call/call';
import { isUnanswered, stepContext } from '../call/handler';
import { RANGES } from '../options/ranges';
import { words } from '../show/shown';

const MAX_AT_ONCE = 16;
const MAX_WARNINGS = 5;
const EXCERPT = 200;
/** A progress message for each of a thousand quick calls would cost more than the calls. */
const REPORT_EVERY_MS = 100;

/** The calls that one piece of code makes. All their text has been shown once already, by the tool that made it. */
export class Steps implements CodeHost {
  count = 0;
  readonly #warnings = new Set<string>();
  /** The calls that were answered with an error status, which code easily overlooks. */
  readonly #rejected = { count: 0, first: '' };
  /** The calls that threw, which code can catch and forget. */
  readonly #failed = { count: 0, first: '' };
  readonly #queue = pLimit(MAX_AT_ONCE);
  #reportedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly tools: ToolDispatcher,
    private readonly parent: Call,
  ) {}

  /** Code that has failed tells of its last error itself. */
  warnings(hasFailed: boolean): string[] {
    const summary = (what: string, { count, first }: { count: number; first: string }) =>
      count === 0 ? [] : [count === 1 ? `A call ${what}: ${first}` : `${count} calls ${what}. The first: ${first}`];
    return [
      ...summary('got an error status', this.#rejected),
      ...(hasFailed ? [] : summary('threw', this.#failed)),
      ...this.#warnings,
    ];
  }

  async call(input: Record<string, unknown>, signal: AbortSignal): Promise<CodeResponse> {
    const data = await this.tool('call_api', input, signal);
    if (data.dryRun) return { status: 0, headers: {}, body: JSON.stringify(data) };
    const { statusCode, headers, body, error, errorType, bodyTruncated, ...rest } = data as unknown as ResponseEntry;
    if (error) throw new PosternError(errorType ?? 'request_failed', error);
    const {
      iteration,
      requestId,
      name,
      path,
      status,
      protocol,
      durationMs,
      headersTruncated,
      bodyBytes,
      sent,
      ...extras
    } = rest;
    const byName = Object.entries(headers).map(([key, values]) => [key.toLowerCase(), values.join(', ')]);
    return {
      status: Number(statusCode),
      headers: Object.fromEntries(byName),
      body,
      ...(bodyTruncated && { bodyTruncated }),
      ...(extras.savedTo && { bodyBytes }),
      ...extras,
    };
  }

  async tool(name: string, input: Record<string, unknown>, signal: AbortSignal): Promise<Record<string, unknown>> {
    const limit = this.parent.runtime.settings.maxCodeCalls ?? RANGES.maxCodeCalls.byDefault;
    if (this.count >= limit) {
      const next = 'Go on in another run_code, or have the operator raise ‹maxCodeCalls›.';
      throw new PosternError('too_many_calls', `The code has made the limit of ${limit} calls. ${next}`);
    }
    this.count++;
    const result = await this.#queue(() => this.tools.call(name, input, stepContext(this.parent, signal)));
    if (performance.now() - this.#reportedAt > REPORT_EVERY_MS) this.report();
    if (!result) throw await this.#unknownTool(name);
    const data = result.structuredContent;
    const hasFailed = isUnanswered(result) || (result.isError && name === 'call_api' && data.error);
    if (hasFailed && this.#failed.count++ === 0)
      this.#failed.first = `${input.name ?? name}: ${cutText(String(data.error), EXCERPT)}`;
    if (isUnanswered(result)) throw new PosternError(String(data.type), String(data.error));
    for (const entry of (data.responses ?? [data]) as Partial<ResponseEntry>[]) this.#note(entry);
    return data;
  }

  report(): void {
    this.#reportedAt = performance.now();
    this.parent.progress({ progress: this.count, message: words`${this.count} calls` });
  }

  #note({ name, statusCode, body = '', warnings = [] }: Partial<ResponseEntry>): void {
    for (const warning of warnings)
      if (this.#warnings.size < MAX_WARNINGS) this.#warnings.add(name ? `${name}: ${warning}` : warning);
    if (!statusCode || statusCode < 400 || this.#rejected.count++ > 0) return;
    this.#rejected.first = `${name} ${statusCode} ${cutText(body, EXCERPT)}`.trim();
  }

  async #unknownTool(name: string): Promise<PosternError> {
    const names = (await this.tools.list(this.parent.context.caller)).slice(0, 25).map((tool) => tool.name);
    const apis = names.includes('call_api') ? ' For an API, use call(name, arguments).' : '';
    return new PosternError(
      'unknown_tool',
      `There is no tool ${name.slice(0, 100)}. The tools are ${names.join(', ')}.${apis}`,
    );
  }
}
