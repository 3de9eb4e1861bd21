// The ground that a fresh crater strips of its plants and its snow: 1 inside the rim, and less and less outside.
import { length, smoothstep } from '../terrain/exact-math.ts';
import type { Grid } from '../terrain/heightfield.ts';
import { type ClassicCrater, DEPTH_PER_POWER } from './classic.ts';
import { CraterForm, type NaturalCrater, REACH, WOBBLE } from './form.ts';

/** In outlines from the centre: where the ejecta starts to thin, and where it ends between the rays and along them. */
const [THICK, BETWEEN_RAYS, ALONG_RAYS] = [1.05, 1.3, REACH];

export function bareNaturalCrater(grid: Grid, bare: Float32Array, crater: NaturalCrater): void {
  const form = new CraterForm(crater);
  raiseAround(grid, bare, crater, crater.diameter / 2, ALONG_RAYS * (1 + WOBBLE), (east, south) => {
    const radii = length(east, south);
    if (radii < 1 - WOBBLE) return 1;
    const ray = smoothstep(-0.6, 0.9, form.rays(east / radii, south / radii));
    const end = BETWEEN_RAYS + (ALONG_RAYS - BETWEEN_RAYS) * ray;
    return smoothstep(end, THICK, radii / form.outline(east / radii, south / radii));
  });
}

export function bareClassicCrater(grid: Grid, bare: Float32Array, crater: ClassicCrater, square: number): void {
  const radius = (DEPTH_PER_POWER * crater.power * square) / crater.rate;
  raiseAround(grid, bare, crater, radius, BETWEEN_RAYS, (east, south) =>
    smoothstep(BETWEEN_RAYS, 1, Math.abs(east) + Math.abs(south)),
  );
}

/** `reach`, and the offsets that `shareAt` is given, are in radii. */
function raiseAround(
  { width, height, spacing }: Grid,
  bare: Float32Array,
  { x, y }: { x: number; y: number },
  radius: number,
  reach: number,
  shareAt: (east: number, south: number) => number,
): void {
  if (radius === 0) return;
  const first = (centre: number): number => Math.max(0, Math.ceil((centre - reach * radius) / spacing));
  const last = (centre: number, count: number): number => Math.min(count - 1, (centre + reach * radius) / spacing);
  for (let row = first(y), lastRow = last(y, height); row <= lastRow; row++) {
    for (let column = first(x), lastColumn = last(x, width); column <= lastColumn; column++) {
      const i = row * width + column;
      if (bare[i] < 1)
        bare[i] = Math.max(bare[i], shareAt((column * spacing - x) / radius, (row * spacing - y) / radius));
    }
  }
}
