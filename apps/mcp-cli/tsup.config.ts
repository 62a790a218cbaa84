import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/postern.ts', 'src/postern-mcp.ts'],
  format: 'esm',
  target: 'node20',
  noExternal: [/./],
  minify: true,
  clean: true,
  banner: {
    // The CommonJS libraries in the bundle load Node's own modules with `require`.
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
  esbuildOptions(options) {
    // jsonc-parser's `main` is a UMD file that cannot be bundled.
    options.mainFields = ['module', 'main'];
  },
});
