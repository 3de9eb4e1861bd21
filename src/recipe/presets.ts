import { parseRecipe, type Recipe, type RecipeInput } from './schema.ts';

// Most normalise their large shapes with `remap` before eroding them, so that every seed has the same relief.
const recipes: Record<string, Omit<RecipeInput, 'version'>> = {
  'green-isle': {
    name: 'Green isle',
    seed: 1,
    seaLevel: 0,
    look: { snow: 0, forest: 0.55 },
    layers: [
      { type: 'faults', count: 400, smoothing: 40 },
      { type: 'remap', min: 0, max: 130 },
      { type: 'hills', count: 90, minRadius: 250, maxRadius: 700, maxHeight: 45, island: true },
      { type: 'deposition', particles: 70_000, peaks: 5, scatter: 0.5, spread: 330, grain: 32, thickness: 12 },
      { type: 'noise', style: 'ridged', scale: 1100, height: 150, octaves: 4 },
      { type: 'remap', min: 12, max: 560, power: 1.5 },
      { type: 'island', radius: 0.8, falloff: 0.35, irregularity: 0.75, depth: 60 },
      { type: 'erosion' },
      { type: 'rivers', minArea: 110_000 },
    ],
  },
  'alpine-range': {
    name: 'Alpine range',
    seed: 1,
    extent: 8192,
    look: { palette: 'alpine', snow: 0.42 },
    layers: [
      { type: 'noise', style: 'ridged', scale: 2600, height: 1500, octaves: 6, roughness: 0.42, warp: 0.3, stretch: 2 },
      { type: 'remap', min: 900, max: 2700, power: 1.15 },
      { type: 'erosion', depth: 0.7, valleySize: 1900, talus: 42, sediment: 0.3, basinDepth: 2000 },
      { type: 'rivers', minArea: 900_000, width: 16, maxCut: 25 },
    ],
  },
  'volcanic-island': {
    name: 'Volcanic island',
    seed: 1,
    seaLevel: 0,
    look: { palette: 'volcanic', snow: 0, forest: 0.7 },
    layers: [
      {
        type: 'deposition',
        particles: 110_000,
        peaks: 1,
        scatter: 0,
        wander: 200,
        spread: 520,
        grain: 32,
        thickness: 10,
      },
      { type: 'remap', min: 40, max: 720 },
      { type: 'hills', count: 14, minRadius: 200, maxRadius: 480, maxHeight: 130, shape: 'peak', island: true },
      { type: 'noise', scale: 700, height: 60, octaves: 5 },
      { type: 'island', radius: 0.82, falloff: 0.3, irregularity: 0.45, depth: 120 },
      { type: 'erosion', depth: 0.3, valleySize: 450, sediment: 0.35 },
      { type: 'meteors', strikes: [{ x: 2048, y: 2048, power: 16 }] },
      { type: 'lakes', fill: 0.55, minArea: 20_000 },
    ],
  },
  archipelago: {
    name: 'Archipelago',
    seed: 1,
    extent: 6144,
    seaLevel: 0,
    look: { snow: 0, forest: 0.8, sunElevation: 34 },
    layers: [
      { type: 'noise', scale: 850, height: 400, octaves: 6, warp: 0.4, stretch: 1.4 },
      { type: 'remap', min: -75, max: 400, power: 2.8 },
      { type: 'island', radius: 1, falloff: 0.25, irregularity: 0.4, depth: 70 },
      { type: 'erosion', depth: 0.4, valleySize: 450, sediment: 0.4 },
    ],
  },
  'canyon-and-mesas': {
    name: 'Canyon and mesas',
    seed: 1,
    look: { palette: 'desert', snow: 0, forest: 0.15, sunElevation: 24 },
    layers: [
      { type: 'noise', style: 'billowed', scale: 2300, height: 1000, octaves: 5, roughness: 0.36, warp: 0.5 },
      { type: 'remap', min: 1200, max: 1850 },
      { type: 'remap', mode: 'clamp', min: 1200, max: 1560 },
      { type: 'erosion', depth: 0.35, valleySize: 600, talus: 50, sediment: 0.4, basinDepth: 1000 },
      { type: 'terrace', thickness: 95, sharpness: 0.75 },
      { type: 'rivers', minArea: 1_200_000, width: 14, maxCut: 100 },
    ],
  },
  'lake-district': {
    name: 'Lake district',
    seed: 1,
    extent: 6144,
    look: { snow: 0, forest: 0.4, haze: 0.4 },
    layers: [
      { type: 'noise', scale: 1100, height: 500, octaves: 6, roughness: 0.4, warp: 0.3, stretch: 2.2, direction: 20 },
      { type: 'remap', min: 60, max: 620, power: 1.5 },
      { type: 'erosion', depth: 0.25, talus: 32, sediment: 0.5, basinDepth: 10 },
      { type: 'lakes', fill: 0.7, minArea: 15_000 },
      { type: 'rivers', minArea: 300_000, width: 16, maxCut: 25 },
    ],
  },
  'lunar-highlands': {
    name: 'Lunar highlands',
    seed: 1,
    extent: 8192,
    look: { palette: 'lunar', snow: 0, forest: 0, haze: 0, sunElevation: 18 },
    layers: [
      { type: 'noise', scale: 3000, height: 650, roughness: 0.4 },
      { type: 'bombardment', count: 70, minDiameter: 700, maxDiameter: 3200, age: 1 },
      { type: 'smooth', radius: 50 },
      { type: 'bombardment', seed: 1, count: 2200, minDiameter: 60, maxDiameter: 1600 },
      { type: 'noise', seed: 1, scale: 240, height: 14, octaves: 6 },
    ],
  },
  'meteor-garden': {
    name: 'Flooded meteor garden',
    seed: 1,
    look: { snow: 0, forest: 0.5 },
    layers: [
      { type: 'noise', scale: 1500, height: 200, octaves: 6 },
      { type: 'remap', min: 100, max: 300 },
      { type: 'erosion', depth: 0.4, valleySize: 500, basinDepth: 200 },
      { type: 'bombardment', count: 44, minDiameter: 170, maxDiameter: 950, exponent: 1.1, age: 0.45 },
      { type: 'lakes', fill: 0.65, minArea: 3000 },
    ],
  },
  classic: {
    name: 'Classic',
    seed: 4,
    seaLevel: 0,
    layers: [
      { type: 'faults', count: 2000, smoothing: 14 },
      // Faults alone may tilt the map by any amount; this keeps them a sea floor for every seed.
      { type: 'remap', min: -170, max: 10 },
      { type: 'hills', count: 240, minRadius: 180, maxRadius: 720, maxHeight: 32, island: true },
      { type: 'deposition', particles: 380_000, peaks: 6, scatter: 0.5, wander: 9, spread: 270, thickness: 8 },
    ],
  },
};

/** Ready-made recipes, by name. The studio opens on the first. */
export const presets: Record<string, Recipe> = Object.fromEntries(
  Object.entries(recipes).map(([name, recipe]) => [name, parseRecipe({ version: 1, ...recipe })]),
);
