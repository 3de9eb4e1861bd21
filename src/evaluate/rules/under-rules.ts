// Any layer under `wrap` and `symmetry`: it runs once, unaware, on a canvas, and what it did is folded back onto the map.
import type { LayerContext, LayerDefinition, Work } from '../../layers/define.ts';
import { mapCoordinates } from '../../params/walk.ts';
import { clamp } from '../../terrain/exact-math.ts';
import { addInto, extentOf, type Grid, type Heightfield, isSame } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import type { Rules } from '../../terrain/rules.ts';
import { raiseLakes } from '../../water/depth.ts';
import { Canvas } from './canvas.ts';
import { type Bounds, boundsAround, fold, frameOf, greatest, snapped, unfold } from './frame.ts';
import { healEdges } from './heal.ts';
import { mergePattern, mergeShapes, mergeWater, mergeWorks, reopenHollows } from './merge.ts';
import { originOf } from './paths.ts';
import { rainOn } from './rain.ts';
import { crossFade, join, SEAM_MARGIN } from './seam.ts';
import { damEdges, levelLakes, sinkLevelOf } from './torus-water.ts';

type Apply = LayerDefinition['apply'];
type Values = Parameters<Apply>[1];

/** In sides of the map: the margin that rivers and lakes get, and how far a shape and poured water may reach. */
const WATER_MARGIN = 0.375;
const SHAPE_REACH = 0.625;
const WATER_REACH = 1;
const WIDEST_CANVAS = 2;

/** `apply`, which stands for the definition's own, made to keep the rules. The land that it is given must obey them. */
export function underRules(rules: Rules | undefined, definition: LayerDefinition, apply: Apply): Apply {
  if (!rules || definition.holds) return apply;
  return function* (map, values, context): Work {
    const { canvas, params, sketchOn, isPlaced, sinkLevel } = prepare(
      rules,
      definition,
      map,
      values,
      context.sketch?.land,
    );
    const { frame, land } = canvas;
    const isWorks = definition.stage === 'built' || definition.water === 'running';
    let footprint: Float32Array | undefined;
    const mark = (marked: Float32Array): void => {
      footprint = marked;
    };
    const sketch = context.sketch && sketchOn(context.sketch.land);
    const onCanvas: LayerContext = {
      ...context,
      sketch: sketch && { ...context.sketch, land: sketch.land },
      keepRules: sketch && ((change) => unfold(sketch.frame, join(sketch.frame, change))),
      mark: context.mark || (isPlaced && isWorks) ? mark : undefined,
    };
    canvas.begin();
    yield* apply(land, params, onCanvas) ?? [];

    if (isWorks) mergeWorks(canvas, map, footprint);
    else if (definition.water) mergeWater(canvas);
    else if (isPlaced) mergeShapes(canvas, map);
    else if (rules.wrap && definition.fitsMap?.(values)) mergeFitted(canvas, map);
    else mergePattern(canvas, map);
    if (definition.drains && !isSame(land.heights, canvas.before.heights)) {
      reopenHollows(frame, map, definition.drains(values), land.seaLevel);
    }
    canvas.foldLines();
    if (footprint) context.mark?.(isPlaced || isWorks ? greatest(frame, footprint) : crossFade(frame, footprint));
    if (!definition.water) return;
    const fills = definition.water === 'standing' || land.running !== canvas.before.running;
    if (map.sinkLevel !== undefined || (fills && !isPlaced)) fillSinks(map, sinkLevel);
    tidyLakes(rules, map);
  };
}

/** The canvas that a layer works on, and its parameters there. */
export function prepare(rules: Rules, definition: LayerDefinition, map: Land, values: Values, sketch?: Land) {
  const { water, drains, stage, usesSketch } = definition;
  const fitsMap = !!definition.fitsMap?.(values);
  const places = placesOf(definition, values, map);
  const isPlaced = !fitsMap && (stage !== undefined || places.x.length > 0);
  const margin = fitsMap ? 0 : water ? WATER_MARGIN : SEAM_MARGIN;
  const bounds = isPlaced ? boundsOver(map, places, water ? WATER_REACH : SHAPE_REACH) : boundsAround(map, margin);
  const needsOutlet = isPlaced ? water && map.sinkLevel !== undefined : water || drains;
  const sinkLevel =
    rules.wrap && needsOutlet ? sinkLevelOf({ ...(sketch ?? map), sinkLevel: map.sinkLevel }) : undefined;
  const sketchOn = (land: Land): Canvas => {
    const canvas = water
      ? wetCanvas(rules, land, bounds, sinkLevel, !isPlaced)
      : new Canvas(frameOf(land, rules, bounds), land);
    canvas.land.seaLevel = sinkLevel ?? land.seaLevel;
    if (water && !isPlaced) canvas.land.rain = rainOn(canvas.frame);
    return canvas;
  };
  const canvas = sketchOn(map);
  let params = values;
  if (rules.wrap && isPlaced) {
    const extent = extentOf(map);
    // What is decided on the sketch must not hang on how this size's samples fall, which costs half a sample at most.
    const origin = usesSketch ? { x: bounds.x[0] * extent.x, y: bounds.y[0] * extent.y } : originOf(canvas.frame);
    params = mapCoordinates(definition.params, values, (value, { axis }) => value - origin[axis]);
  } else if (rules.wrap && !fitsMap) params = { ...values, ...definition.enlarged?.(values, 1 + 2 * margin) } as Values;
  return { canvas, params, sketchOn, isPlaced, sinkLevel };
}

/** Runs a step that moves the water and no ground. */
export function moveWater(rules: Rules | undefined, map: Land, move: (land: Land) => void): void {
  if (!rules) {
    move(map);
    return;
  }
  const sinkLevel = map.sinkLevel === undefined ? undefined : sinkLevelOf(map);
  const canvas = wetCanvas(rules, map, boundsAround(map, WATER_MARGIN), sinkLevel, true);
  canvas.begin();
  move(canvas.land);
  mergeWater(canvas);
  canvas.foldLines();
  if (map.sinkLevel !== undefined) fillSinks(map, sinkLevel);
  tidyLakes(rules, map);
}

/** Makes ground that was given, and that knows nothing of the rules, obey them. */
export function imposeRules(rules: Rules, { heights, ...grid }: Heightfield): void {
  if (rules.wrap) healEdges(grid, heights);
  const frame = frameOf(grid, rules, boundsAround(grid, SEAM_MARGIN));
  const tiled = unfold(frame, heights);
  heights.set(rules.symmetry ? join(frame, tiled) : fold(frame, (images) => tiled[images[0]]));
}

/** Leaves each lake level across the seams, and alike in all its images. */
export function tidyLakes(rules: Rules, map: Land): void {
  if (!map.standing) return;
  const frame = frameOf(map, rules);
  const standing = map.standing.slice();
  if (rules.wrap) levelLakes(map, standing);
  map.standing = fold(frame, (images) => standing[images[0]]);
}

/** A layer that was laid out on the map alone has no margins to fade into. */
function mergeFitted(canvas: Canvas, map: Land): void {
  const { frame, land } = canvas;
  healEdges(land, land.heights);
  const change = { ...frame.map, heights: canvas.change() };
  const wide = frameOf(map, frame.rules, boundsAround(map, SEAM_MARGIN));
  const tiled = unfold(wide, change.heights);
  addInto(map.heights, frame.rules.symmetry ? join(wide, tiled) : fold(wide, (images) => tiled[images[0]]));
  canvas.foldFields((values) => crossFade(frame, values));
}

/** On it the lowest hollows are a sea, up to `sinkLevel`, and no lake leaks at the edge. */
function wetCanvas(rules: Rules, map: Land, bounds: Bounds, sinkLevel: number | undefined, drains: boolean): Canvas {
  const { sinkLevel: earlier = -Infinity, fitted = map.heights } = map;
  const isSunk = (i: number): boolean => fitted[i] < earlier;
  if (map.sinkLevel !== undefined) map.standing &&= map.standing.map((depth, i) => (isSunk(i) ? 0 : depth));
  const canvas = new Canvas(frameOf(map, rules, bounds), map);
  canvas.land.seaLevel = sinkLevel ?? map.seaLevel;
  if (rules.wrap) damEdges(canvas.frame, canvas.land, map, drains ? canvas.land.seaLevel : undefined);
  return canvas;
}

function fillSinks(map: Land, sinkLevel: number | undefined): void {
  map.sinkLevel = sinkLevel;
  if (sinkLevel === undefined) return;
  raiseLakes(
    map,
    map.heights.map((height) => Math.max(0, sinkLevel - height)),
  );
}

/** The layer's positions along each axis, in sides of the map. */
function placesOf({ params }: LayerDefinition, values: Values, map: Grid): Record<'x' | 'y', number[]> {
  const extent = extentOf(map);
  const places = { x: [] as number[], y: [] as number[] };
  mapCoordinates(params, values, (value, { axis }) => places[axis].push(clamp(value / extent[axis], 0, 1)));
  return places;
}

/** A canvas with the places in its middle. Without any, that is the middle of the map. */
function boundsOver(map: Grid, places: Record<'x' | 'y', number[]>, reach: number): Bounds {
  const [x, y] = [places.x, places.y].map((shares): Bounds['x'] => {
    const [first, last] = [Math.min, Math.max].map((pick) => shares.reduce((a, b) => pick(a, b), shares[0] ?? 0.5));
    const margin = Math.min(reach, (WIDEST_CANVAS - (last - first)) / 2);
    return [first - margin, last + margin];
  });
  return snapped(map, { x, y });
}
