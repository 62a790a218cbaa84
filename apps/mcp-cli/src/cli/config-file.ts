import { dirname, resolve } from 'node:path';
import { PosternError } from '@postern/runner/model';
import { readSettingsFile } from '@postern/store';
import { type Command, InvalidArgumentError, type Option } from 'commander';
import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { type DocumentSettings, sharedSettings } from '../backends/api/options';

const text = z.union([z.string(), z.number().transform(String)], 'must be text');
const texts = z.preprocess((value) => [value].flat(), z.array(text));
const textsByName = z.record(z.string(), text, 'must map names to text');
const httpUrl = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// URL' });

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
  baseUrl: httpUrl.optional(),
  prefix: text.optional(),
  auth: textsByName.optional(),
  headers: textsByName.optional(),
  tokenUrl: httpUrl.optional(),
  serverVariables: textsByName.optional(),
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
  const locate = (path: string) => (/^https?:\/\//i.test(path) ? path : resolve(dirname(file), path));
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
        Object.entries(own.auth ?? {}).map(([scheme, name]) => [scheme, flags.auth[scheme] ?? name]),
      ),
      headers: { ...own.headers, ...flags.headers },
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
    } catch (error) {
      throw error instanceof InvalidArgumentError ? fault(key, error.message) : error;
    }
  }
  return sources.map(locate);
}

/** What the option would hold had it been given once for each item. */
function optionValue(option: Option, value: unknown, locate: (path: string) => string): unknown {
  if (!option.required && !option.optional) {
    if (typeof value !== 'boolean') throw new InvalidArgumentError('It must be true or false.');
    return option.negate ? !value : value;
  }
  const separator = option.long === '--header' ? ': ' : '=';
  const items =
    typeof value === 'object' && !Array.isArray(value)
      ? Object.entries(value as object).map((pair) => pair.join(separator))
      : [value].flat();
  const given = items.map((item) => (/<(file|dir|path)/.test(option.flags) ? locate(String(item)) : String(item)));
  const parse = option.parseArg ?? ((item: string) => item);
  const result = given.reduce<unknown>((earlier, item) => parse(item, earlier), option.defaultValue);
  if (given.length > 1 && typeof result !== 'object') throw new InvalidArgumentError('It takes one value.');
  return result;
}
