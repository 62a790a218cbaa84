import { PosternError } from '@postern/runner/model';
import { fingerprint, type Route, type StoreContents } from './contents';
import { literalsOf } from './secrets';

// The file as it stands says where each secret may go, so that a person's edits need no ceremony. A tool's change may
// not add to that. Two records keep what the file alone would forget:
// - `secret_origins`: where a secret used to go, so that it may go there again, and stays a secret meanwhile.
// - `unapproved_origins`: where tools pointed a variable, in case ‹secrets› gives it a value later.

type Records = Record<'secret_origins' | 'unapproved_origins', Record<string, string[]> | undefined>;

const isSameRoute = (a: Route, b: Route) =>
  a.api.id === b.api.id && a.variable === b.variable && a.destination?.place === b.destination?.place;

/** Sets of places, by secret or by variable. */
class Places extends Map<string, Set<string>> {
  add(key: string, place?: string): void {
    const places = this.get(key) ?? new Set();
    this.set(key, place === undefined ? places : places.add(place));
  }

  holds(key: string, place: string): boolean {
    return this.get(key)?.has(place) ?? false;
  }

  toRecord(): Record<string, string[]> | undefined {
    return this.size ? Object.fromEntries(Array.from(this, ([key, places]) => [key, [...places]])) : undefined;
  }
}

/**
 * Refuses a change that would send a saved secret somewhere new, unless that place is trusted or the caller gave the
 * value. Returns the records for the changed file, and the values that now go further.
 */
export function keepInPlace(before: StoreContents, after: StoreContents, wasGiven: (value: string) => boolean) {
  const { rules } = after;
  const isOutside = (variable?: string) => variable !== undefined && Boolean(rules.secrets?.has(variable));
  // The file may be shared more widely than ‹secrets› is, so it gets no fingerprint of those values.
  const keyOf = ({ variable, value = '' }: Route) => (isOutside(variable) ? `\${${variable}}` : fingerprint(value));
  const isSecret = ({ value }: Route) => value !== undefined && (before.secrets.has(value) || after.secrets.has(value));
  const isOpen = ({ variable, destination }: Route) =>
    !(variable && destination && before.isWithheld(variable, destination));
  const [oldRoutes, newRoutes] = [before.routes(), after.routes()];

  const allowed = new Places(Array.from(before.fields.secretOrigins, ([key, list]) => [key, new Set(list)]));
  for (const route of oldRoutes.filter(isSecret).filter(isOpen)) allowed.add(keyOf(route), route.destination?.place);

  const current = new Places();
  const widened = new Set<string>();
  for (const route of newRoutes.filter(isSecret)) {
    // A route that is withheld already stays so, and must not hold up other changes.
    if (!isOpen(route) && oldRoutes.some((old) => isSameRoute(old, route))) continue;
    const { destination, value = '' } = route;
    const key = keyOf(route);
    if (after.secrets.has(value)) current.add(key, destination?.place);
    if (!destination || allowed.holds(key, destination.place)) continue;
    if (!destination.isTrusted && !wasGiven(value)) throw refusal(route, isOutside(route.variable));
    widened.add(value);
  }

  const remaining = new Set([...after.secrets, ...[...after.variables.values()].flatMap(literalsOf)].map(fingerprint));
  const former = new Places();
  for (const [key, places] of allowed) {
    if (key.startsWith('sha256:') && !remaining.has(key)) continue;
    if (!current.has(key)) former.add(key);
    for (const place of places) if (!current.holds(key, place)) former.add(key, place);
  }

  const records: Records = {
    secret_origins: former.toRecord(),
    unapproved_origins: unapprovedPlaces(before, oldRoutes, newRoutes).toRecord(),
  };
  return { records, widened };
}

function unapprovedPlaces({ fields, rules }: StoreContents, oldRoutes: Route[], newRoutes: Route[]): Places {
  const known = new Places();
  for (const { variable, destination } of oldRoutes) if (variable) known.add(variable, destination?.place);
  const unapproved = new Places();
  for (const { variable, destination } of newRoutes) {
    if (!variable || !destination) continue;
    const { isTrusted, place } = destination;
    const isNew = !known.holds(variable, place) && !rules.secrets?.has(variable) && !isTrusted;
    if (isNew || fields.unapprovedOrigins.get(variable)?.includes(place)) unapproved.add(variable, place);
  }
  return unapproved;
}

// It does not name the origin, which may have been put together from secrets.
function refusal({ api, variable }: Route, isOutside: boolean): PosternError {
  const secret = variable ? `the secret \${${variable}}` : 'a saved credential';
  const giveAgain = variable ? 'Give its value again with set_var first' : 'Give the credential again in the same call';
  const advice = isOutside ? 'Ask' : `${giveAgain}, or ask`;
  return new PosternError(
    'secret_kept_in_place',
    `Nothing was changed: "${api.name}" would send ${secret} to an origin that it was not saved for. ` +
      `${advice} the operator to allow that host with ‹trustHost›.`,
  );
}
