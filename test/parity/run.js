// npm run parity [-- BROWSER…]: checks that browsers compute Node's bytes, and that the studio works in Firefox and WebKit.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { findChromium, launchOptions } from '../browser/chromium.js';
import { serveSite } from '../browser/serve.js';
import { BROWSERS, missingFor, withBrowser } from './browsers.js';
import { journey } from './journey.js';

const PICTURES = fileURLToPath(new URL('../../test-results/parity', import.meta.url));
const NAMES = ['Chromium', ...Object.keys(BROWSERS)];
const DIGESTS = `import('/digests.js').then(({ digests }) => digests())`;

const chosen = process.argv.length > 2 ? process.argv.slice(2) : NAMES;
for (const name of chosen) assert.ok(NAMES.includes(name), `Expected one of ${NAMES.join(', ')}, but got ${name}`);

const entry = fileURLToPath(new URL('digests.js', import.meta.url));
const [{ output }] = await build({
  configFile: false,
  logLevel: 'error',
  build: {
    write: false,
    minify: true,
    lib: { entry, formats: ['es'] },
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
const inNode = await (await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`)).digests();

const library = createServer(({ url }, response) => {
  const [type, body] = url === '/digests.js' ? ['text/javascript', output[0].code] : ['text/html', '<!doctype html>'];
  response.writeHead(200, { 'content-type': type }).end(body);
}).listen(0, '127.0.0.1');
await once(library, 'listening');
const libraryUrl = `http://127.0.0.1:${library.address().port}/`;
const site = await serveSite();

function compare(browser, digests) {
  const names = Object.keys(inNode);
  const different = names.filter((name) => digests[name] !== inNode[name]);
  if (different.length > 0) fail(browser, `differs from Node on ${different.join(', ')}`);
  else console.log(`${browser}: the same as Node on all ${names.length} recipes`);
}

function fail(browser, reason) {
  console.error(`${browser}: ${reason}`);
  process.exitCode = 1;
}

/** Its journeys are the browser tests. */
async function checkChromium() {
  if (!findChromium()) return fail('Chromium', 'not run, as it is not installed');
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage();
    await page.goto(libraryUrl);
    compare(`Chromium ${browser.version()}`, await page.evaluate(DIGESTS));
  } finally {
    await browser.close();
  }
}

async function checkOther(name) {
  const missing = missingFor(BROWSERS[name]);
  if (missing.length > 0) return fail(name, `not run, as PATH lacks ${missing.join(' and ')}`);
  mkdirSync(PICTURES, { recursive: true });
  const home = mkdtempSync(join(tmpdir(), 'meteor-garden-'));
  await withBrowser(BROWSERS[name], home, async (driver) => {
    const browser = `${name} ${(await driver.getCapabilities()).getBrowserVersion()}`;
    await driver.get(libraryUrl);
    compare(browser, await driver.executeScript(`return ${DIGESTS}`));
    const pictureAt = (step) => join(PICTURES, `${name}-${step}.png`);
    await journey(driver, { url: site.url, downloads: home, pictureAt });
    console.log(`${browser}: opened, dragged, drew a road, downloaded Node's PNG and reloaded`);
  }).finally(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
}

for (const name of chosen) {
  await (name === 'Chromium' ? checkChromium() : checkOther(name)).catch((error) => fail(name, error.message));
}
library.close();
site.close();
