import { defineConfig } from 'tsup';
import { embed } from './build/embed';

export default defineConfig({
  entry: { index: 'src/index.ts', model: 'src/model/index.ts', redact: 'src/redact/index.ts' },
  format: 'esm',
  target: 'node20',
  clean: true,
  esbuildPlugins: [embed()],
});
