// Retakes the pictures in docs/pictures from the built site: `npm run pictures`, or `npm run pictures -- studio`.
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { presets } from '../../dist/node/index.js';
import { launchOptions } from './chromium.js';
import { serveSite } from './serve.js';
import { hashOf, Studio } from './studio.js';

const WHOLE = { width: 1440, height: 900 };
const TILE = { width: 1060, height: 560 };
const VIEW_ALONE = '#tools, #minimap, #view-buttons { display: none }';

/** Each sets the studio up. A tile shows the view alone. */
const scenes = {
  studio: { setUp: (studio) => studio.open() },
  daleks: {
    tile: true,
    async setUp({ page, url }) {
      await page.goto(`${url}${hashOf(presets['meteor-garden'])}&game=campaign&level=2&seed=4&span=0.3`);
      await page.getByText('Turn 0').waitFor({ timeout: 60_000 });
    },
  },
};
const brief = presets['valley-town'];
const tiles = {
  ...Object.fromEntries(Object.entries(presets).filter(([, { version }], index) => index > 0 && version === 2)),
  'drawing-shapes': {
    ...brief,
    layers: brief.layers.slice(
      0,
      brief.layers.findIndex(({ type }) => type === 'erosion'),
    ),
  },
  'drawing-river': {
    ...brief,
    layers: brief.layers.slice(
      0,
      brief.layers.findIndex(({ type }) => type === 'pad'),
    ),
  },
};
for (const [name, recipe] of Object.entries(tiles)) {
  scenes[name] = {
    tile: true,
    async setUp(studio) {
      await studio.open(recipe);
      await studio.page.locator('#view').focus();
      const closer = recipe.name === brief.name ? ['+'] : ['+', '+', '+'];
      for (const key of [...closer, 'ArrowDown']) await studio.page.keyboard.press(key);
      await studio.page.locator('#view').blur();
    },
  };
}

const wanted = process.argv.slice(2);
const site = await serveSite();
const browser = await chromium.launch(launchOptions());
for (const [name, { tile, setUp }] of Object.entries(scenes)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const page = await browser.newPage({ viewport: tile ? TILE : WHOLE, reducedMotion: 'reduce' });
  const studio = new Studio(page, site.url);
  await setUp(studio);
  await studio.ready();
  await studio.picture();
  const path = fileURLToPath(new URL(`../../docs/pictures/${name}.jpg`, import.meta.url));
  await (tile ? page.locator('#view') : page).screenshot({ path, quality: 78, style: tile && VIEW_ALONE });
  await page.close();
}
await browser.close();
site.close();
