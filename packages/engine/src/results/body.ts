import type { ResponseEntry } from '@postern/protocol';
import { type Execution, PosternError } from '@postern/runner/model';
import type { Call } from '../call/call';
import type { Display } from '../show/display';
import { type Safe, type Shown, words } from '../show/shown';
import type { ShownOutcome } from './outcome';
import { outlineOf } from './outline';
import type { Selection } from './select';
import { storeResponse } from './stored';

export interface HeldExecution extends Execution {
  /** Stands for a body that was too costly to hold: its redacted start, and its size. */
  excerpt?: { text: string; bytes: number };
}

const MIN_OUTLINE = 80;

/** One response's body on its way into a result: redacted, and perhaps selected from. */
export class ResultBody {
  private constructor(
    readonly execution: HeldExecution,
    private readonly whole: Shown,
    private readonly selected?: Shown,
    private readonly selectionFault?: string,
  ) {}

  static async of(execution: HeldExecution, show: Display, selection?: Selection): Promise<ResultBody> {
    const { excerpt, response } = execution;
    if (!response) return new ResultBody(execution, words``);
    const whole = excerpt ? show.body(excerpt.text) : await show.response(response);
    try {
      return new ResultBody(execution, whole, await selection?.(whole));
    } catch (error) {
      // The request has been sent, so its answer must not be lost to a bad selection.
      if (!(error instanceof PosternError)) throw error;
      return new ResultBody(execution, whole, undefined, `${error.message} The body is shown unselected.`);
    }
  }

  get text(): Shown {
    return this.selected ?? this.whole;
  }

  /** Adds to the outcome what only the body knows: its size, and what to warn of. */
  describe(outcome: ShownOutcome, show: Display): ShownOutcome {
    const { response, warnings = [], passed, tests = [] } = outcome;
    if (!response) return outcome;
    const { excerpt } = this.execution;
    if (excerpt) Object.assign(response, { bodyBytes: excerpt.bytes, isPartial: true });
    if (this.selected !== undefined) response.bodyBytes = Buffer.byteLength(this.selected);
    if (this.selectionFault) warnings.push(show.label(this.selectionFault));
    if (passed && response.statusCode >= 400 && tests.length === 0) {
      warnings.push(
        words`The status is ${response.statusCode}; the request counts as passed only because it has no tests.`,
      );
    }
    return outcome;
  }

  isCutIn({ body }: ResponseEntry): boolean {
    return body.length < this.text.length;
  }

  /** Adds `responseId`, `nextOffset` and an outline to an entry that lacks a part of the body. */
  async page(entry: Safe<ResponseEntry>, call: Call, roomForOutline: number): Promise<Safe<ResponseEntry>> {
    const isCut = this.isCutIn(entry);
    // After a selection the whole body is kept too, so that another part of it needs no second request.
    if (!isCut && this.whole.length <= entry.body.length) return entry;
    const { body, ...head } = entry;
    const responseId = this.execution.excerpt ? undefined : await storeResponse(this.whole, call);
    const outline = isCut && roomForOutline >= MIN_OUTLINE ? await outlineOf(this.text, roomForOutline) : undefined;
    if (isCut && this.selected !== undefined) {
      const note = words`nextOffset counts within the selection, so give read_response the same select.`;
      head.warnings = [...(head.warnings ?? []), note];
    }
    // The body comes last, so that a client which cuts a long result loses nothing else.
    return {
      ...head,
      ...(responseId && { responseId, nextOffset: isCut ? Buffer.byteLength(body) : undefined }),
      ...(outline && { outline }),
      body,
    };
  }
}
