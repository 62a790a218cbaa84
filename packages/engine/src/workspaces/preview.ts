import type { Preview, PreviewVariable } from '@postern/protocol';
import { cutBytes, fairShares, USUAL_CAPS } from '@postern/protocol/results';
import type { Preview as Rehearsal } from '@postern/runner';
import { type LocatedRequest, requestPath } from '@postern/runner/model';
import type { Call } from '../call/call';
import { previewResult } from '../results/build';
import { listed } from '../results/lists';
import { identifier, type Safe, words } from '../show/shown';
import type { Plan } from './plan';
import { namesSetBy } from './setters';

const MAX_SETTERS = 5;
const MAX_WARNINGS = 20;

const ORIGIN_NAMES: Record<string, string | undefined> = {
  caller: 'override',
  operator: 'secrets',
  script: 'session',
  steered: 'session',
};

/** The saved requests whose own scripts set a variable. */
function settersOf(name: string, requests: LocatedRequest[]): LocatedRequest[] {
  return requests
    .filter(({ request }) => sets(name, Object.values(request.scripts ?? {}).flat()))
    .slice(0, MAX_SETTERS);
}

const sets = (name: string, sources: string[]) => sources.some((source) => namesSetBy(source).includes(name));

export async function previewOf(
  located: LocatedRequest,
  { workspace, spec }: Plan,
  call: Call,
): Promise<Safe<Preview>> {
  const { request, error, variables, scripts: all, warnings } = await call.preview(located, spec);
  const { show, budget } = call;
  const label = (text: string) => listed(show.label(text));
  const scripts = all.slice(0, USUAL_CAPS.items);
  const before = all.filter(({ phase }) => phase === 'prerequest').map(({ source }) => source);

  const describe = ({ name, scope, provenance = 'saved' }: Rehearsal['variables'][number]): Safe<PreviewVariable> => {
    if (scope) return { name: label(name), scope: identifier((scope !== 'data' && ORIGIN_NAMES[provenance]) || scope) };
    const setters = sets(name, before) ? [located] : settersOf(name, workspace.catalogue.requests);
    const setBy = setters.map((setter) => ({
      requestId: identifier(setter.request.id),
      path: label(requestPath(setter)),
    }));
    return { name: label(name), scope: words`unresolved`, ...(setBy.length > 0 && { setBy }) };
  };

  const sources = scripts.map(({ source }) => show.code(source));
  const needs = [request.body, ...sources].map((text) => Buffer.byteLength(text));
  const [bodyShare = 0, ...shares] = fairShares(needs, budget);
  const refusal = error ? undefined : call.refusalOf(request);
  const notes = [
    error && `It could not be sent as it is. ${error.message}`,
    refusal && `It would be refused. ${refusal.message}`,
    ...warnings.slice(0, MAX_WARNINGS),
    before.length > 0 && 'Its pre-request scripts were not run, and may change it.',
  ].filter((note) => typeof note === 'string');

  return {
    ...previewResult(request, call, Math.max(bodyShare, budget - shares.reduce((a, b) => a + b, 0))),
    variables: variables.slice(0, USUAL_CAPS.items).map(describe),
    scripts: scripts.map(({ phase, owner }, index) => {
      const whole = sources[index] ?? words``;
      const source = cutBytes(whole, shares[index] ?? 0);
      return {
        phase,
        owner: label(owner),
        source: source === whole ? source : words`${source}\n// … cut to fit the budget`,
      };
    }),
    ...(notes.length > 0 && { warnings: notes.map(label) }),
  };
}
