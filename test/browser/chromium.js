import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

// The shell comes first: a whole browser spends over a second on the address bar of each test's unseen window.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map(
    (name) => `${process.env[name]}\\Google\\Chrome\\Application\\chrome.exe`,
  ),
];

/** The path of a Chrome or Chromium on this machine, if there is one. */
export function findChromium() {
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true }));
  const candidates = [process.env.CHROME_PATH, ...onPath, ...USUAL_PLACES, chromium.executablePath()];
  return candidates.find((path) => path && existsSync(path));
}

export function launchOptions() {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--enable-unsafe-swiftshader',
    ],
  };
}
