// Any layer under `wrap` and `symmetry`: it runs once, unaware, on a canvas, and what it did is folded back onto the map.
import type { LayerContext, LayerDefinition, Sketch, Work } from '../../layers/define.ts';
import { extentOf, isSame } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import type { Rules } from '../../terrain/rules.ts';
import { boundsOver, placesOf, SHAPE_REACH, seenFrom } from './bounds.ts';
import { Canvas } from './canvas.ts';
import { boundsAround, frameOf, greatest } from './frame.ts';
import { mergeFitted, mergePattern, mergeShapes, mergeWater, mergeWorks } from './merge.ts';
import { imagesOn, originOf } from './paths.ts';
import { rainOn } from './rain.ts';
import { crossFade, SEAM_MARGIN } from './seam.ts';
import { sinkLevelOf } from './torus-water.ts';
import { joinValleys, mendValleys } from './valleys.ts';
import { fillSinks, tidyLakes, WATER_MARGIN, wetCanvas } from './water.ts';

type Apply = LayerDefinition['apply'];
type Values = Parameters<Apply>[1];

/** How far water may run from where it was poured, in sides of the map. */
const WATER_REACH = 1;

/** What a layer is given in place of the map and its own parameters. */
interface Staging {
  canvas: Canvas;
  sketch?: Canvas;
  fine?: Canvas;
  params: Values;
  /** Whether it acts at its own positions, and not all over the map. */
  isPlaced: boolean;
  sinkLevel?: number;
}

/** `apply`, which stands for the definition's own, made to keep the rules. The land that it is given must obey them. */
export function underRules(rules: Rules | undefined, definition: LayerDefinition, apply: Apply): Apply {
  if (!rules || definition.holds) return apply;
  const { water, drains, fitsMap } = definition;
  const isWorks = definition.stage === 'built' || water === 'running';
  return function* (map, values, context): Work {
    const { canvas, sketch, fine, params, isPlaced, sinkLevel } = stage(rules, definition, map, values, context.sketch);
    const { frame, land } = canvas;
    let footprint: Float32Array | undefined;
    const mark = (marked: Float32Array): void => {
      footprint = marked;
    };
    let exact: readonly number[] = [];
    const onCanvas: LayerContext = {
      ...context,
      sketch: sketch
        ? { ...context.sketch, land: sketch.land, fine: fine?.land, images: imagesOn(sketch.frame) }
        : context.sketch,
      keepRules: sketch && ((change) => joinValleys(sketch, change)),
      images: imagesOn(frame),
      keepExact: (samples) => {
        exact = samples;
      },
      mark: context.mark || (isPlaced && isWorks) ? mark : undefined,
    };
    canvas.begin();
    yield* apply(land, params, onCanvas) ?? [];

    if (isWorks) mergeWorks(canvas, map, footprint, exact);
    else if (water) mergeWater(canvas);
    else if (isPlaced) mergeShapes(canvas, map);
    else if (rules.wrap && fitsMap?.(values)) mergeFitted(canvas, map, definition.mayTile);
    else mergePattern(canvas, map);
    if (drains && !isSame(land.heights, canvas.before.heights)) mendValleys(canvas, map, drains(values));
    canvas.foldLines();
    if (footprint) context.mark?.(isPlaced || isWorks ? greatest(frame, footprint) : crossFade(frame, footprint));
    if (!water) return;
    const fills = water === 'standing' || land.running !== canvas.before.running;
    if (map.sinkLevel !== undefined || (fills && !isPlaced)) fillSinks(map, sinkLevel);
    tidyLakes(rules, map);
  };
}

export function stage(
  rules: Rules,
  definition: LayerDefinition,
  map: Land,
  values: Values,
  sketches?: Sketch,
): Staging {
  const { land: sketch, fine } = sketches ?? {};
  const { water, drains } = definition;
  const fitsMap = !!definition.fitsMap?.(values);
  const places = placesOf(definition.params, values, map);
  const { x, points } = definition.params;
  const isPlaced = !fitsMap && (places.x.length > 0 || (x?.kind === 'number' && !!x.axis) || points?.kind === 'list');
  const margin = fitsMap ? 0 : water ? WATER_MARGIN : SEAM_MARGIN;
  const bounds = isPlaced ? boundsOver(map, places, water ? WATER_REACH : SHAPE_REACH) : boundsAround(map, margin);
  const needsOutlet = rules.wrap && (isPlaced ? water && map.sinkLevel !== undefined : water || drains);
  const sinkLevel = needsOutlet ? sinkLevelOf({ ...(sketch ?? map), sinkLevel: map.sinkLevel }) : undefined;
  const canvasFor = (land: Land): Canvas => {
    const canvas = water
      ? wetCanvas(rules, land, bounds, sinkLevel, !isPlaced)
      : new Canvas(frameOf(land, rules, bounds), land);
    canvas.land.seaLevel = sinkLevel ?? land.seaLevel;
    if (water && !isPlaced) canvas.land.rain = rainOn(canvas.frame);
    return canvas;
  };
  const staging = {
    canvas: canvasFor(map),
    sketch: sketch && canvasFor(sketch),
    fine: fine && canvasFor(fine),
    params: values,
    isPlaced,
    sinkLevel,
  };
  if (!rules.wrap || fitsMap) return staging;
  if (!isPlaced)
    return { ...staging, params: { ...values, ...definition.enlarged?.(values, 1 + 2 * margin) } as Values };

  // A course that is decided on the sketch must not hang on how this size's samples fall. It moves by half of one at most.
  const isCourse = definition.usesSketch && points?.kind === 'list' && points.shape === 'line';
  const extent = extentOf(map);
  const origin = isCourse ? { x: bounds.x[0] * extent.x, y: bounds.y[0] * extent.y } : originOf(staging.canvas.frame);
  return { ...staging, params: seenFrom(origin, definition.params, values) };
}
