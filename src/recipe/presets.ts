import { parseRecipe, type Recipe } from './schema.ts';

/** Ready-made recipes, by name. The studio opens on the first. */
export const presets: Record<string, Recipe> = {
  classic: parseRecipe({
    version: 1,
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
  }),
};
