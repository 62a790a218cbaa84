import { defineConfig } from 'tsup';
import { embed } from './build/embed';

export default defineConfig({
  entry: { index: 'src/index.ts', options: 'src/options/index.ts', reporting: 'src/reporting.ts' },
  format: 'esm',
  target: 'node20',
  clean: true,
  esbuildPlugins: [embed],
});
