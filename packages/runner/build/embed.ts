import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { bundledPackages, licenseNotices, NOTICES_FILE } from '../../../packaging/licenses';
import { LIBRARIES, type LibraryName } from '../src/sandbox/libraries';
import { createImage, type Image } from '../src/sandbox/worker/image';

const require = createRequire(resolve('package.json'));
const QUICKJS = '@jitl/quickjs-wasmfile-release-sync';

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

  async function worker(): Promise<{ code: string; image: Image }> {
    const guest = await bundle({
      entryPoints: ['src/sandbox/guest/main.ts'],
      // The package says that it has no side effects, which is true of all but the guest.
      ignoreAnnotations: true,
      format: 'iife',
      globalName: 'guest',
      banner: { js: '(function (native) {' },
      footer: { js: 'return guest; })' },
      define: { SUGAR_METHODS: JSON.stringify(await sugarMethods()) },
    });
    const wasm = await readFile(require.resolve(`${QUICKJS}/wasm`));
    const code = await bundle({
      entryPoints: ['src/sandbox/worker/main.ts'],
      platform: 'node',
      // The ES module build reads `import.meta.url`, which a worker made from text does not have.
      alias: { [`${QUICKJS}/emscripten-module`]: require.resolve(`${QUICKJS}/emscripten-module`) },
    });
    return { code, image: await createImage(wasm, guest) };
  }

  async function library(name: LibraryName): Promise<string> {
    // What another library holds is fetched with the sandbox's own `require`, so that there is one copy of it.
    const shared = ['buffer', 'events', 'stream', 'string_decoder', 'util', 'path', 'url', 'timers', 'jquery', 'fs'];
    const code = await bundle({
      stdin: { contents: LIBRARIES[name], resolveDir: '.' },
      external: shared.filter((other) => other !== name),
      // xml2js takes any version of sax, and the newest needs web streams.
      alias: { sax: require.resolve('sax') },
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
        if (path === 'libraries') {
          const loaders = Object.keys(LIBRARIES).map((name) => `'${name}': () => import('embedded:${name}')`);
          return { contents: `export default { ${loaders.join(', ')} }` };
        }
        if (path === 'worker') return { contents: `export default ${JSON.stringify(await worker())}` };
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
