import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['**/*.test.ts'],
    setupFiles: ['support/seed.ts'],
    testTimeout: 60_000,
    isolate: false,
    maxWorkers: '100%',
  },
  cacheDir: '../node_modules/.vite',
});
