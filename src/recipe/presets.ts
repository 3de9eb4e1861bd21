import { firstPresets } from './first-presets.ts';
import { parseRecipe, type Recipe, type RecipeInput } from './schema.ts';

// Most normalise their large shapes with `remap` before eroding them, so that every seed has the same relief. Those that
// need through valleys start from billowed noise, whose creases join up.
const recipes: Record<string, Omit<RecipeInput, 'version'>> = {
  'emerald-island': {
    name: 'Emerald island',
    seed: 6,
    seaLevel: 0,
    look: { snow: 0, forest: 0.55 },
    layers: [
      { type: 'faults', count: 200, smoothing: 60 },
      { type: 'remap', min: 0, max: 110 },
      { type: 'hills', count: 30, minRadius: 350, maxRadius: 800, maxHeight: 80, island: true },
      { type: 'deposition', particles: 6000, peaks: 4, scatter: 0.45, spread: 380, grain: 80, thickness: 22 },
      { type: 'remap', min: 14, max: 520, power: 1.7 },
      { type: 'island', radius: 0.9, falloff: 0.25, irregularity: 0.9, depth: 50 },
      { type: 'erosion', depth: 0.5, valleySize: 650, sharpness: 0.65 },
      { type: 'rock', exposure: 0.45, thickness: 90 },
      { type: 'coast', retreat: 70 },
      { type: 'rivers', minArea: 160_000, width: 16, depth: 1.8 },
    ],
  },
  'high-alps': {
    name: 'High alps',
    seed: 7,
    extent: 8192,
    look: { palette: 'alpine', snow: 0.34 },
    layers: [
      { type: 'noise', style: 'billowed', scale: 4200, octaves: 3, roughness: 0.35, stretch: 1.6 },
      { type: 'remap', min: 1300, max: 2900, power: 0.85 },
      { type: 'erosion', depth: 0.55, valleySize: 1900, sharpness: 0.9, talus: 34, sediment: 0.4, basinDepth: 2000 },
      { type: 'glacier', snowLine: 0.35 },
      { type: 'rock', exposure: 0.6, thickness: 170, dip: 35 },
      { type: 'rivers', minArea: 1_200_000, width: 10, depth: 1.5, maxCut: 10 },
    ],
  },
  fjords: {
    name: 'Fjords',
    seed: 3,
    extent: 10_240,
    seaLevel: 0,
    look: { palette: 'alpine', snow: 0.25, forest: 0.4, haze: 0.4 },
    layers: [
      { type: 'noise', style: 'billowed', scale: 4600, octaves: 3, roughness: 0.3, stretch: 1.8, direction: 110 },
      { type: 'remap', min: -260, max: 1200, power: 0.75 },
      { type: 'erosion', depth: 0.4, valleySize: 2000, sharpness: 0.4, talus: 38, sediment: 0.15, basinDepth: 2000 },
      { type: 'glacier', snowLine: 0.15, depth: 0.8, width: 0.6 },
      { type: 'rock', exposure: 0.7, thickness: 170, dip: 45, cliffs: 0.4, joints: 0.7 },
    ],
  },
  stratovolcano: {
    name: 'Stratovolcano',
    seed: 1,
    extent: 6144,
    look: { palette: 'volcanic', snow: 0, forest: 0.6 },
    layers: [
      {
        type: 'deposition',
        particles: 24_000,
        peaks: 1,
        scatter: 0,
        wander: 400,
        spread: 900,
        grain: 96,
        thickness: 15,
        caldera: 0.1,
      },
      { type: 'remap', min: 300, max: 1300, power: 1.3 },
      { type: 'noise', scale: 1600, height: 70, octaves: 4 },
      { type: 'erosion', depth: 0.25, valleySize: 600, sharpness: 0.5, basinDepth: 20 },
      { type: 'rock', exposure: 0.45, thickness: 70, dip: 5 },
    ],
  },
  'deep-canyon': {
    name: 'Deep canyon',
    seed: 9,
    extent: 6144,
    look: { palette: 'desert', snow: 0, forest: 0.15, sunElevation: 24 },
    layers: [
      { type: 'noise', style: 'billowed', scale: 4200, octaves: 4, roughness: 0.25, warp: 0.4 },
      { type: 'remap', min: 1000, max: 3000 },
      { type: 'remap', mode: 'clamp', min: 1050, max: 1650, strength: 0.95 },
      { type: 'erosion', depth: 0.4, valleySize: 800, talus: 40, sharpness: 0.5, sediment: 0.25, basinDepth: 2000 },
      { type: 'rock', exposure: 0.8, cliffs: 0.95, thickness: 170, dip: 0, folding: 0.05 },
      { type: 'rivers', minArea: 2_500_000, width: 14, maxCut: 100, floodPlain: 3 },
    ],
  },
  'dunes-and-mesas': {
    name: 'Dunes and mesas',
    seed: 2,
    look: { palette: 'desert', snow: 0, forest: 0, sunElevation: 20 },
    layers: [
      { type: 'noise', scale: 1100, octaves: 5, roughness: 0.4 },
      { type: 'remap', min: -900, max: 1300 },
      { type: 'remap', mode: 'clamp', min: 500, max: 680, strength: 0.97 },
      { type: 'erosion', depth: 0.15, valleySize: 350, talus: 50, sediment: 0.3 },
      { type: 'rock', exposure: 0.7, cliffs: 1, thickness: 110, dip: 0, folding: 0 },
      { type: 'dunes', cover: 0.55, spacing: 170 },
    ],
  },
  'river-farmland': {
    name: 'River farmland',
    seed: 4,
    extent: 6144,
    look: { snow: 0, forest: 0.25, haze: 0.4, exaggeration: 1.5, sunElevation: 22 },
    layers: [
      { type: 'noise', style: 'billowed', scale: 6000, octaves: 4, roughness: 0.3, stretch: 2 },
      { type: 'remap', min: 40, max: 190, power: 1.2 },
      { type: 'erosion', depth: 0.6, valleySize: 1300, sharpness: 0.2, sediment: 0.7, variety: 0.9, basinDepth: 2000 },
      { type: 'rivers', minArea: 900_000, width: 20, depth: 1.5, meander: 1, floodPlain: 10, maxCut: 60 },
    ],
  },
  'sea-cliffs': {
    name: 'Sea cliffs',
    seed: 5,
    extent: 3072,
    seaLevel: 0,
    look: { snow: 0, forest: 0.15, sunElevation: 24 },
    layers: [
      { type: 'noise', scale: 1400, octaves: 4, roughness: 0.4 },
      { type: 'remap', min: 50, max: 230 },
      { type: 'island', radius: 0.95, falloff: 0.2, irregularity: 1, depth: 40 },
      { type: 'erosion', depth: 0.3, valleySize: 600, sharpness: 0.25, talus: 30 },
      { type: 'coast', retreat: 170, beaches: 0.35 },
      { type: 'rock', exposure: 0.35, thickness: 50, dip: 12 },
      { type: 'rivers', minArea: 200_000, width: 9, depth: 1 },
    ],
  },
};

function parsed(inputs: typeof recipes, version: number): [string, Recipe][] {
  return Object.entries(inputs).map(([name, recipe]) => [name, parseRecipe({ version, ...recipe })]);
}

/** Ready-made recipes, by name. The studio opens on the first. */
export const presets: Record<string, Recipe> = Object.fromEntries([...parsed(recipes, 2), ...parsed(firstPresets, 1)]);
