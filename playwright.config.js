import { defineConfig } from '@playwright/test';
import { findChrome, QUIET_FLAGS } from './scripts/lib/browser.js';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120000,
  expect: { timeout: 20000 },
  use: {
    actionTimeout: 20000,
    launchOptions: { executablePath: findChrome(), args: QUIET_FLAGS },
    // Only the tests of offline play need one, and it would hide requests from the others.
    serviceWorkers: 'block',
  },
});
