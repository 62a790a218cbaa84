import { defineConfig } from 'vitest/config';

// Tests import the built packages and start the built CLI, so `pnpm build` comes first.
export default defineConfig({
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    exclude: ['test/servers/**'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
