import axe from 'axe-core';
import { expect, SMALL, test } from './studio.js';

test.use({ pixels: false });

async function seriousFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

test('axe finds nothing serious in the studio, its dialogs or the game', async ({ studio, page }) => {
  await studio.open({ ...SMALL, size: 33 });
  await studio.type('name', 'Saved');
  await studio.button('Meteor').click();
  expect(await seriousFaults(page)).toEqual([]);
  for (const name of [
    'My terrains',
    'Presets',
    'Meteor Lab',
    'Describe',
    'Share',
    'Export',
    'Add layer',
    'Keyboard shortcuts',
  ]) {
    await studio.button(name).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    expect(await seriousFaults(page), name).toEqual([]);
    await page.keyboard.press('Escape');
  }
  await studio.button('Play Daleks').click();
  await expect(page.locator('#game-stats')).toBeVisible();
  expect(await seriousFaults(page)).toEqual([]);
});

test.describe('by keyboard', () => {
  test.use({ webgl: false });

  test('Tab reaches every control, arrows move a slider, and ? lists the shortcuts', async ({ studio, page }) => {
    await studio.open(SMALL);
    const controls = page.locator(':is(button, input, select):visible:enabled');
    await page.evaluate(() =>
      addEventListener('focusin', ({ target }) => target.toggleAttribute('data-reached', true)),
    );
    // A few stops, such as scrolling areas, are not controls.
    for (let left = (await controls.count()) + 3; left > 0; left--) await page.keyboard.press('Tab');
    const missed = controls.and(page.locator(':not([data-reached])'));
    expect(await missed.evaluateAll((all) => all.map((control) => control.outerHTML))).toEqual([]);

    await studio.control('count').locator('input').press('ArrowUp');
    expect((await studio.recipe()).layers[0].count).toBeGreaterThan(60);
    await page.keyboard.press('Enter');
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog')).toContainText('Meteor tool');
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('every button of the bars is on the screen, and taps strike and play', async ({ studio, page }) => {
    await studio.open({ ...SMALL, size: 65 });
    for (const control of await page.locator(':is(#bar, #tools, #view-buttons) button:visible').all()) {
      await expect(control).toBeInViewport({ ratio: 1 });
    }
    await studio.button('Meteor').tap();
    await page.touchscreen.tap(...(await studio.pointAt(0.5, 0.55)));
    expect((await studio.recipe()).layers.at(-1).type).toBe('meteors');
    await studio.button('Play Daleks').tap();
    await expect(studio.button('Down right')).toBeInViewport({ ratio: 1 });
    await studio.button('Stay').tap();
    await expect(page.locator('#game-stats')).toContainText('Turn 1');
  });
});
