import { defineConfig } from '@playwright/test';
import { launchOptions } from './chromium.js';

export default defineConfig({
  testMatch: '*.spec.js',
  globalSetup: './serve.js',
  outputDir: process.env.TEST_OUTPUT ?? '../../test-results',
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  // Small, because WebGL is drawn in software where there is no GPU.
  use: { viewport: { width: 900, height: 620 }, reducedMotion: 'reduce', launchOptions: launchOptions() },
});
