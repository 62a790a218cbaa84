// QuickJS has no locale data, so the worker's own `Intl` does the formatting.
import { DATE_METHODS, INTL_CLASSES, INTL_METHODS } from '../../messages';
import { call } from '../bridge';

/** JSON has no `undefined`, and `Intl` refuses `null`. */
const settingsOf = (locales: unknown, options: unknown) => [locales ?? [], options ?? {}];
const portable = (value: unknown) => (value instanceof Date ? value.getTime() : value);

function intlClass(kind: string) {
  return function Formatter(locales?: unknown, options?: unknown) {
    const settings = settingsOf(locales, options);
    const bound = (method: string) => [
      method,
      (...args: unknown[]) => call('intl', kind, settings, method, args.map(portable)),
    ];
    return Object.fromEntries(INTL_METHODS.map(bound));
  };
}

export const intl = Object.fromEntries(INTL_CLASSES.map((kind) => [kind, intlClass(kind)]));

/** The order of two ASCII texts that first differ in a letter or digit, or else 0. It spares a sort most of its calls. */
function compareAscii(first: string, second: string): number {
  if (/[^ -~]/.test(first + second)) return 0;
  const [a, b] = [first.toLowerCase(), second.toLowerCase()];
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  if (!/^[a-z\d]+$/.test(a.charAt(at) + b.charAt(at))) return 0;
  return a < b ? -1 : 1;
}

export function installLocaleMethods(): void {
  for (const method of DATE_METHODS) {
    Date.prototype[method] = function (locales?: unknown, options?: unknown) {
      const time = this.getTime();
      return Number.isNaN(time) ? 'Invalid Date' : call('localeDate', method, time, settingsOf(locales, options));
    };
  }
  function formatNumber(this: unknown, locales?: unknown, options?: unknown) {
    return call('intl', 'NumberFormat', settingsOf(locales, options), 'format', [String(this)]) as string;
  }
  Number.prototype.toLocaleString = formatNumber;
  BigInt.prototype.toLocaleString = formatNumber;
  String.prototype.localeCompare = function (other: string, locales?: unknown, options?: unknown) {
    const order = locales === undefined && options === undefined && compareAscii(String(this), String(other));
    if (order) return order;
    return call('intl', 'Collator', settingsOf(locales, options), 'compare', [String(this), String(other)]) as number;
  };
}
