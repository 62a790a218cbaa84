import { DATE_METHODS, INTL_CLASSES, INTL_METHODS, type WorkerCalls } from '../messages';
import type { Clock } from './clock';
import { surelyFits } from './schema';

/** The guest's names are checked against a list, so that it reaches nothing else of this thread. */
function member(owner: object, name: string, allowed: readonly string[]) {
  if (!allowed.includes(name)) throw new Error(`${name} is not available.`);
  return Reflect.get(owner, name);
}

export function localCalls(clock: Clock, bodyOf: (response: number) => string): WorkerCalls {
  // Making a formatter takes far longer than using it, and a loop asks for the same one again and again.
  let last: { key: string; formatter: object } | undefined;
  return {
    restartClock: () => clock.restart(),
    randomBytes: (count) => [...crypto.getRandomValues(new Uint8Array(count))],
    randomUuid: () => crypto.randomUUID(),
    recode: (text, from, to) => Buffer.from(text, from).toString(to),
    intl(kind, settings, method, args) {
      const key = JSON.stringify([kind, settings]);
      if (last?.key !== key) last = { key, formatter: new (member(Intl, kind, INTL_CLASSES))(...settings) };
      return member(last.formatter, method, INTL_METHODS).apply(last.formatter, args);
    },
    parseDate: (text) => Date.parse(text),
    fitsSchema: (response, schema) => surelyFits(schema, () => bodyOf(response)),
    localeDate: (method, time, settings) =>
      member(Date.prototype, method, DATE_METHODS).apply(new Date(time), settings),
  };
}
