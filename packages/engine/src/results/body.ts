import type { ResponseEntry } from '@postern/protocol';
import { cutBytes } from '@postern/protocol/results';
import { type Execution, PosternError } from '@postern/runner/model';
import type { Call } from '../call/call';
import type { Display } from '../show/display';
import { encodeShown, identifier, type Safe, type Shown, words } from '../show/shown';
import type { Download } from './downloads';
import type { ShownOutcome } from './outcome';
import { outlineOf } from './outline';
import type { Selection } from './select';
import { storeResponse } from './stored';

export interface HeldExecution extends Execution {
  /** Stands for a body that was too costly to hold: its redacted start, and its size. */
  excerpt?: { text: string; bytes: number };
}

const MIN_OUTLINE = 80;
/** What is shown of a body when the selection from it fails. The caller wanted little, and can read on. */
const UNSELECTED_BYTES = 512;
/** What a path that is not in the body selects. */
const NOTHING = new Set(['null', '[]']);

/** One response's body on its way into a result: redacted, and perhaps selected from. */
export class ResultBody {
  #savedTo?: Shown;

  private constructor(
    readonly execution: HeldExecution,
    private readonly whole: Shown,
    private readonly selected?: Shown,
    private readonly unselected?: { reason: string; isBrief: boolean },
  ) {}

  static async of(execution: HeldExecution, show: Display, selection?: Selection): Promise<ResultBody> {
    const { excerpt, response } = execution;
    if (!response) return new ResultBody(execution, words``);
    const whole = excerpt ? show.body(excerpt.text) : await show.response(response);
    if (selection && response.status >= 400) {
      const reason = `select was not applied, because the status is ${response.status} and the body may say why.`;
      return new ResultBody(execution, whole, undefined, { reason, isBrief: false });
    }
    try {
      return new ResultBody(execution, whole, await selection?.(whole));
    } catch (error) {
      // The request has been sent, so its answer must not be lost to a bad selection.
      if (!(error instanceof PosternError)) throw error;
      return new ResultBody(execution, whole, undefined, {
        reason: `${error.message} The body is unselected.`,
        isBrief: true,
      });
    }
  }

  /** Writes the body to a file, where it is whole and no error. If it cannot, a warning says why. */
  async save(download: Download, show: Display): Promise<void> {
    const { response, warnings } = this.execution;
    if (!response) return;
    const fault =
      response.status >= 400
        ? `the status is ${response.status}.`
        : response.cutBy
          ? 'it is not whole.'
          : this.unselected && 'select failed.';
    try {
      if (fault) throw new PosternError('not_saved', fault);
      const content = this.selected === undefined ? show.file(response, this.whole) : encodeShown(this.selected);
      this.#savedTo = identifier(await download(content));
    } catch (error) {
      if (!(error instanceof PosternError)) throw error;
      warnings.push(`The body was not saved: ${error.message}`);
    }
  }

  /** What the entry may hold. */
  get text(): Shown {
    if (this.#savedTo) return words``;
    return this.unselected?.isBrief ? cutBytes(this.whole, UNSELECTED_BYTES) : this.#wanted;
  }

  get #wanted(): Shown {
    return this.selected ?? this.whole;
  }

  /** Adds to the outcome what only the body knows: its size, and what to warn of. */
  describe(outcome: ShownOutcome, show: Display): ShownOutcome {
    const { response, warnings = [], passed, tests = [] } = outcome;
    if (!response) return outcome;
    const { excerpt } = this.execution;
    if (excerpt) Object.assign(response, { bodyBytes: excerpt.bytes, isPartial: true });
    if (this.selected !== undefined) response.bodyBytes = Buffer.byteLength(this.selected);
    if (!this.#savedTo && this.text.length < this.#wanted.length) response.isPartial = true;
    if (this.unselected) warnings.push(show.label(this.unselected.reason));
    if (passed && response.statusCode >= 400 && tests.length === 0) {
      warnings.push(
        words`The status is ${response.statusCode}; the request counts as passed only because it has no tests.`,
      );
    }
    return outcome;
  }

  isCutIn({ body }: ResponseEntry): boolean {
    return body.length < this.#wanted.length;
  }

  /** Adds `responseId`, `nextOffset` and an outline to an entry that lacks a part of the body. */
  async page(entry: Safe<ResponseEntry>, call: Call, roomForOutline: number): Promise<Safe<ResponseEntry>> {
    if (this.#savedTo) return { savedTo: this.#savedTo, ...entry };
    const isCut = this.isCutIn(entry);
    // After a selection the whole body is kept too, so that another part of it needs no second request.
    if (!isCut && this.whole.length <= entry.body.length) return entry;
    const { body, ...head } = entry;
    const responseId = this.execution.excerpt ? undefined : await storeResponse(this.whole, call);
    const outlined = isCut ? this.#wanted : NOTHING.has(body) && this.whole;
    const outline = outlined && roomForOutline >= MIN_OUTLINE ? await outlineOf(outlined, roomForOutline) : undefined;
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
