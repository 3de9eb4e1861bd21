import type { Grid } from '../terrain/heightfield.ts';

/**
 * Blurs in place with a standard deviation of `radius` metres. A recursive filter swept in four directions costs the
 * same for any radius; each further round brings it closer to a Gaussian. The edges are mirrors, so the mean stays.
 */
export function blur({ width, height, spacing }: Grid, values: Float32Array, radius: number, rounds = 2): void {
  const cells = radius / spacing;
  if (cells < 0.01) return;
  // A sweep there and back that keeps the share k has the variance 2k / (1 − k)².
  const variance = (cells * cells) / rounds;
  const keep = (variance + 1 - Math.sqrt(2 * variance + 1)) / variance;
  const westEdge = edgeWeights(width, keep);
  const northEdge = edgeWeights(height, keep);
  for (let round = 0; round < rounds; round++) {
    startSweeps(values, height, width, 1, westEdge);
    for (let y = 0; y < height; y += 4) sweepFourRows(values, y * width, (height - 1) * width, width, keep);
    startSweeps(values, width, 1, width, northEdge);
    sweepColumns(values, 0, width, width, height, keep);
    sweepColumns(values, (height - 1) * width, -width, width, height, keep);
  }
}

/** What each sample of a line adds to the first, for a sweep that has come through the line's endless mirror images. */
function edgeWeights(count: number, keep: number): Float64Array {
  const weights = new Float64Array(count);
  let passed = 0;
  for (let weight = keep; passed < 2 * count && weight > 1e-9; passed++, weight *= keep) {
    weights[passed < count ? passed : 2 * count - 1 - passed] += weight;
  }
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const shares = weights.subarray(0, passed).map((weight) => (weight / total) * keep);
  shares[0] += 1 - keep;
  return shares;
}

function startSweeps(
  values: Float32Array,
  lines: number,
  toNextLine: number,
  step: number,
  weights: Float64Array,
): void {
  for (let start = 0; start < lines * toNextLine; start += toNextLine) {
    let sum = 0;
    for (let k = 0; k < weights.length; k++) sum += values[start + k * step] * weights[k];
    values[start] = sum;
  }
}

// Each step waits for the one before it, so four rows at once take little longer than one. Past the last row, the
// spare lanes repeat it and write the same values.
function sweepFourRows(values: Float32Array, rowA: number, lastRow: number, width: number, keep: number): void {
  const rowB = Math.min(rowA + width, lastRow);
  const rowC = Math.min(rowB + width, lastRow);
  const rowD = Math.min(rowC + width, lastRow);
  const take = 1 - keep;
  let a = values[rowA];
  let b = values[rowB];
  let c = values[rowC];
  let d = values[rowD];
  for (let step = 1; step >= -1; step -= 2) {
    for (let left = width - 1, x = step > 0 ? 1 : width - 2; left > 0; left--, x += step) {
      a = a * keep + values[rowA + x] * take;
      b = b * keep + values[rowB + x] * take;
      c = c * keep + values[rowC + x] * take;
      d = d * keep + values[rowD + x] * take;
      values[rowA + x] = a;
      values[rowB + x] = b;
      values[rowC + x] = c;
      values[rowD + x] = d;
    }
  }
}

// Four rows a pass, so that the running value stays in a register for three steps of the four.
function sweepColumns(
  values: Float32Array,
  start: number,
  step: number,
  width: number,
  height: number,
  keep: number,
): void {
  const take = 1 - keep;
  let row = start;
  let left = height - 1;
  for (; left >= 4; left -= 4, row += 4 * step) {
    for (let i = row; i < row + width; i++) {
      const a = values[i] * keep + values[i + step] * take;
      const b = a * keep + values[i + 2 * step] * take;
      const c = b * keep + values[i + 3 * step] * take;
      const d = c * keep + values[i + 4 * step] * take;
      values[i + step] = a;
      values[i + 2 * step] = b;
      values[i + 3 * step] = c;
      values[i + 4 * step] = d;
    }
  }
  for (; left > 0; left--, row += step) {
    for (let i = row; i < row + width; i++) values[i + step] = values[i] * keep + values[i + step] * take;
  }
}
