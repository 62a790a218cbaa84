import { call } from '../bridge';

/** The one form on which every engine agrees. */
const ISO = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])(T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{3})?Z)?$/;

/** Has the worker's own engine read the dates whose form the language does not define. */
export function installDateParser(): void {
  const { parse: parseIso } = Date;
  function parse(given: unknown): number {
    const text = String(given);
    return ISO.test(text) ? parseIso(text) : (call('parseDate', text) ?? Number.NaN);
  }
  Date.parse = parse;
  const parsing: DateConstructor = new Proxy(Date, {
    construct: (target, args, newTarget) =>
      Reflect.construct(target, args.length === 1 && typeof args[0] === 'string' ? [parse(args[0])] : args, newTarget),
  });
  Date.prototype.constructor = parsing;
  globalThis.Date = parsing;
}
