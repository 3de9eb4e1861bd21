import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { evaluate, exportProject } from '../../../src/index.ts';

const recipe = { version: 2, size: [11, 6], extent: 300, layers: [{ type: 'noise', scale: 200 }] };
const zipOf = (options, changes) =>
  exportProject({ recipe: { ...recipe, ...changes } }, { format: 'zip', target: 'unreal', ...options });

test('Unreal at 1 m has a scale of 100, whole components, and the ground where it was', async () => {
  const { bytes, range, warnings } = await zipOf({ spacing: 1 });
  const files = unzipSync(bytes);
  const { width, height, data } = decode(files['heightmap.png']);
  expect([width, height]).toEqual([379, 253]);
  expect(strFromU8(files['README.txt'])).toMatch(/Scale X\W+100\s[\s\S]*Components\W+3 x 2/);
  expect(warnings.join()).toContain('east and south edges');
  const { heights } = evaluate({ ...recipe, size: [301, 151] });
  expect(range.min + (data[100 * 379 + 280] / 65535) * (range.max - range.min)).toBeCloseTo(
    heights[100 * 301 + 280],
    1,
  );
});

test('the spacing is exact where the sides are no whole number of metres', async () => {
  expect((await zipOf({ spacing: 1 }, { extent: 125.7 })).summary).toMatch(/^127 × 127 .*Scale 100, 100,/);
});

test('a spacing that cannot be had is refused with what would do', async () => {
  await expect(zipOf({ spacing: 1 }, { extent: 9000 })).rejects.toThrow(/Crop it to 8128 m.*1\.11 m or more/);
  await expect(zipOf({ spacing: 1, target: 'unity' })).rejects.toThrow(/spacing does not apply to Unity/);
  await expect(zipOf({ spacing: 0 })).rejects.toThrow(/spacing must be/);
});
