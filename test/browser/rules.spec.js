import { expect, SMALL, test } from './studio.js';

test.use({ viewport: { width: 800, height: 500 } });

test('Wrap and Symmetry edit the recipe, and a map that wraps can show its neighbours', async ({ studio }) => {
  await studio.open(SMALL);
  const [wrap, neighbours] = ['wrap', 'neighbours'].map((name) => studio.control(name).locator('input'));
  const symmetry = studio.control('symmetry').locator('select');
  await expect(neighbours).toBeHidden();

  await wrap.check();
  await symmetry.selectOption('Half turn');
  await studio.ready();
  expect(await studio.recipe()).toMatchObject({ wrap: true, symmetry: 'half-turn' });

  // From further off, so that the ground round the map is in sight.
  await studio.page.mouse.move(...(await studio.pointAt(0.5, 0.5)));
  for (const _ of [1, 2, 3]) await studio.page.mouse.wheel(0, 1000);
  const alone = await studio.picture();
  await neighbours.check();
  await expect.poll(() => studio.changeSince(alone)).toBeGreaterThan(0.15);

  await wrap.uncheck();
  await symmetry.selectOption('None');
  await expect(neighbours).toBeHidden();
  await studio.ready();
  const keys = Object.keys(await studio.recipe());
  expect(keys.filter((key) => key === 'wrap' || key === 'symmetry')).toEqual([]);
});
