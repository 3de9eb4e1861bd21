import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { evaluate, exportTerrain } from '../../src/index.ts';
import { run, scratchFolder } from './command.js';

test("a grid large enough for the command's threads equals the library's", async () => {
  const recipe = {
    version: 1,
    size: 2049,
    seaLevel: 10,
    layers: [
      { type: 'hills', count: 60, strength: 2 },
      { type: 'noise', warp: 0.4, mask: { min: 20 } },
      { type: 'island' },
      { type: 'terrace' },
      { type: 'jitter' },
    ],
  };
  const cwd = scratchFolder();
  const terrain = evaluate(recipe);
  for (const format of ['r32', 'png']) {
    const { status, stderr } = run(['render', '-', '-o', `out.${format}`], { cwd, input: JSON.stringify(recipe) });
    expect([status, stderr]).toEqual([0, '']);
    const { bytes } = await exportTerrain(terrain, recipe, { format });
    expect(readFileSync(join(cwd, `out.${format}`)).equals(bytes)).toBe(true);
  }
});
