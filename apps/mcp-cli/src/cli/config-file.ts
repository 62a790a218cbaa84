import { dirname, resolve } from 'node:path';
import { type DocumentSettings, engineSettings, mergeHeaders, sharedSettings, tidyKeys } from '@postern/engine/options';
import { nearestName } from '@postern/protocol';
import { PosternError } from '@postern/runner/model';
import { readSettingsFile } from '@postern/store';
import { type Command, InvalidArgumentError, type Option } from 'commander';
import { hasScheme, pathOf } from './path-options';

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isText = (value: unknown) => ['string', 'number', 'boolean'].includes(typeof value);

/**
 * Gives the command's options the values in the file, unless a flag or the environment set them, and sets `documents`.
 * Returns the file's other sources. Paths start at the file's folder.
 */
export async function applyConfigFile(file: string, command: Command): Promise<string[]> {
  const fault = (place: string, reason: string) =>
    new PosternError('invalid_config', `${file}: ${place && `"${place}": `}${reason.replace(/\.$/, '')}.`);
  const locate = (path: string) => (hasScheme(path) ? path : resolve(dirname(file), path));
  const content = tidyKeys((await readSettingsFile(file)) ?? {});
  if (!isMap(content)) throw fault('', 'It must map options to their values');

  const { sources: givenSources, documents: givenDocuments, ...values } = content;
  const checked = () => {
    try {
      return engineSettings({ sources: givenSources, documents: givenDocuments });
    } catch (error) {
      throw error instanceof PosternError ? fault('', error.message) : error;
    }
  };
  const { sources = [], documents = [] } = checked();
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
    const option = command.options.find((each) => keysOf(each).includes(key));
    if (!option || /^(config|version)$/.test(key)) {
      const near = !option && nearestName(key, ['sources', 'documents', ...command.options.flatMap(keysOf)]);
      throw fault(key, `there is no such option. ${near ? `Write "${near}"` : '--help lists them'}`);
    }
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
  return sources.map((source) => {
    if (typeof source === 'string') return locate(source);
    throw fault('sources', 'each must be a path or a URL');
  });
}

/** A key is the flag's name, in the singular or the plural. */
function keysOf(option: Option): string[] {
  const [key] = Object.keys(tidyKeys({ [option.name()]: true }) as object);
  return [`${key}`, `${key}s`];
}

/** What the option would hold had it been given once for each item. */
function optionValue(option: Option, value: unknown, locate: (path: string) => string): unknown {
  if (!option.required && !option.optional) {
    const word = typeof value === 'object' ? '' : String(value).toLowerCase();
    if (word !== 'true' && word !== 'false') throw new InvalidArgumentError('It must be true or false.');
    return (word === 'true') !== option.negate;
  }
  const spell = (item: string) => (option.argChoices ? item.trim().toLowerCase() : item);
  const given = itemsOf(option, value).map((item) => pathOf(option, item, locate) ?? spell(item));
  const parse = option.parseArg ?? ((item: string) => item);
  const result = given.reduce<unknown>((earlier, item) => parse(item, earlier), option.defaultValue);
  if (given.length > 1 && typeof result !== 'object') throw new InvalidArgumentError('It takes one value.');
  return result;
}

/** `--auth` and `--header` both take `NAME=VALUE`, which the file may write as a map. */
function itemsOf({ long }: Option, value: unknown): string[] {
  const takesPairs = long === '--auth' || long === '--header';
  return [value].flat().flatMap((item) => {
    if (isText(item)) return [String(item)];
    if (takesPairs && isMap(item) && Object.values(item).every(isText))
      return Object.entries(item).map((pair) => pair.join('='));
    throw new InvalidArgumentError(takesPairs ? 'It must map names to text.' : 'It must be text or a number.');
  });
}
