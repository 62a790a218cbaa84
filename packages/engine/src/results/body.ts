import type { MessageEntry, ResponseEntry } from '@postern/protocol';
import { cutBytes } from '@postern/protocol/results';
import { type Execution, PosternError } from '@postern/runner/model';
import type { Call } from '../call/call';
import type { Display } from '../show/display';
import { encodeShown, identifier, type Safe, type Shown, words } from '../show/shown';
import type { Download } from './downloads';
import { fitShownMessages, messageLines, messagesAsJson, selectMessages } from './messages';
import type { ShownOutcome } from './outcome';
import { outlineOf } from './outline';
import { isNothing, type Selection } from './select';
import { storeResponse } from './stored';

export interface HeldExecution extends Execution {
  /** Stands for a body that was too costly to hold: its redacted start, its size, and how many messages it had. */
  excerpt?: { text: string; bytes: number; messages?: number };
}

const MIN_OUTLINE = 80;
/** What is shown of a body when the selection from it fails. The caller wanted little, and can read on. */
const UNSELECTED_BYTES = 512;

/** One response's body on its way into a result: redacted, and perhaps selected from. */
export class ResultBody {
  #savedTo?: Shown;

  private constructor(
    readonly execution: HeldExecution,
    private readonly whole: Shown,
    /** Of a stream. If it had bounds, they stand for the body, and `whole` is empty. */
    private readonly messages?: Safe<MessageEntry>[],
    private readonly selected?: Shown,
    private readonly unselected?: { reason: string; isBrief: boolean },
  ) {}

  static async of(execution: HeldExecution, show: Display, selection?: Selection): Promise<ResultBody> {
    const { excerpt, response, stream } = execution;
    if (!response) return new ResultBody(execution, words``);
    const messages = stream?.messages.length ? await show.messages(stream.messages) : undefined;
    const hasBody = !(messages && stream?.bounded);
    const whole = !hasBody ? words`` : excerpt ? show.body(excerpt.text) : await show.response(response);
    if (!selection) return new ResultBody(execution, whole, messages);
    if (response.status >= 400) {
      const reason = `select was not applied, because the status is ${response.status} and the body may say why.`;
      return new ResultBody(execution, whole, messages, undefined, { reason, isBrief: false });
    }
    try {
      // A stream that stayed silent is an empty list. JSON that was only labelled as a stream is still a body.
      const list = messages ?? (stream && !/^\s*[[{]/.test(whole) ? [] : undefined);
      const selected = list ? selectMessages(await messagesAsJson(list), selection, show) : selection(whole);
      return new ResultBody(execution, whole, messages, await selected);
    } catch (error) {
      // The request has been sent, so its answer must not be lost to a bad selection.
      if (!(error instanceof PosternError)) throw error;
      return new ResultBody(execution, whole, messages, undefined, {
        reason: `${error.message} The body is unselected.`,
        isBrief: true,
      });
    }
  }

  /** Writes the body to a file, where it is whole and no error. If it cannot, a warning says why. */
  async save(download: Download, show: Display): Promise<void> {
    const { response, stream, warnings } = this.execution;
    if (!response) return;
    const fault =
      response.status >= 400
        ? `the status is ${response.status}.`
        : response.cutBy || stream?.end === 'broken'
          ? 'it is not whole.'
          : this.unselected && 'select failed.';
    try {
      if (fault) throw new PosternError('not_saved', fault);
      const text = this.selected ?? (this.messages && !this.whole ? await messageLines(this.messages) : undefined);
      const content = text === undefined ? show.file(response, this.whole) : encodeShown(text);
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
    const { excerpt, stream } = this.execution;
    if (stream) {
      const shown = this.selected === undefined && !this.#savedTo ? this.messages : undefined;
      const messages =
        (this.unselected?.isBrief ? fitShownMessages(shown ?? [], UNSELECTED_BYTES).messages : shown) ?? [];
      outcome.stream = { messages, count: excerpt?.messages ?? stream.messages.length, end: stream.end };
    }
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
    const lacksMessages = Boolean(entry.omittedMessages || entry.messages?.[0]?.truncated);
    if (!isCut && !lacksMessages && this.whole.length <= entry.body.length) return entry;
    const { body, ...head } = entry;
    const { responseId, warning } = this.execution.excerpt ? {} : await storeResponse(this.whole, call, this.messages);
    if (warning) head.warnings = [...(head.warnings ?? []), warning];
    const pagesMessages = lacksMessages && !this.whole && this.selected === undefined;
    const nextOffset = pagesMessages ? entry.messages?.length : isCut ? Buffer.byteLength(body) : undefined;
    head.bodyTruncated ||= pagesMessages;
    const source = () => (this.messages ? messagesAsJson(this.messages) : this.whole);
    const outlined = isCut ? this.#wanted : isNothing(body) && (await source());
    const outline = outlined && roomForOutline >= MIN_OUTLINE ? await outlineOf(outlined, roomForOutline) : undefined;
    if (responseId && isCut && this.selected !== undefined) {
      const note = words`nextOffset counts within the selection, so give read_response the same select.`;
      head.warnings = [...(head.warnings ?? []), note];
    }
    // The body comes last, so that a client which cuts a long result loses nothing else.
    return {
      ...head,
      ...(responseId && { responseId, nextOffset }),
      ...(outline && { outline }),
      body,
    };
  }
}
