import type { BodyPage, Explanation, ResponseEntry } from '@postern/protocol';
import { type Execution, PosternError } from '@postern/runner/model';
import type { Redactor } from '@postern/runner/redact';
import { imageOf, shownBody } from './body';
import { cutText, fairShares, jsonBytes, pageOf } from './cut';
import { briefExplanation, type Explainable, explanation } from './explanation';
import { HeaderAllowance } from './headers';
import type { KeptResponses } from './kept';
import { outlineOf, outlineRoom } from './outline';
import { errorText, statusOf, TOOL_CAPS } from './requests';
import type { Selection } from './select';

/** An execution, or the exchange of an API call. */
export type Attempt = Explainable &
  Pick<Execution, 'iteration' | 'requestId' | 'name' | 'path' | 'passed'> & {
    skipped?: boolean;
    /** Stands for a body that was too costly to hold: its redacted start, and its size. */
    excerpt?: { text: string; bytes: number };
  };

export interface Shaping {
  redactor: Redactor;
  /** The bytes that all bodies, images and explanations share. */
  budget: number;
  kept: KeptResponses;
  selection?: Selection;
}

const MAX_WARNINGS = 10;
const MIN_OUTLINE = 80;
/** The part of the budget that failures may take to explain themselves, and the least that is worth giving one. */
const EXPLANATION_SHARE = 1 / 4;
const MIN_EXPLANATION = 1024;

/** Redacts, selects and cuts, in that order. */
export async function responseEntries(outcomes: Attempt[], shaping: Shaping) {
  const { redactor, budget } = shaping;
  const { explanations, spent } = explainFailures(outcomes, redactor, Math.floor(budget * EXPLANATION_SHARE));
  let pool = budget - spent;
  const images = outcomes.flatMap(({ response }) => {
    const image = imageOf(response, redactor, pool);
    if (image) pool -= response?.body.length ?? 0;
    return image ?? [];
  });

  const bodies = outcomes.map((outcome) => new ShownBody(outcome, shaping));
  const shares = fairShares(
    bodies.map((body) => body.need),
    pool,
  );
  const cutCount = bodies.filter((body, index) => body.need > (shares[index] ?? 0)).length;
  const headers = new HeaderAllowance();
  const label = (text: string) => cutText(redactor.label(text), TOOL_CAPS.text);

  const entries: ResponseEntry[] = [];
  for (const [index, body] of bodies.entries()) {
    const { outcome } = body;
    const { response } = outcome;
    const page = await body.page(shares[index] ?? 0, outlineRoom(budget) / cutCount);
    const warnings = [...outcome.warnings, ...body.warnings, ...statusWarning(outcome)].slice(0, MAX_WARNINGS);
    entries.push({
      iteration: outcome.iteration,
      requestId: outcome.requestId,
      name: label(outcome.name),
      path: label(outcome.path),
      status: statusOf(outcome),
      statusCode: response?.status ?? null,
      protocol: response?.protocol ?? '',
      durationMs: outcome.durationMs,
      error: cutText(errorText(outcome.error, redactor), TOOL_CAPS.text),
      ...(warnings.length > 0 && { warnings: warnings.map(label) }),
      ...explanations.get(outcome),
      ...headers.take(response?.headers ?? [], redactor),
      ...page,
    });
  }
  return { entries, images };
}

/** The first failure is always explained in full, and later ones while the room lasts. */
function explainFailures(outcomes: Attempt[], redactor: Redactor, room: number) {
  const failures = outcomes.filter(({ passed }) => !passed);
  const each = Math.min(room, Math.max(MIN_EXPLANATION, Math.floor(room / failures.length)));
  const explanations = new Map<Attempt, Explanation>();
  let spent = 0;
  for (const outcome of failures) {
    const hasRoom = spent < room;
    const explained = hasRoom ? explanation(outcome, redactor, each) : briefExplanation(outcome, redactor);
    if (hasRoom) spent += jsonBytes(explained);
    explanations.set(outcome, explained);
  }
  return { explanations, spent: Math.min(spent, room) };
}

function statusWarning({ passed, response, tests }: Attempt): string[] {
  const isUnchecked = passed && response && response.status >= 400 && tests?.length === 0;
  return isUnchecked
    ? [`The status is ${response.status}; the request counts as passed only because it has no tests.`]
    : [];
}

/** One redacted body, or the selection from it. */
class ShownBody {
  readonly warnings: string[] = [];
  readonly #whole: Buffer;
  readonly #selected: Buffer | undefined;

  constructor(
    readonly outcome: Attempt,
    private readonly shaping: Shaping,
  ) {
    const { excerpt, response } = outcome;
    const text = excerpt ? shaping.redactor.body(excerpt.text) : shownBody(response, shaping.redactor);
    this.#whole = Buffer.from(text);
    try {
      this.#selected = outcome.response && shaping.selection ? Buffer.from(shaping.selection(text)) : undefined;
    } catch (error) {
      // The request has been sent, so its answer must not be lost to a bad selection.
      if (!(error instanceof PosternError)) throw error;
      this.warnings.push(`${error.message} The body is shown unselected.`);
    }
  }

  /** The note that stands for binary content is never cut. */
  get need(): number {
    return this.outcome.response?.isText ? (this.#selected ?? this.#whole).length : 0;
  }

  async page(share: number, roomForOutline: number): Promise<BodyPage & { responseId?: string }> {
    const { response, excerpt } = this.outcome;
    const bytes = this.#selected ?? this.#whole;
    const { body, nextOffset } = pageOf(bytes, 0, response?.isText ? share : bytes.length);
    const bodyBytes = this.#selected?.length ?? excerpt?.bytes ?? response?.body.length ?? 0;
    const bodyTruncated = nextOffset !== undefined || Boolean(response?.cutBy ?? excerpt);
    // After a selection the whole body is kept too, so that another part of it needs no second request.
    const isKept = !excerpt && (nextOffset !== undefined || (this.#selected && this.#whole.length > share));
    const responseId = isKept ? await this.shaping.kept.keep(this.#whole) : undefined;
    if (this.#selected && nextOffset !== undefined)
      this.warnings.push('nextOffset counts within the selection, so give read_response the same select.');
    const hasOutline = nextOffset !== undefined && roomForOutline >= MIN_OUTLINE;
    const outline = hasOutline ? outlineOf(bytes.toString(), roomForOutline) : undefined;
    // The body comes last, so that a client which cuts a long result loses nothing else.
    return {
      bodyBytes,
      bodyTruncated,
      ...(responseId && { responseId, nextOffset }),
      ...(outline && { outline }),
      body,
    };
  }
}
