import type { Filters } from '../../terrain/filters.ts';
import { type Grid, gridWithCells } from '../../terrain/heightfield.ts';
import { hash, hashUnit } from '../../terrain/random.ts';
import { bandParams, inBand, patchScale } from './band.ts';
import { defineMask } from './define.ts';

const OCTAVES = [
  { frequency: 1.5, weight: 0.62 },
  { frequency: 4, weight: 0.26 },
  { frequency: 11, weight: 0.12 },
];

export const noise = defineMask({
  summary: "Chooses random patches, from a noise between 0 and 1 that follows the layer's seed.",
  params: { ...bandParams('noise', "the noise's range", { slider: [0, 1] }), scale: patchScale },
  invertsItself: true,
  follows: 'pattern',
  weights: (land, term, { seed, filters }) => inBand(patches(land, term.scale, seed, filters), term, 1),
});

function patches(land: Grid, scale: number, seed: number, { resample }: Filters): Float32Array {
  const finest = gridWithCells(land, scale / 24, 1024);
  const sum = new Float32Array(finest.width * finest.height);
  OCTAVES.forEach(({ frequency, weight }, octave) => {
    const grid = gridWithCells(land, scale / frequency, 1024);
    const stream = hash(seed, -100 - octave);
    const lattice = new Float32Array(grid.width * grid.height).map((_, i) =>
      hashUnit(hash(stream, Math.floor(i / grid.width)), i % grid.width),
    );
    const smooth = resample(lattice, grid, finest);
    for (let i = 0; i < sum.length; i++) sum[i] += weight * smooth[i];
  });
  return resample(sum, finest, land);
}
