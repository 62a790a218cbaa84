import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { bundledPackages, licenseNotices, NOTICES_FILE } from '../../../packaging/licenses';
import { SCRIPT_APIS } from '../src/model/script-apis';
import { LIBRARIES, type LibraryName } from '../src/sandbox/libraries';
import { createImage, type Image, pack } from '../src/sandbox/worker/image';

const require = createRequire(resolve('package.json'));
const QUICKJS = '@jitl/quickjs-wasmfile-release-sync';

const readWasm = () => readFile(require.resolve(`${QUICKJS}/wasm`));
const exporting = (value: unknown) => ({ contents: `export default ${JSON.stringify(value)}` });

/** A module that loads the chunk of each name on demand. */
function loaders(names: readonly string[], prefix = '') {
  const members = names.map((name) => `'${name}': () => import('embedded:${prefix}${name}')`);
  return { contents: `export default { ${members.join(', ')} }` };
}

/**
 * Turns `import('embedded:NAME')` into a chunk whose default export is the text of another bundle, so that the sandbox
 * needs no files beside the code. The licences of the packages in that text are written beside it.
 */
export function embed(): Plugin {
  const packageDirs = new Set<string>();

  async function bundle(options: BuildOptions): Promise<string> {
    const { outputFiles, metafile } = await build({
      bundle: true,
      minify: true,
      target: 'es2022',
      format: 'cjs',
      legalComments: 'none',
      logLevel: 'error',
      ...options,
      write: false,
      metafile: true,
    });
    for (const dir of bundledPackages(metafile)) packageDirs.add(dir);
    return outputFiles.map((file) => file.text).join('');
  }

  async function image(api: string): Promise<Image> {
    const guest = await bundle({
      entryPoints: ['src/sandbox/guest/main.ts'],
      alias: { 'embedded:api': `./src/sandbox/guest/apis/${api}/index.ts` },
      // The package says that it has no side effects, which is true of all but the guest.
      ignoreAnnotations: true,
      format: 'iife',
      globalName: 'guest',
      banner: { js: '(function (native) {' },
      footer: { js: 'return guest; })' },
      define: { SUGAR_METHODS: JSON.stringify(await sugarMethods()) },
    });
    return createImage(await readWasm(), guest);
  }

  async function worker(): Promise<{ code: string; wasm: string }> {
    const code = await bundle({
      entryPoints: ['src/sandbox/worker/main.ts'],
      platform: 'node',
      // The ES module build reads `import.meta.url`, which a worker made from text does not have.
      alias: { [`${QUICKJS}/emscripten-module`]: require.resolve(`${QUICKJS}/emscripten-module`) },
    });
    return { code, wasm: pack(await readWasm()) };
  }

  async function library(name: LibraryName): Promise<string> {
    // What another library holds is fetched with the sandbox's own `require`, so that there is one copy of it.
    const shared = ['buffer', 'events', 'stream', 'string_decoder', 'util', 'path', 'url', 'timers', 'jquery', 'fs'];
    const code = await bundle({
      stdin: { contents: LIBRARIES[name], resolveDir: '.' },
      external: shared.filter((other) => other !== name),
      // xml2js takes any version of sax, and the newest needs web streams.
      // ajv-formats asks for Ajv by the name under which Postman's older one is installed.
      alias: { sax: require.resolve('sax'), ...(name === 'ajv8' && { ajv: name }) },
      define: { global: 'globalThis' },
      tsconfigRaw: {},
    });
    return `(function (module, exports, require, process) {${code}\n})`;
  }

  return {
    name: 'embed',
    setup(plugin) {
      plugin.onResolve({ filter: /^embedded:/ }, ({ path }) => ({
        path: path.slice('embedded:'.length),
        namespace: 'embedded',
      }));
      plugin.onLoad({ filter: /./, namespace: 'embedded' }, async ({ path }) => {
        if (path === 'libraries') return loaders(Object.keys(LIBRARIES));
        if (path === 'images') return loaders(SCRIPT_APIS, 'image-');
        if (path === 'worker') return exporting(await worker());
        if (path.startsWith('image-')) return exporting(await image(path.slice('image-'.length)));
        return { contents: await library(path as LibraryName), loader: 'text' };
      });
      plugin.onEnd(async () => {
        await mkdir('dist', { recursive: true });
        await writeFile(NOTICES_FILE, licenseNotices(packageDirs));
      });
    },
  };
}

/** The names that Sugar adds to each built-in class, found by running it. */
async function sugarMethods(): Promise<Record<string, string[]>> {
  const owners = ['Object', 'Array', 'String', 'Number', 'Function', 'RegExp', 'Date'].flatMap((name) => [
    name,
    `${name}.prototype`,
  ]);
  const context = {};
  const names = (owner: string): string[] =>
    runInNewContext(
      `Object.getOwnPropertyNames(${owner}).filter((name) =>
         typeof Object.getOwnPropertyDescriptor(${owner}, name).value === 'function')`,
      context,
    );
  const before = owners.map(names);
  runInNewContext(await readFile(require.resolve('sugar'), 'utf8'), context);
  return Object.fromEntries(owners.map((owner, i) => [owner, names(owner).filter((n) => !before[i]?.includes(n))]));
}
