import { parseRecipe, type Recipe, type RecipeInput } from './schema.ts';

// Most normalise their large shapes with `remap` before eroding them, so that every seed has the same relief.
const recipes: Record<string, Omit<RecipeInput, 'version'>> = {
  'green-isle': {
    name: 'Green isle',
    seed: 6,
    seaLevel: 0,
    look: { snow: 0.22, forest: 0.55 },
    layers: [
      { type: 'faults', count: 400, smoothing: 40 },
      { type: 'remap', min: 0, max: 130 },
      { type: 'hills', count: 90, minRadius: 250, maxRadius: 700, maxHeight: 45, island: true },
      { type: 'deposition', particles: 16_000, peaks: 5, scatter: 0.5, spread: 330, grain: 56, thickness: 18 },
      { type: 'noise', style: 'ridged', scale: 1100, height: 150, octaves: 4 },
      { type: 'remap', min: 16, max: 900, power: 2 },
      { type: 'island', radius: 0.9, falloff: 0.3, irregularity: 0.9, depth: 60 },
      { type: 'erosion', depth: 0.42, talus: 42, basinDepth: 25 },
      { type: 'rivers', minArea: 110_000, width: 28, maxCut: 6 },
    ],
  },
  'alpine-range': {
    name: 'Alpine range',
    seed: 7,
    extent: 8192,
    look: { palette: 'alpine', snow: 0.36 },
    layers: [
      // The creases of billowed noise join up, so its valleys lead off the map. Those of ridged noise are closed.
      { type: 'noise', style: 'billowed', scale: 2700, height: 1500, octaves: 3, roughness: 0.25, stretch: 1.8 },
      { type: 'remap', min: 900, max: 2600, power: 0.8 },
      {
        type: 'noise',
        seed: 1,
        style: 'ridged',
        scale: 1500,
        height: 600,
        octaves: 5,
        mask: { min: 1400, softness: 0.5 },
      },
      { type: 'erosion', depth: 0.6, valleySize: 1500, talus: 44, sediment: 0.35, basinDepth: 2000 },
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
        particles: 24_000,
        peaks: 1,
        scatter: 0,
        wander: 200,
        spread: 520,
        grain: 56,
        thickness: 15,
      },
      { type: 'remap', min: 40, max: 720 },
      { type: 'hills', count: 14, minRadius: 200, maxRadius: 480, maxHeight: 130, shape: 'peak', island: true },
      { type: 'noise', scale: 700, height: 60, octaves: 5 },
      { type: 'island', radius: 0.82, falloff: 0.3, irregularity: 0.6, depth: 120 },
      { type: 'erosion', depth: 0.4, valleySize: 450, talus: 34, sediment: 0.35 },
      { type: 'meteors', strikes: [{ x: 2048, y: 2048, power: 15 }] },
      { type: 'lakes', fill: 0.55, minArea: 20_000 },
    ],
  },
  archipelago: {
    name: 'Archipelago',
    seed: 4,
    extent: 6144,
    seaLevel: 0,
    look: { snow: 0, forest: 0.8, sunElevation: 34 },
    layers: [
      { type: 'noise', scale: 850, height: 400, octaves: 6, warp: 0.4, stretch: 1.4 },
      { type: 'remap', min: -72, max: 500, power: 3.3 },
      { type: 'island', radius: 0.95, falloff: 0.25, irregularity: 0.7, depth: 70 },
      { type: 'erosion', depth: 0.4, valleySize: 450, sediment: 0.4 },
    ],
  },
  'canyon-and-mesas': {
    name: 'Canyon and mesas',
    seed: 9,
    look: { palette: 'desert', snow: 0, forest: 0.15, sunElevation: 24 },
    layers: [
      { type: 'noise', style: 'billowed', scale: 1800, height: 1000, octaves: 5, roughness: 0.3, warp: 0.5 },
      { type: 'remap', min: 1200, max: 2000 },
      { type: 'remap', mode: 'clamp', min: 1260, max: 1600 },
      { type: 'erosion', depth: 0.42, valleySize: 600, talus: 33, sediment: 0.3, variety: 0.8, basinDepth: 1000 },
      { type: 'remap', mode: 'clamp', min: 1200, max: 1550, strength: 0.85 },
      { type: 'terrace', thickness: 85, sharpness: 0.75 },
      { type: 'rivers', minArea: 1_200_000, width: 14, maxCut: 100 },
    ],
  },
  'lake-district': {
    name: 'Lake district',
    seed: 4,
    extent: 6144,
    look: { snow: 0, forest: 0.4, haze: 0.4 },
    layers: [
      { type: 'noise', scale: 900, height: 500, octaves: 6, roughness: 0.36, warp: 0.3, stretch: 2.2, direction: 20 },
      { type: 'remap', min: 60, max: 620, power: 1.7 },
      { type: 'erosion', depth: 0.25, talus: 32, sediment: 0.3, basinDepth: 0 },
      { type: 'lakes', fill: 1, minArea: 15_000 },
      { type: 'rivers', minArea: 300_000, width: 16, maxCut: 25 },
    ],
  },
  'lunar-highlands': {
    name: 'Lunar highlands',
    seed: 3,
    extent: 8192,
    look: { palette: 'lunar', snow: 0, forest: 0, haze: 0, sunElevation: 24 },
    layers: [
      { type: 'noise', scale: 3000, height: 650, roughness: 0.4 },
      { type: 'bombardment', count: 36, minDiameter: 800, maxDiameter: 3200, age: 1 },
      { type: 'smooth', radius: 50 },
      { type: 'bombardment', seed: 1, count: 1400, minDiameter: 60, maxDiameter: 1600, exponent: 1.9 },
      { type: 'noise', seed: 1, scale: 240, height: 14, octaves: 6 },
    ],
  },
  'meteor-garden': {
    name: 'Flooded meteor garden',
    seed: 3,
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
