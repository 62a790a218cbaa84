import { existsSync } from 'node:fs';
import type { Option } from 'commander';
import { warn } from '../../terminal/output';
import { REPORTERS } from './flags';

/**
 * With a blank value, as an unset variable gives, these count as left out. The flags of the policy are not among them:
 * a blank `--allow-host` must not allow every host.
 */
const MAY_BE_BLANK =
  /^--(env(ironment|-var)|global(s|-var)|iteration-.*|folder|reporter.*|export-.*|ssl-.*|timeout.*|delay-request|cookie-jar|working-dir|postman-api-key|color)$/;
/** newman takes these without their number, too. */
const MAY_BE_BARE = /^--(timeout.*|delay-request)$/;
/** Without a path, newman writes these reports where it would without the flag. It takes no `-` for a path. */
const REPORT_PATH = /^--reporter-(\w+-)?export$/;
const BAIL_MODIFIERS = /^(failure|folder)(,(failure|folder))*$/;

/** The options of htmlextra that keep something out of a report, as the flags that do so here. */
const OMISSIONS: Record<string, string[] | undefined> = {
  'omit-headers': ['--reporter-skip-all-headers'],
  'omit-request-bodies': ['--reporter-skip-request-body'],
  'omit-response-bodies': ['--reporter-skip-response-body'],
  'hide-request-body': ['--reporter-skip-request-body'],
  'hide-response-body': ['--reporter-skip-response-body'],
  'omit-all-headers-and-body': ['--reporter-skip-all-headers', '--reporter-skip-body'],
  'skip-sensitive-data': ['--reporter-skip-all-headers', '--reporter-skip-body'],
};

type Find = (flag: string) => Option | undefined;

const isBlank = (text?: string) => text?.trim() === '';
const isValue = (text?: string): text is string => text !== undefined && !text.startsWith('-');
const isPath = (text = '') => !REPORTERS.includes(text) && existsSync(text);

/** Rewrites what newman's parser takes, and commander does not, into what it means. */
export function tidyArguments(args: string[], options: readonly Option[]): string[] {
  const find: Find = (flag) => options.find(({ long, short }) => flag === long || flag === short);
  const rest = args.toReversed();
  const tidy: string[] = [];
  let hasSource = false;
  for (let arg = rest.pop(); arg !== undefined; arg = rest.pop()) {
    if (arg === '--') return [...tidy, arg, ...rest.reverse()];
    const [, flag = arg, attached] = /^(--[^=]+)=(.*)$/s.exec(arg) ?? [];
    const option = find(flag);
    const next = rest.at(-1);
    const take = (isWanted: boolean) => attached ?? (isWanted ? rest.pop() : undefined);

    if (flag === '--bail') {
      const isStray = hasSource && isValue(next) && !existsSync(next);
      tidy.push(...bailArguments(take(isStray || BAIL_MODIFIERS.test(next ?? ''))));
    } else if (REPORT_PATH.test(flag) && (attached ?? next ?? '-').startsWith('-')) {
      take(next === '-');
    } else if (flag === '--no-color') {
      tidy.push('--color=off');
    } else if (flag === '-r' && isPath(next)) {
      // Bruno's "recursive", before what to run.
      tidy.push('--reporters=cli');
    } else if (flag.startsWith('--reporter-') && (!option || flag.startsWith('--reporter-cli-'))) {
      const own = reporterOption(flag, find);
      // A switch takes no other word, which may be the source.
      const value = take(own && !own.required ? /^(true|false)$/.test(next ?? '') : isValue(next));
      tidy.push(...reporterArguments(flag, own, value));
    } else if (option?.required || (option?.optional && (attached !== undefined || isValue(next)))) {
      const long = option.long ?? flag;
      const isBare = attached === undefined && MAY_BE_BARE.test(long) && /^(-\D|$)/.test(next ?? '');
      const value = take(!isBare);
      if (isBare || (isBlank(value) && MAY_BE_BLANK.test(long))) continue;
      tidy.push(...(attached === undefined && value !== undefined ? [arg, value] : [arg]));
    } else if (!isBlank(arg)) {
      hasSource ||= isValue(arg);
      tidy.push(arg);
    }
  }
  return tidy;
}

/** newman does not stop under a word that it does not know, and many pipelines have `--bail newman` from its old manual. */
function bailArguments(modifiers = ''): string[] {
  const words = modifiers.split(',');
  if (isBlank(modifiers) || words.includes('failure')) return ['--bail'];
  if (words.includes('folder')) return ['--bail-on-error'];
  warn('As in newman, the word after --bail turns it off. To stop at the first failure, write --bail alone.');
  return [];
}

/** newman takes `noSummary` for `no-summary`. */
const kebabCase = (flag: string) => flag.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** An option that names no reporter is for all of them. */
function reporterOption(flag: string, find: Find): Option | undefined {
  return find(kebabCase(flag)) ?? find(kebabCase(flag).replace('--reporter-', '--reporter-cli-'));
}

/** Any reporter may have any option, so one that means nothing here is dropped. */
function reporterArguments(flag: string, own: Option | undefined, value?: string): string[] {
  if (value === 'false' || isBlank(value)) return [];
  if (own) return [own.required ? `${own.long}=${value}` : `${own.long}`];
  const name = kebabCase(flag).replace(/^--reporter-(html(extra)?-)?/, '');
  if (name === 'skip-headers' && value) return [`--reporter-skip-headers=${value.trim().split(/\s+/).join(',')}`];
  return (Object.hasOwn(OMISSIONS, name) && OMISSIONS[name]) || [];
}
