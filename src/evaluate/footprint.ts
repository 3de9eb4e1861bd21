// A named layer's footprint: from 0 to 1, where it acted.
import type { LayerContext, LayerDefinition } from '../layers/define.ts';
import type { Layer } from '../layers/index.ts';
import { smoothstep } from '../terrain/exact-math.ts';
import { rangeOf } from '../terrain/heightfield.ts';
import { copyLand, type Land } from '../terrain/land.ts';
import { applyLayer } from './apply-layer.ts';

/** Ground that moved by this share of the layer's largest change is wholly in its footprint. */
const FULL = 0.1;

/** As `applyLayer`, and keeps the footprint that the layer marks, or else one made from what it changed. */
export function* applyAndMark(
  land: Land,
  layer: Layer,
  context: LayerContext,
  apply: LayerDefinition['apply'],
): Generator<void, Float32Array | undefined> {
  const before = copyLand(land);
  let marked: Float32Array | undefined;
  const mark = (footprint: Float32Array): void => {
    marked = footprint;
  };
  const weights = yield* applyLayer(land, layer, { ...context, mark }, apply);
  const footprint = marked?.map((share, i) => share * (weights?.[i] ?? 1)) ?? changeBetween(before, land);
  land.footprints = { ...land.footprints, [layer.name as string]: footprint };
  return weights;
}

/** Where water was added, if any was; otherwise where the ground moved. */
function changeBetween(before: Land, after: Land): Float32Array {
  const deepens = (name: 'standing' | 'running', i: number): boolean =>
    (after[name]?.[i] ?? 0) > (before[name]?.[i] ?? 0);
  const wetted = after.heights.map((_, i) => Number(deepens('standing', i) || deepens('running', i)));
  if (wetted.includes(1)) return wetted;
  const moved = after.heights.map((height, i) => Math.abs(height - before.heights[i]));
  const full = FULL * rangeOf(moved).max;
  return full > 0 ? moved.map((change) => smoothstep(0, full, change)) : moved;
}
