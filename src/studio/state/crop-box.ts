// The import dialog's box, in the samples of the files. Its edges lie on samples, so its sides are one cell shorter.
import type { Crop } from '../../formats/read/options.ts';
import { clamp } from '../../terrain/exact-math.ts';
import type { Size } from '../../terrain/heightfield.ts';

export interface Step {
  x: number;
  y: number;
}

export function wholeOf({ width, height }: Size): Crop {
  return { x: 0, y: 0, width, height };
}

export function isSameCrop(a: Crop, b: Crop): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** The box with these opposite corners, as far as it lies within `bounds`. It has at least two samples a side. */
export function boxBetween(one: Step, other: Step, bounds: Crop): Crop {
  const span = (a: number, b: number, start: number, count: number): number[] => {
    const first = clamp(Math.round(Math.min(a, b)), start, start + count - 2);
    return [first, clamp(Math.round(Math.max(a, b)), first + 1, start + count - 1) - first + 1];
  };
  const [x, width] = span(one.x, other.x, bounds.x, bounds.width);
  const [y, height] = span(one.y, other.y, bounds.y, bounds.height);
  return { x, y, width, height };
}

/** It keeps its size, and stops at the edge. */
export function moved(box: Crop, by: Step, bounds: Crop): Crop {
  const [width, height] = [Math.min(box.width, bounds.width), Math.min(box.height, bounds.height)];
  return {
    x: clamp(Math.round(box.x + by.x), bounds.x, bounds.x + bounds.width - width),
    y: clamp(Math.round(box.y + by.y), bounds.y, bounds.y + bounds.height - height),
    width,
    height,
  };
}

/** `edges` names those that move, as in "nw". */
export function resized({ x, y, width, height }: Crop, edges: string, by: Step, bounds: Crop): Crop {
  const step = (edge: string, distance: number): number => (edges.includes(edge) ? distance : 0);
  return boxBetween(
    { x: x + step('w', by.x), y: y + step('n', by.y) },
    { x: x + width - 1 + step('e', by.x), y: y + height - 1 + step('s', by.y) },
    bounds,
  );
}

/** A box of this size about the same middle. */
export function sized(box: Crop, { width, height }: Size, bounds: Crop): Crop {
  const size = { width: Math.max(2, Math.round(width)), height: Math.max(2, Math.round(height)) };
  return moved({ ...box, ...size }, { x: (box.width - size.width) / 2, y: (box.height - size.height) / 2 }, bounds);
}

export function overlaps(a: Crop, b: Crop): boolean {
  return a.x < b.x + b.width - 1 && b.x < a.x + a.width - 1 && a.y < b.y + b.height - 1 && b.y < a.y + a.height - 1;
}

export function holds(outer: Crop, inner: Crop): boolean {
  return isSameCrop(moved(inner, { x: 0, y: 0 }, outer), inner);
}
