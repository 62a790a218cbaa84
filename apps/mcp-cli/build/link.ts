import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { rollup } from 'rollup';

/**
 * Turns esbuild's chunks into CommonJS files in `to`, which start a quarter faster. Node loads each ES module in several
 * asynchronous steps, and esbuild splits off every piece that two lazy parts share, even one that is loaded already.
 */
export async function link(entries: string[], from: string, to: string): Promise<void> {
  const bundle = await rollup({
    input: entries.map((entry) => join(from, `${entry}.js`)),
    external: isBuiltin,
    treeshake: false,
    // A plugin's module is named at run time and may be an ES module, so its import() must stay one.
    plugins: [
      {
        name: 'plugins',
        renderDynamicImport: ({ targetModuleId }) => (targetModuleId ? null : { left: 'import(', right: ')' }),
      },
    ],
    preserveEntrySignatures: false,
  });
  await bundle.write({
    dir: to,
    format: 'cjs',
    dynamicImportInCjs: false,
    compact: true,
    hoistTransitiveImports: false,
    chunkFileNames: '[hash].js',
    hashCharacters: 'base36',
  });
  writeFileSync(join(to, 'package.json'), '{ "type": "commonjs" }\n');
  for (const entry of entries) chmodSync(join(to, `${entry}.js`), 0o755);
  rmSync(from, { recursive: true });
}
