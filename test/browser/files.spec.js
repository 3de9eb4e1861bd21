import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { decode, encode } from 'fast-png';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { expect, SMALL, test } from './studio.js';

const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

test.use({ webgl: false });

test('Download PNG saves 16-bit grey, the same file that the command renders from the link', async ({
  studio,
  page,
}, info) => {
  await studio.open();
  const { bytes } = await studio.download();
  expect(decode(bytes)).toMatchObject({ width: 513, height: 513, depth: 16, channels: 1 });
  execFileSync(process.execPath, [CLI, 'render', page.url(), '-o', info.outputPath('cli.png')], { stdio: 'pipe' });
  expect(bytes.equals(readFileSync(info.outputPath('cli.png')))).toBe(true);
});

test('dropping a downloaded PNG brings its terrain back', async ({ studio }) => {
  await studio.open(SMALL);
  const [map, { bytes }] = [await studio.minimap(), await studio.download()];
  await studio.open({ version: 1, size: 33 });
  await studio.drop('saved.png', bytes);
  await expect.poll(() => studio.minimap()).toBe(map);
});

test('a bad file gets a message, and the terrain stays', async ({ studio, page }) => {
  await studio.open(SMALL);
  await studio.drop('<i>x</i>.json', '{"version":1,"layers":[{"type":"hills","count":-1}]}');
  await expect(page.getByRole('alert')).toContainText(/<i>x<\/i>\.json.*Count in layer 1 must be/);
  expect((await studio.recipe()).seed).toBe(SMALL.seed);
});

test('an 8-bit PGM over 0 to 255 has one grey level to the metre', async ({ studio, page }) => {
  await studio.open({ version: 1, size: 9, layers: [{ type: 'remap', min: 75, max: 75 }] });
  await studio.button('Export').click();
  await page.getByLabel('PGM, 8 bits').check();
  await page.getByLabel('Height range').selectOption('Fixed');
  const { bytes } = await studio.download(() => studio.button('Download').click());
  expect(bytes.toString('latin1')).toMatch(/^P5\s[\s\S]*9 9\s255\sK{81}$/);
});

test('Describe names the algorithms and their parameters', async ({ studio, page }) => {
  await studio.open(SMALL);
  await studio.button('Describe').click();
  await expect(page.getByRole('dialog')).toContainText(/hills[\s\S]*count 60[\s\S]*faults/);
});

/** 4 × 3 samples 30 m apart, with one void. */
const GRID =
  'ncols 4\r\nnrows 3\r\nxllcorner 500000\r\nyllcorner 0\r\ncellsize 30\r\nNODATA_value -9999\r\n1 2 3 4\r\n5 -9999 7 8\r\n9 10 11 112\r\n';

test('an import keeps its shape, survives a reload, and travels as a project and not as a link', async ({
  studio,
  page,
}, info) => {
  await studio.open(SMALL);
  await studio.drop('VALLEY.ASC', GRID);
  await expect(page.locator('#messages')).toContainText(/1 void/);
  await page.reload();
  await studio.ready();
  expect(await studio.recipe()).toMatchObject({ size: [4, 3], extent: 90 });
  await expect(page.locator('#minimap')).toContainText('1 m to 112 m');

  await studio.button('Share').click();
  await expect(page.getByRole('dialog')).toContainText('A link cannot carry an imported heightmap');
  const { name, bytes } = await studio.download(() => studio.button('Save project').click());
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(info.outputPath(name), bytes);
  execFileSync(process.execPath, [CLI, 'render', info.outputPath(name), '-o', info.outputPath('out.r32')], {
    stdio: 'pipe',
  });
  expect(readFileSync(info.outputPath('out.r32')).readFloatLE(44)).toBe(112);
});

test('a coloured image is asked about', async ({ studio, page }) => {
  await studio.open(SMALL);
  const data = Uint8Array.of(128, 10, 0, 128, 20, 0, 128, 30, 0, 129, 0, 128);
  await studio.drop('tile.png', encode({ width: 2, height: 2, channels: 3, data }));
  await page.getByLabel('Colours').selectOption('Terrarium tile');
  await studio.button('Import').click();
  await expect(page.locator('#minimap')).toContainText('10 m to 257 m');
});

test('a wrong size comes back with its reason and the earlier answers', async ({ studio, page }) => {
  await studio.open(SMALL);
  await studio.drop('cut.raw', new Uint8Array(Uint16Array.of(0, 1, 2, 3, 4, 65535).buffer));
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(/12 bytes are not a square.*cut short/);
  await dialog.getByLabel('Width').fill('3');
  await dialog.getByLabel('Height', { exact: true }).fill('5');
  await dialog.getByLabel('White (m)').fill('600');
  await studio.button('Import').click();
  await expect(dialog).toContainText(/12 bytes are not 3 × 5.*15, 30 or 60 bytes/);
  await expect(dialog).not.toContainText('--');
  await dialog.getByLabel('Height', { exact: true }).fill('2');
  await studio.button('Import').click();
  await expect(page.locator('#minimap')).toContainText('0 m to 600 m');
});

test("an import's options stay on its layer, and changing them keeps later layers", async ({ studio, page }) => {
  await studio.open(SMALL);
  await studio.drop('grey.pgm', 'P2 2 2 9 0 3 6 9');
  await expect(page.locator('#messages')).toContainText(/assumed to be 0 m and white 255 m.*4096 m across/);
  await studio.button('Add layer').click();
  await page.getByRole('button', { name: /^Lakes/ }).click();
  await studio.button('Crop or adjust…').click();
  await page.getByLabel('White (m)').fill('900');
  await studio.button('Import').click();
  await expect(page.locator('#minimap')).toContainText('0 m to 900 m');

  await page.reload();
  await studio.ready();
  await studio.button('Crop and options…').click();
  await expect(page.getByLabel('White (m)')).toHaveValue('900');
  await expect(page.locator('#panel')).toContainText('4096 m across');
  await page.getByLabel('Spacing (m)').fill('500');
  await studio.button('Import').click();
  await expect(page.locator('#panel')).not.toContainText('4096 m across');
  await expect
    .poll(() => studio.recipe())
    .toMatchObject({ extent: 500, layers: [{ type: 'import' }, { type: 'lakes' }] });
});

test('a PNG that was painted on opens as its pixels or its recipe', async ({ studio, page }) => {
  await studio.open(SMALL);
  const image = decode((await studio.download()).bytes);
  image.data.fill(65535, 0, 4000);
  for (const [choice, type] of [
    ['pixels', 'import'],
    ['recipe', 'hills'],
  ]) {
    await studio.drop('painted.png', encode(image));
    await expect(page.getByRole('dialog')).toContainText('24% of its pixels');
    await page.getByRole('button', { name: `The ${choice}` }).click();
    await expect.poll(async () => (await studio.recipe()).layers[0].type).toBe(type);
  }
});

test('a dropped folder is called one', async ({ studio, page, context }, info) => {
  await studio.open(SMALL);
  mkdirSync(info.outputPath('maps'), { recursive: true });
  const session = await context.newCDPSession(page);
  const [x, y] = await studio.pointAt(0.5, 0.5);
  const data = { items: [], files: [info.outputPath('maps')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x, y, data });
  await expect(page.locator('#messages')).toContainText('maps is a folder');
});

test('the file picker adds a heightmap as one more layer', async ({ studio, page }) => {
  await studio.open(SMALL);
  await studio.button('Add layer').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: /^Import/ }).click(),
  ]);
  await chooser.setFiles({ name: 'valley.asc', mimeType: 'text/plain', buffer: Buffer.from(GRID) });
  await expect
    .poll(async () => (await studio.recipe()).layers.map((layer) => layer.type))
    .toEqual(['hills', 'faults', 'smooth', 'import']);
});

test('an import in a group survives a reload, and is read again in its place', async ({ studio, page }) => {
  await studio.open(SMALL);
  await studio.drop('grey.pgm', 'P2 2 2 9 0 3 6 9');
  await expect(page.locator('#minimap')).toContainText('0 m to 255 m');
  await studio.button('Put in a new group').click();
  await expect.poll(async () => (await studio.recipe()).layers[0].type).toBe('group');
  await page.reload();
  await page.locator('.layer > .lil-title', { hasText: 'Import' }).click();
  await studio.button('Crop and options…').click();
  await page.getByLabel('White (m)').fill('900');
  await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.locator('#minimap')).toContainText('0 m to 900 m');
  await expect.poll(() => studio.recipe()).toMatchObject({ layers: [{ layers: [{ reading: { white: 900 } }] }] });
});

test('picking an engine gives one zip at its nearest size, and a mesh loads on demand', async ({ studio, page }) => {
  await studio.open({ ...SMALL, size: 120 });
  await studio.button('Export').click();
  await page.getByLabel(/^Unity/).check();
  await expect(page.getByRole('dialog')).toContainText('129 × 129');
  const files = unzipSync((await studio.download(() => studio.button('Download').click())).bytes);
  expect(files[Object.keys(files).find((name) => name.startsWith('heightmap'))]).toHaveLength(2 * 129 * 129);
  expect(strFromU8(files['README.txt'])).toMatch(/sea/i);

  await studio.button('Export').click();
  await page.getByLabel('GLB').check();
  expect((await studio.download(() => studio.button('Download').click())).bytes.toString('latin1', 0, 4)).toBe('glTF');
});

test('data opens with its header, or zipped, and can be read again with a repair', async ({
  studio,
  page,
  context,
}, info) => {
  await studio.open(SMALL);
  const heights = new Float32Array(400).map((_, i) => (i % 20 < 4 ? 0 : 300 + (i % 7)));
  const header = Int32Array.of(70, 0, 54, 40, 2, 2, 1 + (24 << 16), 0, 16, 0, 0, 0, 0);
  const files = {
    'dem.hdr': 'ncols 20\nnrows 20\ncellsize 10',
    'dem.flt': Buffer.from(heights.buffer),
    'grey.zip': zipSync({
      'grey.bmp': Buffer.concat([Buffer.from('BM'), Buffer.from(header.buffer), Buffer.alloc(16, 9)]),
    }),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(info.outputPath(name), content);
  const session = await context.newCDPSession(page);
  const [x, y] = await studio.pointAt(0.5, 0.5);
  const drop = async (...names) => {
    const data = { items: [], files: names.map((name) => info.outputPath(name)), dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x, y, data });
  };
  const messages = page.locator('#messages');

  await drop('dem.flt');
  await expect(messages).toContainText('needs its header, dem.hdr');
  expect((await studio.recipe()).layers[0].type).toBe('hills');
  await drop('dem.hdr', 'dem.flt');
  await expect(messages).toContainText('look like missing data');
  await studio.button('Fill as voids').click();
  await expect(messages).toContainText('Filled 80 voids');
  await expect
    .poll(async () => (await studio.recipe()).layers)
    .toMatchObject([{ file: 'dem.flt', reading: { noData: 0 } }]);
  await drop('grey.zip');
  await expect(messages).toContainText('Imported BMP, 24-bit');
});
