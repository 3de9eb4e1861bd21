const FINEST_SWEEPS = 6;
const MAX_SWEEPS = 96;

/**
 * Replaces each NaN with a smooth surface stretched between the samples around it, which never leaves their range.
 * A copy at half the size is filled first, so that the time follows the area and not the width of a hole.
 * At least one sample must be a number.
 */
export function fillVoids(heights: Float32Array, width: number, height: number, sweeps = FINEST_SWEEPS): void {
  const voids = voidsIn(heights);
  if (voids.length === 0) return;
  const [halfWidth, halfHeight] = [(width + 1) >> 1, (height + 1) >> 1];
  const half = halved(heights, width, height);
  fillVoids(half, halfWidth, halfHeight, Math.min(2 * sweeps, MAX_SWEEPS));
  for (let k = 0; k < voids.length; k++) {
    const y = Math.floor(voids[k] / width);
    const x = voids[k] - y * width;
    // A sample lies a quarter of the way from the middle of its own block to that of the next.
    const beside = Math.max(0, Math.min(halfWidth - 1, (x >> 1) + (x & 1 ? 1 : -1)));
    const far = Math.max(0, Math.min(halfHeight - 1, (y >> 1) + (y & 1 ? 1 : -1))) * halfWidth;
    const near = (y >> 1) * halfWidth;
    heights[voids[k]] =
      (9 * half[near + (x >> 1)] + 3 * (half[near + beside] + half[far + (x >> 1)]) + half[far + beside]) / 16;
  }
  for (let sweep = 0; sweep < sweeps; sweep++) relax(heights, width, voids);
}

function voidsIn(heights: Float32Array): Int32Array {
  let count = 0;
  for (let i = 0; i < heights.length; i++) if (Number.isNaN(heights[i])) count++;
  const voids = new Int32Array(count);
  for (let i = 0, k = 0; k < count; i++) if (Number.isNaN(heights[i])) voids[k++] = i;
  return voids;
}

/** The mean of the known samples in each block of 2 × 2, or NaN where there are none. */
function halved(heights: Float32Array, width: number, height: number): Float32Array {
  const half = new Float32Array(((width + 1) >> 1) * ((height + 1) >> 1));
  for (let y = 0, at = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2) {
      let sum = 0;
      let known = 0;
      for (let corner = 0; corner < 4; corner++) {
        const value = heights[Math.min(y + (corner >> 1), height - 1) * width + Math.min(x + (corner & 1), width - 1)];
        if (Number.isNaN(value)) continue;
        sum += value;
        known++;
      }
      half[at++] = sum / known;
    }
  }
  return half;
}

/** Sets each void to the mean of its four neighbours. At the map's edge it stands in for the missing one itself. */
function relax(heights: Float32Array, width: number, voids: Int32Array): void {
  for (let k = 0; k < voids.length; k++) {
    const i = voids[k];
    const x = i % width;
    const across = heights[x > 0 ? i - 1 : i] + heights[x < width - 1 ? i + 1 : i];
    const along = heights[i >= width ? i - width : i] + heights[i + width < heights.length ? i + width : i];
    heights[i] = (across + along) / 4;
  }
}
