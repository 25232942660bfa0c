import { defineConfig } from '@playwright/test';
import { THRIFTY_SWITCHES } from './support/switches';

// build/run.js finds the runtimes and sets these variables.
const { PLYSCOPE_SUITE: suite = 'e2e', PLYSCOPE_ELECTRON, PLYSCOPE_CHROMIUM } = process.env;

export default defineConfig({
  testDir: suite,
  outputDir: '../test-results',
  reporter: 'list',
  forbidOnly: true,
  workers: suite === 'e2e' ? 2 : 1,
  // These only end a test that is stuck, so they leave room for a slow and busy machine.
  timeout: suite === 'e2e' ? 180_000 : 300_000,
  expect: { timeout: 30_000, toPass: { timeout: 30_000, intervals: [50, 100, 250] } },
  projects: [
    PLYSCOPE_ELECTRON && { name: 'electron' },
    PLYSCOPE_CHROMIUM && {
      name: 'browser',
      testIgnore: /desktop/,
      use: { launchOptions: { executablePath: PLYSCOPE_CHROMIUM, args: THRIFTY_SWITCHES } },
    },
  ].filter(Boolean),
});
