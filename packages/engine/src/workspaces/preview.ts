import type { Preview, PreviewVariable } from '@postern/protocol';
import type { Preview as Rehearsal } from '@postern/runner';
import { type LocatedRequest, requestPath } from '@postern/runner/model';
import { cutBytes, fairShares } from '../../results/cut';
import { shownRequest } from '../../results/explanation';
import type { Services } from '../services';
import type { Plan } from './plan';
import { namesSetBy } from './setters';

const MAX_SETTERS = 5;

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

export async function previewOf(located: LocatedRequest, plan: Plan, services: Services): Promise<Preview> {
  const { redactor, workspace } = plan;
  const { request, error, variables, scripts, warnings } = await (
    await services.runner(plan.options.collection)
  ).preview(located, plan.options);
  const before = scripts.filter(({ phase }) => phase === 'prerequest').map(({ source }) => source);

  const describe = ({ name, scope, provenance = 'saved' }: Rehearsal['variables'][number]): PreviewVariable => {
    if (scope) return { name, scope: (scope !== 'data' && ORIGIN_NAMES[provenance]) || scope };
    const setters = sets(name, before) ? [located] : settersOf(name, workspace.catalogue.requests);
    const setBy = setters.map((setter) => ({
      requestId: setter.request.id,
      path: redactor.label(requestPath(setter)),
    }));
    return { name, scope: 'unresolved', ...(setBy.length > 0 && { setBy }) };
  };

  const sources = scripts.map(({ source }) => redactor.code(source));
  const needs = [request.body, ...sources].map((text) => Buffer.byteLength(text));
  const [bodyShare = 0, ...shares] = fairShares(needs, services.budget);
  const refusal = error ? undefined : services.policy.objection(request);
  const notes = [
    error && `It could not be sent as it is. ${error.message}`,
    refusal && `It would be refused. ${refusal.message}`,
    ...warnings,
    before.length > 0 && 'Its pre-request scripts were not run, and may change it.',
  ].filter((note) => typeof note === 'string');

  return {
    ...shownRequest(request, redactor, Math.max(bodyShare, services.budget - shares.reduce((a, b) => a + b, 0))),
    variables: variables.map(describe),
    scripts: scripts.map(({ phase, owner }, index) => {
      const whole = sources[index] ?? '';
      const source = cutBytes(whole, shares[index] ?? 0);
      return {
        phase,
        owner: redactor.label(owner),
        source: source === whole ? source : `${source}\n// … cut to fit the budget`,
      };
    }),
    ...(notes.length > 0 && { warnings: notes.map((note) => redactor.label(note)) }),
  };
}
