import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { index: 'src/index.ts', options: 'src/options/index.ts', reporting: 'src/reporting.ts' },
  format: 'esm',
  target: 'node20',
  clean: true,
});
