// The ways in which what a layer did on a canvas comes back to the map.
import { openPits } from '../../kernels/flow.ts';
import { withScratch } from '../../kernels/module.ts';
import { newPlane, planeOf, valuesOf } from '../../kernels/plane.ts';
import { smoothstep } from '../../terrain/exact-math.ts';
import { fieldOf } from '../../terrain/fields.ts';
import { addInto, isSame } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import type { Canvas } from './canvas.ts';
import { canvasOf, edgeOf, type Frame, fold, gather, greatest, highestImages, unfold } from './frame.ts';
import { crossFade, depthsInHome, join } from './seam.ts';

/** An image counts toward a shape where it is more than this share as high as the highest. */
const RIVAL = 0.5;
/** Within this many sides of the map from the canvas's edge, what happens is not to be trusted. */
const FRINGE = 0.12;
/** In samples, to bound the work. */
const LARGEST_HOLLOW = 1_000_000;
/** Ranks beyond any change of height. */
const [BUILT, WET] = [1e7, 1e9];

/** A pattern over the whole map, such as noise or erosion: the home's part of it is joined to its own images. */
export function mergePattern(canvas: Canvas, map: Land): void {
  const { frame, land } = canvas;
  const first = fold(frame, (images) => land.heights[images[0]]);
  if (isSame(unfold(frame, first), land.heights)) map.heights.set(first);
  else addInto(map.heights, join(frame, canvas.change()));
  let depths: Float32Array | undefined;
  canvas.foldFields((values) => {
    depths ??= depthsInHome(frame);
    return crossFade(frame, values, depths);
  });
}

/** Shapes such as craters and ridges: each image stands in full. Where they overlap the larger prevails, with no crease. */
export function mergeShapes(canvas: Canvas, map: Land): void {
  const { frame } = canvas;
  const change = faded(frame, canvas.change());
  const merged = fold(frame, (images, count) => {
    let least = 0;
    for (let k = 0; k < count; k++) least = Math.max(least, RIVAL * Math.abs(change[images[k]]));
    if (least === 0) return 0;
    let [sum, weights] = [0, 0];
    for (let k = 0; k < count; k++) {
      const lead = Math.max(0, Math.abs(change[images[k]]) - least);
      sum += lead * lead * change[images[k]];
      weights += lead * lead;
    }
    return sum / weights;
  });
  addInto(map.heights, merged);
  canvas.foldFields((values, name) => gather(values, mostChanged(frame, values, canvas.before[name])));
}

/**
 * What must keep its exact heights, such as pads, roads and rivers' beds: each sample is taken whole from one image.
 * Water goes first, then what was built on the `footprint`, and then the largest earthworks.
 */
export function mergeWorks(canvas: Canvas, map: Land, footprint?: Float32Array): void {
  const { frame, land, before } = canvas;
  const ranks = new Float64Array(land.heights.length);
  for (let i = 0; i < ranks.length; i++) {
    const rise = land.heights[i] - before.heights[i];
    if (land.running && land.running[i] > (before.running?.[i] ?? 0)) ranks[i] = WET - rise + land.running[i];
    else ranks[i] = Math.abs(rise) + (footprint && footprint[i] >= 1 ? BUILT : 0);
  }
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
    greatest(
      frame,
      values.map((value, i) => (trust[i] < 1 ? 0 : value)),
    ),
  );
}

/** A join may dam a gully. This cuts through the rims of hollows up to `deep` metres deep, in every image. */
export function reopenHollows(frame: Frame, map: Land, deep: number, sea = -1e30): void {
  const ground = unfold(frame, map.heights);
  const opened = withScratch(() => {
    const plane = planeOf(canvasOf(frame), ground);
    openPits(
      plane,
      { neighbours: 4, lowest: sea, wide: 16, deep, most: Math.min(ground.length, LARGEST_HOLLOW) },
      newPlane(plane),
    );
    return valuesOf(plane);
  });
  const trust = trustIn(frame);
  for (let i = 0; i < opened.length; i++) opened[i] = trust[i] < 1 ? -ground[i] : -opened[i];
  map.heights.set(greatest(frame, opened).map((depth) => -depth));
}

function trustIn(frame: Frame): Float32Array {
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
  return highestImages(frame, before ? values.map((value, i) => Math.abs(value - before[i])) : values);
}
