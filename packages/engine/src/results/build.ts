// From executions to a tool's result: redact, select, then cut. The protocol's builder does the cutting.
import type { BodyOptions, Image, Preview, ResponseEntry, RunResult } from '@postern/protocol';
import { fitRun, type RunFacts, responseEntry, shownRequest } from '@postern/protocol/results';
import type { SentRequest } from '@postern/runner/model';
import type { Call } from '../call/call';
import { rearranging, type Safe } from '../show/shown';
import { type HeldExecution, ResultBody } from './body';
import { type Download, openDownload } from './downloads';
import { type ShownOutcome, sentOutcome, toOutcome } from './outcome';
import { outlineRoom } from './outline';
import { compileSelection, type Selection } from './select';

export interface Shaping {
  selection?: Selection;
  /** Takes the body, in place of the result. */
  download?: Download;
  /** The bytes that all bodies, images and explanations share. The call's unless given. */
  budget?: number;
}

/** Checks how a call wants its body given, before anything is sent. */
export async function shapingOf({ select, maxBytes, saveTo }: BodyOptions, call: Call): Promise<Shaping> {
  call.lowerBudget(maxBytes);
  return {
    selection: await compileSelection(select),
    download: await openDownload(saveTo, call.runtime.settings.downloads),
  };
}

/** The result of a run, of which `executions` are to be shown. */
export async function runResult(
  facts: () => Safe<RunFacts>,
  executions: HeldExecution[],
  call: Call,
  shaping: Shaping = {},
): Promise<Safe<RunResult>> {
  const { bodies, images, pool } = await prepare(executions, call, shaping);
  const outcomes = [...bodies.keys()];
  const { result, shown } = rearranging(fitRun)(facts(), outcomes, pool);
  const inOrder = shown.map((outcome) => bodies.get(outcome) as ResultBody);
  return { ...result, responses: await addPaging(result.responses, inOrder, call), ...images };
}

/** The result of a call that sent one request. */
export async function callResult(
  execution: HeldExecution,
  call: Call,
  shaping: Shaping = {},
): Promise<Safe<ResponseEntry & { images?: Image[] }>> {
  const { bodies, images, pool } = await prepare([execution], call, shaping);
  const entries = Array.from(bodies.keys(), (outcome) => rearranging(responseEntry)(outcome, pool));
  const [entry] = await addPaging(entries, [...bodies.values()], call);
  return Object.assign(entry as Safe<ResponseEntry>, images);
}

/** A request that was not sent, with its body cut to `room` bytes. */
export function previewResult(request: SentRequest, call: Call, room = call.budget): Safe<Preview> {
  return rearranging(shownRequest)(sentOutcome(request, call.show), room);
}

async function prepare(
  executions: HeldExecution[],
  call: Call,
  { selection, download, budget = call.budget }: Shaping,
) {
  // The bodies come first, because one can teach the redactor a secret that the rest repeats.
  const read: ResultBody[] = [];
  for (const execution of executions) read.push(await ResultBody.of(execution, call.show, selection));

  if (download) for (const body of read) await body.save(download, call.show);

  let pool = budget;
  const images: Safe<Image>[] = [];
  const bodies = new Map<ShownOutcome, ResultBody>();
  for (const body of read) {
    const { execution } = body;
    const image = execution.response && !download && call.show.image(execution.response, pool);
    if (image) images.push(image);
    if (image) pool -= execution.response?.body.length ?? 0;
    const outcome = toOutcome(execution, call.show, { body: body.text, explains: !execution.passed });
    bodies.set(body.describe(outcome, call.show), body);
  }
  return { bodies, pool, images: images.length > 0 ? { images } : undefined };
}

/** Gives each entry whose body was cut the way to the rest. The outlines share one room. */
async function addPaging(entries: Safe<ResponseEntry>[], bodies: ResultBody[], call: Call) {
  const cutCount = entries.filter((entry, index) => bodies[index]?.isCutIn(entry)).length;
  const room = outlineRoom(call.budget) / Math.max(1, cutCount);
  const paged: Safe<ResponseEntry>[] = [];
  for (const [index, entry] of entries.entries())
    paged.push(await (bodies[index] as ResultBody).page(entry, call, room));
  return paged;
}
