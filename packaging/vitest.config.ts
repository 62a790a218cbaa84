import { defineConfig } from 'vitest/config';

// These tests install from the npm registry and take minutes, so they stand apart from the others.
export default defineConfig({
  test: { include: ['packaging/test/*.test.ts'], testTimeout: 900_000, hookTimeout: 900_000, fileParallelism: false },
});
