import { across, choice, level, list, number, optional, path, share, type ValuesOf } from '../params/params.ts';
import { clamp } from '../terrain/exact-math.ts';
import type { Filters } from '../terrain/filters.ts';
import { type Grid, type Heightfield, valueAt } from '../terrain/heightfield.ts';
import { defineLayer } from './define.ts';

export const strokeParams = {
  brush: choice(['raise', 'lower', 'smooth', 'flatten'], 'Flatten levels the ground to one height.'),
  radius: across(160, [10, 800], 'How far the brush reaches to each side.'),
  pressure: share(0.5, 'At 1, raise and lower move the ground by half the radius, and the others act in full.'),
  core: optional(
    number({ min: 0, max: 0.95, help: 'The share of the radius within which the brush acts evenly, before it fades.' }),
  ),
  height: optional(
    level(undefined, [0, 1000], 'The height that flatten levels to. That where the stroke begins, unless given.'),
  ),
  path: { ...path(2000, 'The line that the brush follows.'), mayLeaveMap: true },
};

export type Stroke = ValuesOf<typeof strokeParams>;

/** A rectangle of samples. */
interface Window extends Grid {
  left: number;
  top: number;
}

export const sculpt = defineLayer({
  summary: 'Raises, lowers, smooths or flattens the ground along painted strokes.',
  params: { strokes: list('stroke', strokeParams, 'Paint them with the Sculpt tool.') },
  unseeded: true,
  inParts: ({ strokes }) => strokes.map((stroke) => ({ strokes: [stroke] })),
  *apply(land, { strokes }, { filters, progress }) {
    for (const [index, stroke] of strokes.entries()) {
      paint(land, stroke, filters);
      progress(index / strokes.length);
      yield;
    }
  },
});

function paint(land: Heightfield, stroke: Stroke, filters: Filters): void {
  const { brush, radius, pressure, path } = stroke;
  // Wider than the brush, so that a blur has ground to draw on beyond it.
  const window = windowAround(land, path, (brush === 'smooth' ? 2 : 1) * radius);
  const { width, height, left, top } = window;
  const nearness = nearnessTo(window, stroke);
  if (stroke.core) widenCore(nearness, stroke.core);
  const smoothed = brush === 'smooth' ? blurredCopy(land, window, radius / 3, filters) : undefined;
  const target = stroke.height ?? valueAt(land, land.heights, path[0], path[1]);
  const rise = brush === 'raise' ? radius / 2 : -radius / 2;
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0, at = (top + y) * land.width + left; x < width; x++, i++, at++) {
      const change = smoothed ? smoothed[i] - land.heights[at] : brush === 'flatten' ? target - land.heights[at] : rise;
      land.heights[at] += change * pressure * nearness[i] * nearness[i];
    }
  }
}

function windowAround({ width, height, spacing }: Grid, path: number[], margin: number): Window {
  const [[left, right], [top, bottom]] = [width, height].map((samples, axis) => {
    const along = path.filter((_, i) => i % 2 === axis);
    const ends = [
      Math.floor((Math.min(...along) - margin) / spacing),
      Math.ceil((Math.max(...along) + margin) / spacing),
    ];
    return ends.map((end) => clamp(end, 0, samples - 1));
  });
  return { left, top, width: right - left + 1, height: bottom - top + 1, spacing };
}

// 1 − (distance / radius)² to the nearest segment. Going by distance, and not by dabs of the brush, makes a stroke the
// same at every size and at every speed of the hand.
function nearnessTo(window: Window, { path, radius }: Stroke): Float32Array {
  const { width, height, left, top, spacing } = window;
  const nearness = new Float32Array(width * height);
  const reach = radius / spacing;
  for (let k = 0; k < path.length; k += 2) {
    const from = Math.max(k - 2, 0);
    const [fromX, fromY] = [path[from] / spacing - left, path[from + 1] / spacing - top];
    const [alongX, alongY] = [path[k] / spacing - left - fromX, path[k + 1] / spacing - top - fromY];
    const perLength = 1 / (alongX * alongX + alongY * alongY || 1);
    const firstX = Math.max(0, Math.ceil(fromX + Math.min(alongX, 0) - reach));
    const lastX = Math.min(width - 1, fromX + Math.max(alongX, 0) + reach);
    const lastY = Math.min(height - 1, fromY + Math.max(alongY, 0) + reach);
    for (let y = Math.max(0, Math.ceil(fromY + Math.min(alongY, 0) - reach)); y <= lastY; y++) {
      for (let x = firstX; x <= lastX; x++) {
        const t = clamp(((x - fromX) * alongX + (y - fromY) * alongY) * perLength, 0, 1);
        const dx = x - fromX - t * alongX;
        const dy = y - fromY - t * alongY;
        const near = 1 - (dx * dx + dy * dy) / (reach * reach);
        if (near > nearness[y * width + x]) nearness[y * width + x] = near;
      }
    }
  }
  return nearness;
}

/** Measures the distance from the edge of the core, in place of from the path. */
function widenCore(nearness: Float32Array, core: number): void {
  for (let i = 0; i < nearness.length; i++) {
    if (nearness[i] === 0) continue;
    const beyond = Math.max(0, Math.sqrt(1 - nearness[i]) - core) / (1 - core);
    nearness[i] = 1 - beyond * beyond;
  }
}

function blurredCopy(land: Heightfield, window: Window, radius: number, { blur }: Filters): Float32Array {
  const copy = new Float32Array(window.width * window.height);
  for (let y = 0; y < window.height; y++) {
    const start = (window.top + y) * land.width + window.left;
    copy.set(land.heights.subarray(start, start + window.width), y * window.width);
  }
  blur(window, copy, radius);
  return copy;
}
