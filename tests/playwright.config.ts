import { defineConfig } from '@playwright/test';

// build/run.js finds the runtimes and sets these variables.
const { PLYSCOPE_SUITE: suite = 'e2e', PLYSCOPE_ELECTRON, PLYSCOPE_CHROMIUM } = process.env;

/** Opening, saving, copying, cancelling and the first screen. */
const WHERE_RUNTIMES_DIFFER = /study\.spec|@browser/;

export default defineConfig({
  testDir: suite,
  outputDir: '../test-results',
  reporter: 'list',
  forbidOnly: true,
  workers: suite === 'e2e' ? 2 : 1,
  timeout: suite === 'e2e' ? 90_000 : 300_000,
  expect: { timeout: 15_000 },
  projects: [
    PLYSCOPE_ELECTRON && { name: 'electron' },
    PLYSCOPE_CHROMIUM && {
      name: 'browser',
      testIgnore: /desktop/,
      ...(PLYSCOPE_ELECTRON && process.env.PLYSCOPE_BRIEF && { grep: WHERE_RUNTIMES_DIFFER }),
      use: { launchOptions: { executablePath: PLYSCOPE_CHROMIUM } },
    },
  ].filter(Boolean),
});
