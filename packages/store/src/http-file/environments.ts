import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isPlainSetting, PosternError, type Variable } from '@postern/runner/model';
import dotenv from 'dotenv';
import { ifExists } from '../files/read';
import type { FormatContext, Parse } from '../workspace/format';
import { type Environments, parseEditorSettings, parseEnvironments, SHARED } from './environment-file';
import { boundaryOf } from './neighbours';

/** What the files beside and above a `.http` file give it. */
export interface Settings {
  environments: Map<string, Variable[]>;
  /** `.env` and `$shared`, which hold with any environment or none. */
  shared: Variable[];
  dotenv?: Record<string, string>;
  names: Set<string>;
}

type Found<T> = { path: string; content: T } | undefined;

const PUBLIC_FILE = 'http-client.env.json';
const PRIVATE_FILES = ['http-client.private.env.json', 'http-client.env.json.user'];

export const NO_SETTINGS: Settings = { environments: new Map(), shared: [], names: new Set() };

const parseDotenv: Parse<Record<string, string>> = (text) => dotenv.parse(text);

/** Finds the settings of each folder. Folders that have the same files get the same object. */
export class SettingsFinder {
  /** The files that were read. They may hold secrets. */
  readonly files = new Set<string>();
  readonly warnings = new Set<string>();
  readonly #byFolder = new Map<string, Settings>();
  readonly #byFiles = new Map<string, Settings>();

  constructor(private readonly context: FormatContext) {}

  async of(folder: string): Promise<Settings> {
    const known = this.#byFolder.get(folder);
    if (known) return known;
    const isTop = (each: string) => existsSync(join(each, '.git'));
    const boundary = boundaryOf(this.context);
    const env = await this.#nearest(folder, '.env', parseDotenv, (each) => each === boundary);
    const open = [
      await this.#nearest(folder, join('.vscode', 'settings.json'), parseEditorSettings, isTop),
      await this.#nearest(folder, PUBLIC_FILE, parseEnvironments, isTop),
    ];
    // The secrets for one set of hosts must not be paired with the hosts of a file further down.
    const isLast = (each: string) => isTop(each) || join(each, PUBLIC_FILE) === open[1]?.path;
    const secret: Found<Environments>[] = [];
    for (const name of PRIVATE_FILES) secret.push(await this.#nearest(folder, name, parseEnvironments, isLast));

    const key = [env, ...open, ...secret].map((found) => found?.path).join('\0');
    const settings = this.#byFiles.get(key) ?? merge(open, secret, env?.content);
    this.#byFiles.set(key, settings);
    this.#byFolder.set(folder, settings);
    return settings;
  }

  async #nearest<T>(
    start: string,
    name: string,
    parse: Parse<T | undefined>,
    isLast: (folder: string) => boolean,
  ): Promise<Found<T>> {
    for (let folder = start; ; folder = dirname(folder)) {
      const path = join(folder, name);
      try {
        const content = await ifExists(this.context.read(path, parse));
        if (content) {
          this.files.add(path);
          return { path, content };
        }
      } catch (error) {
        if (!(error instanceof PosternError)) throw error;
        // `.env` is also a usual name for a folder of Python's.
        if (name !== '.env' || error.code !== 'file_unreadable') this.warnings.add(error.message);
        this.files.add(path);
        return undefined;
      }
      if (isLast(folder) || dirname(folder) === folder) return undefined;
    }
  }
}

function merge(open: Found<Environments>[], secret: Found<Environments>[], env?: Record<string, string>): Settings {
  const environments = new Map<string, Map<string, Variable>>();
  for (const found of [...open, ...secret]) {
    for (const [name, variables] of found?.content ?? []) {
      const merged = environments.get(name) ?? new Map<string, Variable>();
      environments.set(name, merged);
      for (const variable of variables)
        merged.set(variable.key, secret.includes(found) ? { ...variable, secret: true } : variable);
    }
  }
  const plain = Object.entries(env ?? {}).map(([key, value]) => ({ key, value, secret: !isPlainSetting(value) }));
  const shared = [...plain, ...(environments.get(SHARED)?.values() ?? [])];
  const names = [...plain.map(({ key }) => key), ...[...environments.values()].flatMap((each) => [...each.keys()])];
  environments.delete(SHARED);
  return {
    environments: new Map([...environments].map(([name, variables]) => [name, [...variables.values()]])),
    shared,
    dotenv: env,
    names: new Set(names),
  };
}
