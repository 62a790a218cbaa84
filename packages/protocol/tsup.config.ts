import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    results: 'src/results/index.ts',
    testing: 'src/testing/index.ts',
    'sdk-v1': 'src/sdk-v1.ts',
  },
  format: 'esm',
  target: 'node20',
  clean: true,
});
