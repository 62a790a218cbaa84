import { dirname, resolve } from 'node:path';
import { PosternError } from '@postern/runner/model';
import { isUrl, readSettingsFile } from '@postern/store';
import { type Command, InvalidArgumentError, type Option } from 'commander';
import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { parseAuthVariables } from '../backends/api/auth-syntax';
import { isHeaderName, mergeHeaders } from '../backends/api/header-syntax';
import { type DocumentSettings, isValidUrl, sharedSettings } from '../backends/api/options';
import { takesPath } from './path-options';

const text = z.union([z.string(), z.number().transform(String), z.boolean().transform(String)], 'must be text');
const texts = z.preprocess((value) => [value].flat(), z.array(text));
const byName = <T extends z.ZodType>(value: T) => z.record(z.string(), value, 'must map names to text');
const url = text.refine(isValidUrl, 'must be an http:// or https:// URL');
const headers = byName(text).refine(
  (map) => Object.keys(map).every(isHeaderName),
  'has a name that no header can have',
);
const variables = text
  .transform(parseAuthVariables)
  .pipe(z.array(z.string(), 'must name the variable that holds the credential'));

const camelCase = (key: string) =>
  key.replace(/^-+/, '').replace(/[-_](\w)/g, (_mark, letter: string) => letter.toUpperCase());

/** Keys may be written as the flags are, and an empty one counts as left out. */
function tidy(value: unknown): unknown {
  if (typeof value !== 'object' || !value || Array.isArray(value)) return value;
  const entries = Object.entries(value).filter(([key, item]) => item !== null && key !== '$schema');
  return Object.fromEntries(entries.map(([key, item]) => [camelCase(key), item]));
}

const documentSchema = z.strictObject({
  source: z.string('must be the path or URL of an OpenAPI document'),
  baseUrl: url.optional(),
  prefix: text.optional(),
  auth: byName(variables).optional(),
  headers: headers.optional(),
  tokenUrl: url.optional(),
  serverVariables: byName(text).optional(),
  include: texts.optional(),
  exclude: texts.optional(),
});

const fileSchema = z.looseObject({
  sources: texts.default([]),
  documents: z.array(z.preprocess(tidy, documentSchema)).default([]),
});

/**
 * Gives the command's options the values in the file, unless a flag or the environment set them, and sets `documents`.
 * Returns the file's other sources. Paths start at the file's folder.
 */
export async function applyConfigFile(file: string, command: Command): Promise<string[]> {
  const fault = (place: string, reason: string) =>
    new PosternError('invalid_config', `${file}: ${place && `"${place}": `}${reason.replace(/\.$/, '')}.`);
  const locate = (path: string) => (isUrl(path) ? path : resolve(dirname(file), path));
  const parsed = fileSchema.safeParse(tidy((await readSettingsFile(file)) ?? {}));
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues as [z.core.$ZodIssue];
    throw fault(toDotPath(path), message);
  }

  const { sources, documents, ...values } = parsed.data;
  const flags = sharedSettings(command.opts());
  const beaten = documents.map(
    (own): DocumentSettings => ({
      ...own,
      source: locate(own.source),
      ...(flags.baseUrl && { baseUrl: flags.baseUrl }),
      auth: Object.fromEntries(
        Object.entries(own.auth ?? {}).map(([scheme, names]) => [scheme, flags.auth[scheme] ?? names]),
      ),
      headers: mergeHeaders(own.headers, flags.headers),
    }),
  );
  command.setOptionValue('documents', beaten);

  for (const [key, value] of Object.entries(values)) {
    const option = command.options.find(({ long = '' }) => [camelCase(long), `${camelCase(long)}s`].includes(key));
    if (!option || /^(config|version)$/.test(key)) throw fault(key, 'there is no such option. --help lists them');
    const name = option.attributeName();
    if (/^(cli|env)$/.test(command.getOptionValueSource(name) ?? '')) continue;
    try {
      command.setOptionValueWithSource(name, optionValue(option, value, locate), 'config');
      // Commander leaves these few unchecked, and here their error can name the file.
      sharedSettings({ [name]: command.getOptionValue(name) });
    } catch (error) {
      throw error instanceof InvalidArgumentError || error instanceof PosternError ? fault(key, error.message) : error;
    }
  }
  return sources.map(locate);
}

/** What the option would hold had it been given once for each item. */
function optionValue(option: Option, value: unknown, locate: (path: string) => string): unknown {
  if (!option.required && !option.optional) {
    const word = typeof value === 'object' ? '' : String(value).toLowerCase();
    if (word !== 'true' && word !== 'false') throw new InvalidArgumentError('It must be true or false.');
    return (word === 'true') !== option.negate;
  }
  const spell = (item: string) => (option.argChoices ? item.trim().toLowerCase() : item);
  const given = itemsOf(option, value).map((item) => (takesPath(option) ? locate(item) : spell(item)));
  const parse = option.parseArg ?? ((item: string) => item);
  const result = given.reduce<unknown>((earlier, item) => parse(item, earlier), option.defaultValue);
  if (given.length > 1 && typeof result !== 'object') throw new InvalidArgumentError('It takes one value.');
  return result;
}

/** `--auth` and `--header` both take `NAME=VALUE`, which the file may write as a map. */
function itemsOf({ long }: Option, value: unknown): string[] {
  const takesPairs = long === '--auth' || long === '--header';
  return [value].flat().flatMap((item) => {
    const single = text.safeParse(item).data;
    if (single !== undefined) return [single];
    const pairs = takesPairs ? byName(text).safeParse(item).data : undefined;
    if (pairs) return Object.entries(pairs).map((pair) => pair.join('='));
    throw new InvalidArgumentError(takesPairs ? 'It must map names to text.' : 'It must be text or a number.');
  });
}
