// One visit to the built studio, with real mouse and key events: open, drag a slider, draw a road, download, reload.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { By, Key, until } from 'selenium-webdriver';
import { exportProject, recipeFromLink } from '../../dist/node/index.js';
import { shareOfPixels } from '../browser/studio.js';

const PATIENCE_MS = 180_000;

/** Runs in the page. These drivers do not pass on the console. */
function noteErrors() {
  window.errors = [];
  console.error = (...parts) => window.errors.push(parts.join(' '));
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
}

/** Throws at the first step that goes wrong. `pictureAt` gives the path for a step's screenshot. */
export async function journey(driver, { url, downloads, pictureAt }) {
  const waitFor = (what, condition) => driver.wait(condition, PATIENCE_MS, `Waited in vain for ${what}`);
  const find = (locator) => waitFor(locator, until.elementLocated(locator));
  const press = async (name) => (await find(By.xpath(`//button[normalize-space()="${name}"]`))).click();
  const recipe = async () => recipeFromLink(await driver.getCurrentUrl());

  /** Checks what every step must leave on the screen, and gives the 2D map. */
  const look = async (step) => {
    await find(By.css('body[data-state=ready] #view[data-settled]'));
    const picture = Buffer.from(await driver.takeScreenshot(), 'base64');
    writeFileSync(pictureAt(step), picture);
    const { faults, map } = await driver.executeScript(() => ({
      faults: [...document.querySelectorAll('[role=alert], #limitation .notice')]
        .map(({ textContent }) => textContent)
        .concat(window.errors),
      map: document.querySelector('#minimap canvas').toDataURL(),
    }));
    assert.deepEqual(faults, [], `After "${step}": ${faults.join(' ')}`);
    // Nothing but the island is green.
    const green = shareOfPixels(decode(picture), (r, g, b) => g > r + 5 && g > b + 15);
    assert.ok(green > 0.005, `After "${step}" the view shows no land`);
    return map;
  };

  await driver.manage().window().setRect({ width: 1280, height: 860 });
  await driver.get(url);
  await driver.executeScript(noteErrors);
  const [firstMap, opened] = [await look('open'), await recipe()];

  const origin = await find(By.css('[data-name=count] .lil-slider'));
  await driver.actions().move({ origin, x: -45 }).press().move({ origin, x: -35, duration: 300 }).release().perform();
  await waitFor('the slider to edit', async () => (await recipe()).layers[0].count !== opened.layers[0].count);
  const draggedMap = await look('drag');
  assert.ok(draggedMap !== firstMap, 'The slider left the land as it was');

  await press('Draw');
  await press('Road');
  const view = await find(By.css('#view'));
  for (const x of [-40, 60]) await driver.actions().move({ origin: view, x, y: 55 }).click().perform();
  await driver.actions().sendKeys(Key.ENTER).perform();
  await waitFor('a road', async () => (await recipe()).layers.some(({ type }) => type === 'road'));
  const [roadMap, withRoad] = [await look('road'), await recipe()];
  assert.ok(roadMap !== draggedMap, 'The road left the land as it was');

  await press('Share');
  const dialog = await find(By.css('dialog'));
  await driver.actions().move({ x: 5, y: 300 }).click().perform();
  await waitFor('a click beside a dialog to close it', until.stalenessOf(dialog));

  await press('Download PNG');
  const { bytes } = await exportProject({ recipe: withRoad }, { format: 'png', bits: 16 });
  const saved = await waitFor('a whole PNG', () =>
    readdirSync(downloads, { recursive: true })
      .filter((name) => name.endsWith('.png'))
      .map((name) => readFileSync(join(downloads, name)))
      .find((file) => file.subarray(-8).includes('IEND')),
  );
  assert.ok(saved.equals(bytes), 'The download differs from the PNG that Node writes');
  await look('download');

  await driver.navigate().refresh();
  await driver.executeScript(noteErrors);
  assert.ok((await look('reload')) === roadMap, 'The reload brought other land');
  assert.deepEqual(await recipe(), withRoad);

  // Without a link, the terrain comes from the browser's storage.
  await driver.get(url);
  await find(By.css('body[data-state]'));
  assert.deepEqual(await recipe(), withRoad);
}
