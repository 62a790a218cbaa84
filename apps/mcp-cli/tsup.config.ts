import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import { defineConfig } from 'tsup';
import { bundledPackages, licenseNotices, NOTICES_FILE } from '../../packaging/licenses';
import { link } from './build/link';

/** On Node the MCP SDK loads Ajv at start-up, to check what Postern never asks it to. Its browser build does not. */
const sdkWithoutAjv: Plugin = {
  name: 'sdk-without-ajv',
  setup: (build) =>
    build.onResolve({ filter: /^@modelcontextprotocol\/server\/_shims$/ }, ({ resolveDir }) => ({
      path: join(resolveDir, 'shimsBrowser.mjs'),
    })),
};

/** Commander loads `child_process` for subcommands that are other programs, and Postern has none. */
const commanderWithoutSpawn: Plugin = {
  name: 'commander-without-spawn',
  setup(build) {
    build.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /[\\/]commander[\\/]/.test(importer) ? { path, namespace: 'empty' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: '' }));
  },
};

/** The SDK's own files hold these two, and the libraries' hold their threads, so the bundler sees none of them. */
const INSIDE_SDK = ['node_modules/@cfworker/json-schema', 'node_modules/content-type'];
const THREAD_NOTICES = ['runner', 'engine'].map((name) => join('node_modules/@postern', name, NOTICES_FILE));

const licenses: Plugin = {
  name: 'licenses',
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      if (!metafile) return;
      const notices = licenseNotices([...bundledPackages(metafile), ...INSIDE_SDK]);
      mkdirSync('dist', { recursive: true });
      writeFileSync(NOTICES_FILE, notices + THREAD_NOTICES.map((file) => readFileSync(file, 'utf8')).join(''));
    });
  },
};

const ENTRIES = ['postern', 'postern-mcp'];
const CHUNKS = 'dist/chunks';

rmSync('dist', { recursive: true, force: true });

export default defineConfig({
  entry: ENTRIES.map((entry) => `src/${entry}.ts`),
  outDir: CHUNKS,
  format: 'esm',
  target: 'node20',
  noExternal: [/./],
  minify: true,
  removeNodeProtocol: false,
  esbuildPlugins: [sdkWithoutAjv, commanderWithoutSpawn, licenses],
  onSuccess: () => link(ENTRIES, CHUNKS, 'dist'),
  esbuildOptions(options) {
    // jsonc-parser's `main` is a UMD file that cannot be bundled.
    options.mainFields = ['module', 'main'];
    // The libraries' chunks import each other only to keep their order.
    options.logOverride = { 'ignored-bare-import': 'silent' };
  },
});
