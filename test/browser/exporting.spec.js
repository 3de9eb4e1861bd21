import { decode } from 'fast-png';
import { unzipSync } from 'fflate';
import { fromArrayBuffer } from 'geotiff';
import { placed, tiff } from '../formats/read/files.js';
import { expect, SMALL, test } from './studio.js';

test.use({ webgl: false });

test('tiles of a rectangle download at the nearest size that divides', async ({ studio, page }) => {
  await studio.open({ ...SMALL, size: [61, 84] });
  await studio.button('Export').click();
  await page.getByLabel('Tiles a side').fill('4');
  await expect(page.getByRole('dialog')).toContainText(
    '61 × 85, the nearest size that divides into 16 tiles of 16 × 22',
  );
  const files = unzipSync((await studio.download(() => studio.button('Download').click())).bytes);
  expect(decode(files['heightmap_x3_y3.png'])).toMatchObject({ width: 16, height: 22 });
});

test('Download stays in view in a short window', async ({ studio, page }) => {
  await page.setViewportSize({ width: 900, height: 400 });
  await studio.open({ ...SMALL, size: 33 });
  await studio.button('Export').click();
  await expect(studio.button('Download')).toBeInViewport({ ratio: 1 });
});

test('a bad value is told by the name of its control, until that control is put away', async ({ studio, page }) => {
  await studio.open({ ...SMALL, size: 33 });
  await studio.button('Export').click();
  const fault = page.getByRole('dialog').getByRole('status');
  await page.getByLabel('STL').check();
  await page.getByLabel('Print width (mm)').fill('0');
  await expect(fault).toHaveText('Print width must be a number from 1 to 10000 mm, not 0');
  await expect(studio.button('Download')).toBeDisabled();

  await page.getByLabel('R32').check();
  await expect(fault).toHaveText('');
  const north = await studio.download(() => studio.button('Download').click());
  await studio.button('Export').click();
  await page.getByLabel('South row first').check();
  const south = await studio.download(() => studio.button('Download').click());
  expect(south.bytes.subarray(0, 4 * 33)).toEqual(north.bytes.subarray(-4 * 33));
});

test('a map is previewed as it downloads, and the scatter downloads as CSV', async ({ studio, page }) => {
  const materials = [{ name: 'turf' }, { name: '<b>crag</b>', mask: { by: 'slope', min: 10 } }];
  await studio.open({ ...SMALL, size: 33, materials, scatter: [{ name: 'pine', spacing: 200 }] });
  await studio.button('Export').click();
  await page.getByRole('radio', { name: 'Slope' }).check();
  await page.getByRole('radio', { name: '<b>crag</b>' }).check();
  const preview = page.getByRole('img', { name: 'Preview of <b>crag</b>' });
  await expect(preview).toBeVisible();
  const shown = decode(Buffer.from(await preview.evaluate((canvas) => canvas.toDataURL().split(',')[1]), 'base64'));
  const { data } = decode((await studio.download(() => studio.button('Download').click())).bytes);
  expect(new Set(data).size).toBeGreaterThan(1);
  expect(data.map((_, i) => shown.data[shown.channels * i])).toEqual(data);

  await studio.button('Export').click();
  await page.getByRole('radio', { name: 'Scatter' }).check();
  const { bytes } = await studio.download(() => studio.button('Download').click());
  expect(String(bytes)).toMatch(/^name,x,y,height,scale,turn\r\npine,/);
});

test('a GeoTIFF downloads with the place of its import', async ({ studio, page }) => {
  await studio.open({ ...SMALL, size: 33 });
  const heights = new Float32Array(33 * 17).map((_, i) => 100 + i);
  await studio.drop('survey.tif', tiff(33, 17, heights, placed({ 1024: 1, 3072: 32618 })));
  await expect.poll(async () => (await studio.recipe()).layers[0].type).toBe('import');
  await studio.button('Export').click();
  await page.getByRole('radio', { name: 'GeoTIFF' }).check();
  const { bytes } = await studio.download(() => studio.button('Download').click());
  const image = await (await fromArrayBuffer(new Uint8Array(bytes).buffer)).getImage();
  expect(image.getBoundingBox()).toEqual([500_000, 4_499_830, 500_330, 4_500_000]);
  expect(image.getGeoKeys().ProjectedCSTypeGeoKey).toBe(32618);
});
