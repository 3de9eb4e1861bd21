// Retakes the pictures in docs/pictures from the built site: `npm run pictures`, or `npm run pictures -- studio`.
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium.js';
import { serveSite } from './serve.js';
import { Studio } from './studio.js';

/** Each sets the studio up, and may return the part of the page to keep. */
const scenes = {
  studio: (studio) => studio.open(),
};

const wanted = process.argv.slice(2);
const site = await serveSite();
const browser = await chromium.launch(launchOptions());
for (const [name, setUp] of Object.entries(scenes)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce' });
  const clip = await setUp(new Studio(page, site.url));
  await page.waitForTimeout(3000);
  const path = fileURLToPath(new URL(`../../docs/pictures/${name}.jpg`, import.meta.url));
  await page.screenshot({ path, clip, quality: 80, timeout: 120_000 });
  await page.close();
}
await browser.close();
site.close();
