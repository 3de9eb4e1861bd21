import { clamp } from '../terrain/exact-math.ts';
import type { Heightfield } from '../terrain/heightfield.ts';
import { FULL_CIRCLE } from './bearing.ts';
import { CraterForm, type NaturalCrater, REACH, WOBBLE } from './form.ts';
import { HUMMOCKS_PER_RADIUS, HUMMOCKS_SIDE, hummockPatch } from './roughness.ts';
import { type Site, surveySite } from './site.ts';
import { RING, SPOKE, tables, tabulate } from './tables.ts';

/**
 * Replaces the ground inside the rim with the crater and lays ejecta around it. With `level`, the floor is level and
 * lies below the whole rim, so the crater holds water. Without, the crater leans with the slope.
 */
export function digNaturalCrater(field: Heightfield, crater: NaturalCrater, level: boolean): void {
  const { width, height, spacing, heights } = field;
  const radius = crater.diameter / 2;
  // Far narrower than a sample, it would at most leave a spike.
  if (radius < spacing / 16) return;
  const form = new CraterForm(crater);
  const site = surveySite(field, crater, form, level);
  // On a tiny map, fine tables would cost more than the samples.
  const steps = tabulate(form, site, level, Math.min(radius / spacing, heights.length / 8));
  digRow ??= rowDigger(tables, hummockPatch());
  const reach = REACH * (1 + WOBBLE) * radius;
  const lastRow = Math.min(height - 1, Math.floor((crater.y + reach) / spacing));
  for (let row = Math.max(0, Math.ceil((crater.y - reach) / spacing)); row <= lastRow; row++) {
    const south = row * spacing - crater.y;
    const half = Math.sqrt(Math.max(0, reach * reach - south * south));
    const first = clamp(Math.ceil((crater.x - half) / spacing), 0, width);
    const end = clamp(Math.floor((crater.x + half) / spacing) + 1, 0, width);
    const west = (first * spacing - crater.x) / radius;
    const span = {
      start: row * width + first,
      end: row * width + end,
      west,
      y: south / radius,
      step: spacing / radius,
    };
    digRow(heights, span, form, site, steps);
  }
}

/** Samples `start` to `end`, the first of which lies at (`west`, `y`) in radii from the centre, `step` radii apart. */
interface Span {
  start: number;
  end: number;
  west: number;
  y: number;
  step: number;
}

let digRow: ReturnType<typeof rowDigger> | undefined;

// V8 treats the arrays of a closure that is made once as constants, and inlines few calls, so lerps are written out.
function rowDigger({ rings, spokes }: typeof tables, patch: Float32Array) {
  return (
    heights: Float32Array,
    { start, end, west, y, step }: Span,
    form: CraterForm,
    site: Site,
    steps: number,
  ): void => {
    const stepsPerBearing = steps / FULL_CIRCLE;
    const stepsPerRadius = steps / REACH;
    // A unary plus unboxes a number once, outside the loop.
    const height = +site.height;
    const tiltEast = +site.tiltEast;
    const rowTilt = site.tiltSouth * y;
    const patchY = form.v + y * HUMMOCKS_PER_RADIUS;
    const patchRow = (patchY | 0) * HUMMOCKS_SIDE;
    const down = patchY - (patchY | 0);
    const patchCentre = +form.u;
    // The tiny term gives the centre a bearing too.
    const offAxis = Math.abs(y) + 1e-30;
    const bearingAtAxis = (y >= 0 ? 1 : 3) * stepsPerBearing;
    // A negation that first ran at the centre row would make V8 discard the optimised loop.
    const turn = (y >= 0 ? -1 : 1) * stepsPerBearing;
    const ySquared = y * y;
    const stride = +step;
    const origin = west - start * stride;

    for (let i = start | 0, last = end | 0; i < last; i++) {
      const x = origin + i * stride;
      const bearing = bearingAtAxis + turn * (x / (Math.abs(x) + offAxis));
      const spoke = SPOKE * (bearing | 0);
      const round = bearing - (bearing | 0);
      const r = Math.sqrt(x * x + ySquared) * (spokes[spoke] + (spokes[spoke + SPOKE] - spokes[spoke]) * round);
      const distance = r * stepsPerRadius;
      if (distance >= steps) continue;
      const ring = RING * (distance | 0);
      const next = ring + RING;
      const out = distance - (distance | 0);

      const patchX = patchCentre + x * HUMMOCKS_PER_RADIUS;
      const at = patchRow + (patchX | 0);
      const left = patch[at] + (patch[at + HUMMOCKS_SIDE] - patch[at]) * down;
      const right = patch[at + 1] + (patch[at + 1 + HUMMOCKS_SIDE] - patch[at + 1]) * down;
      const hummocks = left + (right - left) * (patchX - (patchX | 0));

      const rays = spokes[spoke + 1] + (spokes[spoke + SPOKE + 1] - spokes[spoke + 1]) * round;
      const erased = rings[ring] + (rings[next] - rings[ring]) * out;
      const levelled = rings[ring + 1] + (rings[next + 1] - rings[ring + 1]) * out;
      const profile = rings[ring + 2] + (rings[next + 2] - rings[ring + 2]) * out;
      // Small and slow to change, so the nearest step will do.
      const relief = rings[ring + 3] * rays + rings[ring + 6] * hummocks;
      const tilt = tiltEast * x + rowTilt;
      let change = (height + tilt - heights[i]) * erased - tilt * levelled + profile + relief;
      if (rings[ring + 4] !== 0) {
        const slump = spokes[spoke + 2] + (spokes[spoke + SPOKE + 2] - spokes[spoke + 2]) * round;
        change += (rings[ring + 4] + (rings[next + 4] - rings[ring + 4]) * out) * slump;
        change += (rings[ring + 5] + (rings[next + 5] - rings[ring + 5]) * out) * (1 - slump);
      }
      heights[i] += change;
    }
  };
}
