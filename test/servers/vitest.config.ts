import { defineConfig } from 'vitest/config';

// These tests start real servers, which `.ci/install` provides, so they stand apart from the others.
export default defineConfig({
  test: { include: ['test/servers/*.test.ts'], testTimeout: 300_000, hookTimeout: 300_000, fileParallelism: false },
});
