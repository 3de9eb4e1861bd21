import type { Grid } from './heightfield.ts';

/**
 * Blurs in place with a standard deviation of `radius` metres. A recursive filter swept in four directions costs the
 * same for any radius; each further round brings it closer to a Gaussian.
 */
export function blur({ width, height, spacing }: Grid, values: Float32Array, radius: number, rounds = 2): void {
  const cells = radius / spacing;
  if (cells < 0.01) return;
  // A sweep there and back that keeps the share k has the variance 2k / (1 − k)².
  const variance = (cells * cells) / rounds;
  const keep = (variance + 1 - Math.sqrt(2 * variance + 1)) / variance;
  for (let round = 0; round < rounds; round++) {
    for (let y = 0; y < height; y += 2)
      sweepRowPair(values, y * width, Math.min(y + 1, height - 1) * width, width, keep);
    for (let y = 1; y < height; y++) blendRow(values, y * width, -width, width, keep);
    for (let y = height - 2; y >= 0; y--) blendRow(values, y * width, width, width, keep);
  }
}

// Each step waits for the one before it, so two rows at once take no longer than one.
function sweepRowPair(values: Float32Array, first: number, second: number, width: number, keep: number): void {
  const take = 1 - keep;
  let a = values[first];
  let b = values[second];
  for (let x = 1; x < width; x++) {
    a = a * keep + values[first + x] * take;
    b = b * keep + values[second + x] * take;
    values[first + x] = a;
    values[second + x] = b;
  }
  for (let x = width - 2; x >= 0; x--) {
    a = a * keep + values[first + x] * take;
    b = b * keep + values[second + x] * take;
    values[first + x] = a;
    values[second + x] = b;
  }
}

function blendRow(values: Float32Array, start: number, toPrevious: number, width: number, keep: number): void {
  for (let i = start; i < start + width; i++) values[i] += (values[i + toPrevious] - values[i]) * keep;
}
