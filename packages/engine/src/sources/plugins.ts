import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PosternError } from '@postern/runner/model';
import type { PluginFormat } from '@postern/store';
import type { Plugin } from '../options/options';

/** The formats of the plugins, in order. A plugin is the operator's own code, and runs with all of Postern's rights. */
export async function loadFormats(plugins: (string | Plugin)[] = []): Promise<PluginFormat[]> {
  const formats: PluginFormat[] = [];
  for (const [index, plugin] of plugins.entries()) {
    const isPath = typeof plugin === 'string';
    const name = isPath ? plugin : `number ${index + 1}`;
    for (const format of formatsOf(isPath ? await importPlugin(plugin) : plugin, name)) {
      const { detect, load, find } = format;
      const methods = { detect: detect.bind(format), load: load.bind(format), find: find?.bind(format) };
      formats.push({ name: format.name, plugin: name, ...methods });
    }
  }
  return formats;
}

const faulty = (name: string, reason: string) => new PosternError('invalid_plugin', `The plugin ${name} ${reason}`);

async function importPlugin(path: string): Promise<unknown> {
  if (!existsSync(path)) throw faulty(path, 'does not exist. Check the path.');
  try {
    const { default: exported } = await import(pathToFileURL(resolve(path)).href);
    // TypeScript and Babel compile a default export to this.
    return exported?.default ?? exported;
  } catch (error) {
    const [reason] = String(error).split('\n');
    throw faulty(path, `failed to load (${reason}). Mend it, or leave it out.`);
  }
}

function formatsOf(plugin: unknown, name: string): PluginFormat[] {
  const { formats } = Object(plugin) as { formats?: unknown };
  if (!Array.isArray(formats)) throw faulty(name, 'has no formats. Its default export must be { formats: [...] }.');
  for (const [index, format] of formats.entries()) {
    const members = { name: 'string', detect: 'function', load: 'function' };
    const missing = Object.entries(members).find(([key, type]) => typeof format?.[key] !== type);
    if (missing) throw faulty(name, `lacks formats[${index}].${missing[0]}, which must be a ${missing[1]}.`);
  }
  return formats;
}
