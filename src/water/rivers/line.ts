// Lines as columns of numbers, one entry for each point.
import { length } from '../../terrain/exact-math.ts';
import { hashUnit } from '../../terrain/random.ts';

/** In metres. */
export interface Line {
  x: number[];
  y: number[];
}

/** The value at a share `t` of the way from point `i` to the next. */
export function between(values: number[], i: number, t: number): number {
  // Written so, it is short enough for V8 to inline at every call, and no result is boxed.
  const from = values[i];
  return from + t * (values[i + 1] - from);
}

/** A column of zeros, stored as floats from the start so that filling it converts nothing. */
export function column(count: number): number[] {
  if (zeros.length < count) zeros = Array.from(new Float64Array(2 * count).fill(0.5)).fill(0);
  return zeros.slice(0, count);
}
let zeros: number[] = [];

export function columns(howMany: number, count: number): number[][] {
  return Array.from({ length: howMany }, () => column(count));
}

/** A weighted mean over twice `radius` points each way. It narrows towards the ends, which stay. */
export function smoothed(values: number[], radius: number): number[] {
  const last = values.length - 1;
  const means = values.slice();
  const sums = column(last + 2);
  for (let pass = 0; pass < 2; pass++) {
    for (let i = 0; i <= last; i++) sums[i + 1] = sums[i] + means[i];
    for (let i = 1; i < last; i++) {
      const reach = Math.min(radius, i, last - i);
      means[i] = (sums[i + reach + 1] - sums[i - reach]) / (2 * reach + 1);
    }
  }
  return means;
}

export function smoothedLine({ x, y }: Line, radius: number): Line {
  return { x: smoothed(x, radius), y: smoothed(y, radius) };
}

/** Unit vectors along the line. Its right hand is (−y, x). */
export function tangentsOf(line: Line): Line {
  const x = column(line.x.length);
  const y = column(line.x.length);
  for (let i = 0, last = x.length - 1; i <= last; i++) {
    const dx = line.x[Math.min(i + 1, last)] - line.x[Math.max(i - 1, 0)];
    const dy = line.y[Math.min(i + 1, last)] - line.y[Math.max(i - 1, 0)];
    const size = length(dx, dy);
    x[i] = size > 0 ? dx / size : 1;
    y[i] = size > 0 ? dy / size : 0;
  }
  return { x, y };
}

/** Metres from the first point to each. */
export function distancesAlong({ x, y }: Line): number[] {
  const along = column(x.length);
  for (let i = 1; i < x.length; i++) along[i] = along[i - 1] + length(x[i] - x[i - 1], y[i] - y[i - 1]);
  return along;
}

/** Radians per metre, positive in a turn to the right. */
export function curvatureOf(line: Line): number[] {
  const { x, y } = tangentsOf(line);
  const along = distancesAlong(line);
  const curvature = column(x.length);
  for (let i = 0; i < x.length; i++) {
    const from = Math.max(i - 1, 0);
    const to = Math.min(i + 1, x.length - 1);
    curvature[i] = (x[from] * y[to] - y[from] * x[to]) / (along[to] - along[from] || 1);
  }
  return curvature;
}

/** The sharpest nearby turn towards one side, −1 for the left. A cut that reached past its centre would fold over itself. */
export function tightnessOf(curvature: number[], side: number): number[] {
  const tightest = column(curvature.length);
  for (let i = 0; i < curvature.length; i++) {
    for (let k = Math.max(i - 2, 0); k <= i + 2 && k < curvature.length; k++) {
      if (side * curvature[k] > tightest[i]) tightest[i] = side * curvature[k];
    }
  }
  return smoothed(tightest, 1);
}

/** Cuts the corners of every column until the points are about three samples apart, so that no joint shows. */
export function refine<Columns extends Line>(columns: Columns, spacing: number): void {
  let step = distancesAlong(columns)[columns.x.length - 1] / columns.x.length;
  for (let round = 0; round < 4 && step > 3 * spacing; round++, step /= 2) {
    for (const [name, values] of Object.entries(columns)) Object.assign(columns, { [name]: withCornersCut(values) });
  }
}

function withCornersCut(values: number[]): number[] {
  const last = values.length - 1;
  const cut = column(2 * last + 2);
  for (let i = 0; i < last; i++) {
    cut[2 * i + 1] = between(values, i, 0.25);
    cut[2 * i + 2] = between(values, i, 0.75);
  }
  cut[0] = values[0];
  cut[2 * last + 1] = values[last];
  return cut;
}

/** Smooth noise from −1 to 1 along a line, with a new value at each whole number. */
export function wobble(seed: number, at: number): number {
  const whole = Math.floor(at);
  const t = at - whole;
  const from = hashUnit(seed, whole);
  return 2 * (from + (hashUnit(seed, whole + 1) - from) * t * t * (3 - 2 * t)) - 1;
}

/** Near enough to the sine of an angle in turns, and far cheaper. */
export function wave(turns: number): number {
  const t = 2 * (turns - Math.floor(turns + 0.5));
  const arch = 4 * t * (1 - Math.abs(t));
  return arch * (0.775 + 0.225 * Math.abs(arch));
}
