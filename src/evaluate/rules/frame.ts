// A canvas is the grid that a layer works on under the rules: the map itself or, if that wraps, a window on its endless
// tiling. A frame says where the canvas lies. Unfolding takes values from the map to it, and folding takes them back.

import { SKETCH_CELLS } from '../../layers/define.ts';
import { modulo } from '../../terrain/exact-math.ts';
import { type Grid, gridOf, regrid, type Size } from '../../terrain/heightfield.ts';
import { motionsOf, type Rules } from '../../terrain/rules.ts';

/** The size is the canvas's. */
export interface Frame extends Size {
  rules: Rules;
  map: Grid;
  /** The column and row of the tiling at which the canvas starts. The map starts at 0. */
  left: number;
  top: number;
}

/** From where to where a canvas reaches along each axis, in sides of the map. */
export type Bounds = Record<'x' | 'y', readonly [number, number]>;

/** A canvas covers at most two sides of the map, and so holds a sample up to three times along each, in four motions. */
const MOST_IMAGES = 36;

/** The map and a margin round it, on whole cells of the sketch so that every size has the same canvas. */
export function boundsAround(map: Grid, margin: number): Bounds {
  return snapped(map, { x: [-margin, 1 + margin], y: [-margin, 1 + margin] });
}

export function snapped(map: Grid, { x, y }: Bounds): Bounds {
  const { width, height } = regrid(map, SKETCH_CELLS);
  const snap = ([from, to]: Bounds['x'], cells: number): Bounds['x'] => [
    -Math.round(-from * cells) / cells,
    1 + Math.round((to - 1) * cells) / cells,
  ];
  return { x: snap(x, width - 1), y: snap(y, height - 1) };
}

export function frameOf(map: Grid, rules: Rules, bounds?: Bounds): Frame {
  const span = (axis: 'x' | 'y', cells: number): [number, number] => {
    const [from, to] = (rules.wrap && bounds?.[axis]) || [0, 1];
    const before = Math.round(-from * cells);
    return [0 - before, Math.max(0, before + Math.round((to - 1) * cells)) + cells + 1];
  };
  const [[left, width], [top, height]] = [span('x', map.width - 1), span('y', map.height - 1)];
  return { rules, map: gridOf(map), left, top, width, height };
}

export function canvasOf({ width, height, map }: Frame): Grid {
  return { width, height, spacing: map.spacing };
}

/** A new array for the canvas. */
export function unfold({ rules, map, left, top, width, height }: Frame, values: Float32Array): Float32Array {
  if (!rules.wrap) return values.slice();
  const canvas = new Float32Array(width * height);
  const [across, down] = [map.width - 1, map.height - 1];
  for (let y = 0; y < height; y++) {
    const row = modulo(top + y, down) * map.width;
    for (let x = 0, from = modulo(left, across); x < width; x += across - from, from = 0) {
      canvas.set(values.subarray(row + from, row + Math.min(across, from + width - x)), y * width + x);
    }
  }
  return canvas;
}

/** One value from the first `count` of `images`: the samples of the canvas that the rules make one. */
export type Merge = (images: Int32Array, count: number) => number;

/** Values for the map that obey the rules exactly: each is merged once, and copied to its images. */
export function fold(frame: Frame, merge: Merge, rows?: Uint8Array): Float32Array {
  return foldInto(new Float32Array(frame.map.width * frame.map.height), frame, merge, rows);
}

/** With `rows`, those that it does not flag are left as they are. */
export function foldInto<Values extends Float32Array | Int32Array>(
  values: Values,
  frame: Frame,
  merge: Merge,
  rows?: Uint8Array,
): Values {
  const { rules, map, width, height } = frame;
  const motions = motionsOf(rules.symmetry, { x: map.width - 1, y: map.height - 1 });
  const [across, down] = rules.wrap ? [map.width - 1, map.height - 1] : [map.width, map.height];
  const [west, north] = [modulo(-frame.left, across), modulo(-frame.top, down)];
  const images = new Int32Array(MOST_IMAGES);
  for (let y = 0; y < map.height; y++) {
    if (rows && !rows[y]) continue;
    for (let x = 0, i = y * map.width; x < map.width; x++, i++) {
      let count = 0;
      let twin = i;
      for (let k = 0; k < motions.length; k++) {
        const { xx, xy, x0, yx, yy, y0 } = motions[k];
        let u = xx * x + xy * y + x0;
        let v = yx * x + yy * y + y0;
        if (u === across) u = 0;
        if (v === down) v = 0;
        twin = v * map.width + u;
        if (twin < i) break;
        u += u + west < across ? west : west - across;
        v += v + north < down ? north : north - down;
        for (; v < height; v += down) {
          for (let column = u; column < width; column += across) images[count++] = v * width + column;
        }
      }
      values[i] = twin < i ? values[twin] : merge(images, count);
    }
  }
  return values;
}

/** Flags each row of the map that holds an image of a value other than 0. */
export function rowsReached({ rules, map, left, top, width, height }: Frame, values: Float32Array): Uint8Array {
  const [columns, rows] = [new Uint8Array(width), new Uint8Array(height)];
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) if (values[i] !== 0) columns[x] = rows[y] = 1;
  }
  const last = map.height - 1;
  const reached = new Uint8Array(map.height);
  for (const { yx, yy, y0 } of motionsOf(rules.symmetry, { x: map.width - 1, y: last })) {
    const [lines, start] = yx ? [columns, left] : [rows, top];
    for (const [k, isReached] of lines.entries()) {
      const row = (yx + yy) * (start + k) + y0;
      if (isReached) reached[rules.wrap ? modulo(row, last) : row] = 1;
    }
  }
  if (rules.wrap) reached[last] = reached[0];
  return reached;
}

/** For each sample of the map, its image with the highest rank. */
export function highestImages(frame: Frame, ranks: Float32Array | Float64Array): Int32Array {
  return foldInto(new Int32Array(frame.map.width * frame.map.height), frame, (images, count) => {
    let best = images[0];
    for (let k = 1; k < count; k++) if (ranks[images[k]] > ranks[best]) best = images[k];
    return best;
  });
}

export function greatest(frame: Frame, values: Float32Array): Float32Array {
  return gather(values, highestImages(frame, values));
}

export function gather(values: Float32Array, samples: Int32Array): Float32Array {
  const gathered = new Float32Array(samples.length);
  for (let i = 0; i < samples.length; i++) gathered[i] = values[samples[i]];
  return gathered;
}

export function* edgeOf({ width, height }: Size): Generator<number> {
  for (let x = 0; x < width; x++) yield* [x, (height - 1) * width + x];
  for (let y = 1; y < height - 1; y++) yield* [y * width, (y + 1) * width - 1];
}
