// Figures for the fine texture of ground, in which real surveys and generated ground differ.
import { blur } from '../../src/kernels/blur.ts';

const MARGIN = 28;
const median = (values) => Float64Array.from(values).sort()[values.length >> 1];

/** The gradient at a sample, of the ground blurred over `cells`. */
function gradientsOf(land, cells) {
  const { width, spacing } = land;
  const heights = land.heights.slice();
  // A central difference blurs too, by a variance of a third.
  blur(land, heights, spacing * Math.sqrt(cells * cells - 1 / 3), 8);
  return (i) =>
    [heights[i + 1] - heights[i - 1], heights[i + width] - heights[i - width]].map((rise) => rise / (2 * spacing));
}

/**
 * - `ledges`: the share of the fine detail on steep ground that crosses the fall line.
 * - `steepDetail`, `gentleDetail`: fine against coarse detail, on steep and on gentle ground.
 * - `hatching`: how far fine detail follows the grid.
 */
export function textureOf(land) {
  const { width, height, heights, seaLevel = -Infinity } = land;
  const scales = [1, 2, 4, 8].map((cells) => gradientsOf(land, cells));
  const samples = [];
  for (let y = MARGIN; y < height - MARGIN; y += 2) {
    for (let i = y * width + MARGIN; i < (y + 1) * width - MARGIN; i += 2) {
      const [[a, b], [c, d], [east, south], [e, f]] = scales.map((at) => at(i));
      const slope = Math.hypot(east, south);
      if (heights[i] < seaLevel || slope <= 0.02) continue;
      const bearing = Math.atan2(b - d, a - c);
      const across = Math.cos(bearing - Math.atan2(south, east)) ** 2;
      samples.push({ slope, bearing, across, fine: Math.hypot(a - c, b - d), coarse: Math.hypot(east - e, south - f) });
    }
  }
  const mean = (some, of) => some.reduce((sum, sample) => sum + of(sample), 0) / some.length;
  const detailOf = (some) => median(some.map(({ fine }) => fine)) / median(some.map(({ coarse }) => coarse));
  const steep = samples.filter(({ slope }) => slope > 0.47);
  return {
    ledges: mean(steep, ({ across }) => across),
    steepDetail: detailOf(steep),
    gentleDetail: detailOf(samples.filter(({ slope }) => slope < 0.36)),
    hatching: Math.hypot(...[Math.cos, Math.sin].map((wave) => mean(samples, ({ bearing }) => wave(4 * bearing)))),
  };
}
