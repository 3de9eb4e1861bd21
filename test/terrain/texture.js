// Figures for the fine texture of ground, in which real surveys and generated ground differ.
import { blur } from '../../src/kernels/blur.ts';

const MARGIN = 28;
const median = (values) => Float64Array.from(values).sort()[values.length >> 1];

/** The gradient at a sample, of the ground blurred over `cells`. */
function broadGradients(land, cells) {
  const { width, spacing } = land;
  const heights = land.heights.slice();
  blur(land, heights, spacing * cells, 8);
  return (i) => [1, width].map((step) => (heights[i + step] - heights[i - step]) / (2 * spacing));
}

/** The same, as the tilt of a plane fitted under a round bell. At these sizes the quick blur would favour the grid's axes. */
function fineGradients({ width, spacing, heights }, cells) {
  const reach = Math.ceil(3.5 * cells);
  const bell = Array.from({ length: reach + 1 }, (_, k) => Math.exp(-0.5 * (k / cells) ** 2));
  const scale = 2 * Math.PI * cells ** 4 * spacing;
  return (i) => {
    let [east, south] = [0, 0];
    for (let y = -reach; y <= reach; y++) {
      for (let x = -reach; x <= reach; x++) {
        const weighted = bell[Math.abs(x)] * bell[Math.abs(y)] * (heights[i + y * width + x] - heights[i]);
        east += x * weighted;
        south += y * weighted;
      }
    }
    return [east / scale, south / scale];
  };
}

/**
 * - `ledges`: the share of the fine detail on steep ground that crosses the fall line.
 * - `steepDetail`, `gentleDetail`: fine against coarse detail, on steep and on gentle ground.
 * - `hatching`: how far fine detail follows the grid.
 */
export function textureOf(land, stride = Math.ceil(land.width / 300)) {
  const { width, height, heights, seaLevel = -Infinity } = land;
  const scales = [1, 2, 4, 8].map((cells) => (cells < 4 ? fineGradients : broadGradients)(land, cells));
  const samples = [];
  for (let y = MARGIN; y < height - MARGIN; y += stride) {
    for (let i = y * width + MARGIN; i < (y + 1) * width - MARGIN; i += stride) {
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
