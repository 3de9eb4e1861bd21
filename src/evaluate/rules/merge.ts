// The ways in which what a layer did on a canvas comes back to the map.
import { smoothstep } from '../../terrain/exact-math.ts';
import { fieldOf } from '../../terrain/fields.ts';
import { addInto, type Heightfield, isSame } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import type { Rules } from '../../terrain/rules.ts';
import type { Canvas } from './canvas.ts';
import {
  boundsAround,
  edgeOf,
  type Frame,
  fold,
  frameOf,
  gather,
  highestImages,
  type Merge,
  rowsReached,
  unfold,
} from './frame.ts';
import { healEdges } from './heal.ts';
import { crossFade, join, SEAM_MARGIN } from './seam.ts';

/** An image counts toward a shape where it is more than this share as high as the highest. */
const RIVAL = 0.5;
/** Within this many sides of the map from the canvas's edge, what happens is not to be trusted. */
export const FRINGE = 0.12;
/** Ranks beyond any change of height. */
const [BUILT, WET] = [1e7, 1e9];

/** A pattern over the whole map, such as noise or erosion: the home's part of it is joined to its own images. */
export function mergePattern(canvas: Canvas, map: Land): void {
  const { frame, land } = canvas;
  const plain = crossFade(frame, land.heights);
  // A layer that goes by the ground alone has kept the rules by itself.
  if (isSame(unfold(frame, plain), land.heights)) map.heights.set(plain);
  else addInto(map.heights, join(frame, canvas.change()));
  canvas.foldFields((values) => crossFade(frame, values));
}

/** Shapes such as craters and ridges: each image stands in full. Where they overlap the larger prevails, with no crease. */
export function mergeShapes(canvas: Canvas, map: Land): void {
  const { frame } = canvas;
  addInto(map.heights, prevailing(frame, faded(frame, canvas.change())));
  canvas.foldFields((values, name) => gather(values, mostChanged(frame, values, canvas.before[name])));
}

/** The value of the largest image, or a smooth mean of those that rival it. */
export function prevailing(frame: Frame, values: Float32Array): Float32Array {
  const merge: Merge = (images, count) => {
    let least = 0;
    for (let k = 0; k < count; k++) least = Math.max(least, RIVAL * Math.abs(values[images[k]]));
    if (least === 0) return 0;
    let [sum, weights] = [0, 0];
    for (let k = 0; k < count; k++) {
      const lead = Math.max(0, Math.abs(values[images[k]]) - least);
      sum += lead * lead * values[images[k]];
      weights += lead * lead;
    }
    return sum / weights;
  };
  return fold(frame, merge, rowsReached(frame, values));
}

/** A layer that was laid out on the map alone has no margins to fade into. */
export function mergeFitted(canvas: Canvas, map: Land, mayTile = false): void {
  const { frame } = canvas;
  const { heights } = canvas.land;
  const firstImages = mayTile && fold(frame, (images) => heights[images[0]]);
  if (firstImages && isSame(firstImages, heights)) map.heights.set(firstImages);
  else {
    const change = { ...frame.map, heights: canvas.change() };
    imposeRules(frame.rules, change);
    addInto(map.heights, change.heights);
  }
  canvas.foldFields((values) => crossFade(frame, values));
}

/** Makes ground that knows nothing of the rules obey them, in place. */
export function imposeRules(rules: Rules, { heights, ...grid }: Heightfield): void {
  if (rules.wrap) healEdges(grid, heights);
  const frame = frameOf(grid, rules, boundsAround(grid, SEAM_MARGIN));
  const tiled = unfold(frame, heights);
  heights.set(rules.symmetry ? join(frame, tiled) : fold(frame, (images) => tiled[images[0]]));
}

/**
 * What must keep its exact heights, such as pads, roads and rivers' beds: each sample is taken whole from one image.
 * Water goes first, then what was built on the `footprint` or is `exact`, and then the largest earthworks.
 */
export function mergeWorks(
  canvas: Canvas,
  map: Land,
  footprint: Float32Array | undefined,
  exact: readonly number[],
): void {
  const { frame, land, before } = canvas;
  const ranks = new Float64Array(land.heights.length);
  for (let i = 0; i < ranks.length; i++) {
    const rise = land.heights[i] - before.heights[i];
    if (land.running && land.running[i] > (before.running?.[i] ?? 0)) ranks[i] = WET - rise + land.running[i];
    else ranks[i] = Math.abs(rise) + (footprint && footprint[i] >= 1 ? BUILT : 0);
  }
  for (const i of exact) if (ranks[i] < BUILT) ranks[i] += BUILT;
  // The edge of the canvas may have been dammed.
  if (frame.rules.wrap) for (const i of edgeOf(frame)) ranks[i] = -1;
  const owners = highestImages(frame, ranks);
  for (let i = 0; i < owners.length; i++) if (ranks[owners[i]] > 0) map.heights[i] = land.heights[owners[i]];
  const earlier = { ...map };
  canvas.foldFields((values, name) => {
    const sources = mostChanged(frame, values, before[name]);
    const merged = gather(values, sources);
    const { blend, isWater } = fieldOf(name);
    for (let i = 0; i < merged.length; i++) {
      const [source, owner] = [sources[i], owners[i]];
      if (values[source] === (before[name]?.[source] ?? 0)) merged[i] = earlier[name]?.[i] ?? 0;
      else if (blend === 'level') merged[i] &&= Math.max(0, land.heights[source] - map.heights[i] + merged[i]);
      else if (isWater && ranks[owner] > WET / 2) merged[i] = values[owner];
    }
    return merged;
  });
}

/** Water that has found its own place on every image alike: a sample is wet if any of its images is. */
export function mergeWater(canvas: Canvas): void {
  const { frame } = canvas;
  const trust = trustIn(frame);
  canvas.foldFields((values) =>
    fold(frame, (images, count) => {
      let deepest = 0;
      for (let k = 0; k < count; k++)
        if (values[images[k]] > deepest && trust[images[k]] === 1) deepest = values[images[k]];
      return deepest;
    }),
  );
}

/** 1 for each sample of the canvas that is far enough from its edge, and less for the others. */
export function trustIn(frame: Frame): Float32Array {
  return faded(frame, new Float32Array(frame.width * frame.height).fill(1));
}

/** Brings `values` to nothing at the edge of a canvas that cuts through the tiling. */
export function faded({ rules, map, width, height }: Frame, values: Float32Array): Float32Array {
  if (!rules.wrap) return values;
  const sharesAlong = (samples: number, side: number): Float32Array =>
    Float32Array.from({ length: samples }, (_, k) =>
      samples > side ? smoothstep(0, FRINGE * (side - 1), Math.min(k, samples - 1 - k)) : 1,
    );
  const [across, down] = [sharesAlong(width, map.width), sharesAlong(height, map.height)];
  for (let y = 0, i = 0; y < height; y++) for (let x = 0; x < width; x++, i++) values[i] *= across[x] * down[y];
  return values;
}

function mostChanged(frame: Frame, values: Float32Array, before?: Float32Array): Int32Array {
  if (!before) return highestImages(frame, values);
  const changes = new Float32Array(values.length);
  for (let i = 0; i < changes.length; i++) changes[i] = Math.abs(values[i] - before[i]);
  return highestImages(frame, changes);
}
