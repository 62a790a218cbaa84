import { isFilePath, type LibraryName, moduleNamed } from '../../libraries';
import type { ScriptApi } from '../api';
import { chai } from '../assertions/chai';
import { call, compile, evaluate, SandboxError } from '../bridge';
import { queueMicrotask, timerFunctions } from '../events';
import { uuid } from '../globals/random';
import { speedUpBuffer } from './buffer';
import { loadSugar } from './sugar';

// biome-ignore lint/suspicious/noExplicitAny: the libraries have no types here, and are mostly just handed to scripts
type Exports = any;
type Module = { exports: Exports };
type Factory = (module: Module, exports: Exports, require: (name: string) => Exports, process?: object) => void;

const libraries = new Map<LibraryName, Module>();
const files = new Map<string, Module>();

/** What the browser builds of Node's modules expect. Scripts do not see it. */
const process = {
  browser: true,
  env: {},
  version: '',
  versions: {},
  cwd: () => '/',
  nextTick: (callback: (...args: unknown[]) => void, ...args: unknown[]) => queueMicrotask(() => callback(...args)),
};

/** A module is listed before it runs, so that modules can require each other. */
function load<Key>(loaded: Map<Key, Module>, key: Key, run: (module: Module) => void): Exports {
  const known = loaded.get(key);
  if (known) return known.exports;
  const module = { exports: {} };
  loaded.set(key, module);
  try {
    run(module);
  } catch (error) {
    loaded.delete(key);
    throw error;
  }
  return module.exports;
}

export function library(name: LibraryName): Exports {
  const forLibrary = (request: string) => (moduleNamed(request) ? requireModule(request) : {});
  return load(libraries, name, (module) =>
    evaluate<Factory>(`library:${name}`, (factory) => {
      const run = () => factory.call(module.exports, module, module.exports, forLibrary, process);
      if (name === 'sugar') loadSugar(run);
      else run();
      if (name === 'buffer') speedUpBuffer(module.exports.Buffer);
    }),
  );
}

function requireFile(path: string, from: string | null): Exports {
  const id = call('findModule', path, from);
  return load(files, id, (module) => {
    const factory = compile<Factory>(`module:${id}`);
    factory.call(module.exports, module, module.exports, (request) => requireFrom(request, id));
  });
}

/** The files that were required run anew when they are next required. */
export const forgetFiles = () => files.clear();

const uuidModule = Object.assign(() => uuid(), { v4: () => uuid() });

const apiModules = new Map<string, () => unknown>();
let apiGlobals: ScriptApi['globals'] = {};

export function addModules({ modules = {}, globals }: ScriptApi): void {
  apiGlobals = globals;
  for (const [name, make] of Object.entries(modules)) apiModules.set(name, make);
}

function requireFrom(request: string, from: string | null): Exports {
  if (apiModules.has(request)) return apiModules.get(request)?.();
  if (isFilePath(request)) return requireFile(request, from);
  const name = moduleNamed(request);
  switch (name) {
    case undefined:
      throw new SandboxError(
        'script_unsupported',
        `Cannot find module '${request}'. A script can require the built-in libraries, and files of the workspace by a path that starts with ./`,
      );
    case 'atob':
    case 'btoa':
      return apiGlobals[name];
    case 'chai':
      return chai;
    case 'json':
      return JSON;
    case 'timers':
      return timerFunctions;
    case 'uuid':
      return uuidModule;
    default:
      return library(name);
  }
}

export function requireModule(request: unknown): Exports {
  return requireFrom(String(request), null);
}
