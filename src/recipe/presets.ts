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
      { type: 'hills', count: 30, minRadius: 400, maxRadius: 900, maxHeight: 90, island: true },
      { type: 'deposition', particles: 5000, peaks: 5, scatter: 0.5, spread: 400, grain: 80, thickness: 22 },
      { type: 'remap', min: 14, max: 480, power: 1.4 },
      { type: 'island', radius: 0.8, falloff: 0.25, irregularity: 0.8, depth: 50 },
      { type: 'erosion', depth: 0.6, valleySize: 700, sharpness: 0.55, talus: 34, sediment: 0.4, variety: 0.5 },
      { type: 'rock', exposure: 0.24, thickness: 60, joints: 0.3, scree: 0.12 },
      { type: 'coast', retreat: 50, shelf: 250 },
      { type: 'rivers', minArea: 260_000, width: 18, depth: 1.8 },
    ],
  },
  'high-alps': {
    name: 'High alps',
    seed: 7,
    extent: 8192,
    look: { palette: 'alpine', snow: 0.42 },
    layers: [
      { type: 'noise', style: 'billowed', scale: 4200, octaves: 3, roughness: 0.35, stretch: 1.6 },
      { type: 'remap', min: 1400, max: 2750 },
      {
        type: 'erosion',
        depth: 0.55,
        valleySize: 1300,
        sharpness: 0.7,
        talus: 34,
        sediment: 0.4,
        variety: 0.7,
        basinDepth: 2000,
      },
      { type: 'glacier', snowLine: 0.45, width: 0.3, depth: 0.3, cirques: 0.6 },
      { type: 'rock', exposure: 0.3, thickness: 110, dip: 32, joints: 0.25, scree: 0.25 },
      { type: 'rivers', minArea: 3_000_000, width: 10, depth: 1.5, meander: 0.25, floodPlain: 4, maxCut: 30 },
    ],
  },
  fjords: {
    name: 'Fjords',
    seed: 3,
    extent: 10_240,
    seaLevel: 0,
    look: { palette: 'alpine', snow: 0.25, forest: 0.4, haze: 0.4 },
    layers: [
      { type: 'noise', style: 'billowed', scale: 4000, octaves: 3, roughness: 0.3, stretch: 1.8, direction: 110 },
      { type: 'remap', min: -60, max: 1200, power: 0.85 },
      // The open sea, along the west edge.
      {
        type: 'ridge',
        width: 7000,
        spurs: 0.3,
        points: [
          { x: 0, y: 0, height: -1100 },
          { x: 0, y: 10_240, height: -1100 },
        ],
      },
      { type: 'erosion', depth: 0.45, valleySize: 1800, sharpness: 0.5, talus: 38, sediment: 0.15, basinDepth: 2000 },
      { type: 'glacier', snowLine: 0.15, depth: 0.95, width: 0.4, cirques: 0.35 },
      { type: 'rock', exposure: 0.28, thickness: 130, dip: 35, cliffs: 0.25, joints: 0.15, scree: 0.25, ravines: 0.45 },
    ],
  },
  stratovolcano: {
    name: 'Stratovolcano',
    seed: 1,
    extent: 6144,
    look: { palette: 'volcanic', snow: 0, forest: 0.6 },
    layers: [
      { type: 'noise', style: 'ridged', scale: 3200, height: 260, octaves: 4, roughness: 0.35 },
      { type: 'landform', kind: 'hill', radius: 4000, height: 200 },
      { type: 'landform', kind: 'volcano', radius: 2300, height: 850, crater: 0.2 },
      // Older vents and slumps, which make the cone lopsided.
      { type: 'noise', seed: 1, scale: 1500, height: 130, octaves: 2, roughness: 0.35 },
      { type: 'erosion', depth: 0.16, valleySize: 600, sharpness: 0.55, variety: 0.7, basinDepth: 50 },
      { type: 'rock', exposure: 0.22, thickness: 80, dip: 5, joints: 0.3, scree: 0.2 },
      { type: 'lakes', fill: 0.3, minArea: 30_000 },
    ],
  },
  'deep-canyon': {
    name: 'Deep canyon',
    seed: 9,
    extent: 6144,
    look: { palette: 'desert', snow: 0, forest: 0.15, sunElevation: 24 },
    layers: [
      { type: 'noise', scale: 2500, height: 110, octaves: 4, roughness: 0.4 },
      {
        type: 'ridge',
        width: 2100,
        points: [
          { x: 0, y: 2200, height: -520 },
          { x: 1500, y: 3300, height: -540 },
          { x: 2900, y: 2300, height: -560 },
          { x: 4300, y: 3700, height: -580 },
          { x: 6144, y: 3100, height: -600 },
        ],
      },
      { type: 'erosion', depth: 0.25, valleySize: 700, talus: 50, sharpness: 0.3, sediment: 0.15, basinDepth: 2000 },
      // Beds show best on a plain wall.
      { type: 'smooth', radius: 28, strength: 0.85, mask: { by: 'slope', min: 12 } },
      {
        type: 'rock',
        exposure: 0.3,
        cliffs: 1,
        thickness: 170,
        dip: 0,
        folding: 0.03,
        joints: 0.12,
        scree: 0.6,
        ravines: 0.3,
      },
      { type: 'rivers', minArea: 2_500_000, width: 14, maxCut: 100, floodPlain: 3 },
    ],
  },
  'dunes-and-mesas': {
    name: 'Dunes and mesas',
    seed: 2,
    look: { palette: 'desert', snow: 0, forest: 0, sunElevation: 20 },
    layers: [
      { type: 'hills', count: 14, minRadius: 350, maxRadius: 800, maxHeight: 1300, shape: 'dome' },
      { type: 'noise', scale: 600, height: 1100, octaves: 3, roughness: 0.42 },
      { type: 'remap', mode: 'clamp', min: 550, max: 720, strength: 0.985 },
      { type: 'erosion', depth: 0.1, valleySize: 300, talus: 55, sediment: 0.3 },
      { type: 'smooth', radius: 28, strength: 0.85, mask: { by: 'slope', min: 12 } },
      {
        type: 'rock',
        exposure: 0.35,
        cliffs: 1,
        thickness: 110,
        dip: 0,
        folding: 0,
        joints: 0.2,
        scree: 0.7,
        ravines: 0.3,
      },
      { type: 'dunes', wind: 250, cover: 0.55, spacing: 170 },
    ],
  },
  'river-farmland': {
    name: 'River farmland',
    seed: 4,
    extent: 6144,
    look: { snow: 0, forest: 0.3, upland: 300, haze: 0.3, exaggeration: 1.5, sunElevation: 22 },
    layers: [
      { type: 'noise', style: 'billowed', scale: 6000, octaves: 4, roughness: 0.3, stretch: 2 },
      { type: 'remap', min: 125, max: 180, power: 1.2 },
      // A vale that gathers the whole map's water into one river.
      {
        type: 'ridge',
        width: 9000,
        spurs: 0.5,
        points: [
          { x: 300, y: 1500, height: -25 },
          { x: 2200, y: 3200, height: -70 },
          { x: 4200, y: 2900, height: -95 },
          { x: 6144, y: 4200, height: -120 },
        ],
      },
      { type: 'erosion', depth: 0.6, valleySize: 1300, sharpness: 0.2, sediment: 0.7, variety: 0.9, basinDepth: 2000 },
      { type: 'rivers', minArea: 1_200_000, width: 24, depth: 1.5, meander: 0.8, floodPlain: 10, maxCut: 60 },
    ],
  },
  'sea-cliffs': {
    name: 'Sea cliffs',
    seed: 5,
    extent: 3072,
    seaLevel: 0,
    look: { snow: 0, forest: 0.15, sunElevation: 24 },
    layers: [
      { type: 'noise', scale: 1200, octaves: 4, roughness: 0.42 },
      { type: 'remap', min: 35, max: 250 },
      { type: 'island', radius: 0.85, falloff: 0.06, irregularity: 0.8, depth: 45 },
      { type: 'erosion', depth: 0.25, valleySize: 450, sharpness: 0.5, talus: 40, variety: 0.4 },
      { type: 'rock', exposure: 0.25, thickness: 50, dip: 12 },
      { type: 'coast', retreat: 150, beaches: 0.35 },
    ],
  },
  'valley-town': {
    name: 'Valley town',
    seaLevel: 0,
    look: { snow: 0.1, forest: 0.45 },
    layers: [
      { type: 'noise', scale: 2600, octaves: 3, roughness: 0.35 },
      { type: 'remap', min: 45, max: 75 },
      {
        type: 'ridge',
        name: 'range',
        width: 1900,
        points: [
          { x: 0, y: 520, height: 560 },
          { x: 1100, y: 430, height: 620 },
          { x: 2150, y: 480, height: 150 },
          { x: 3100, y: 420, height: 600 },
          { x: 4096, y: 520, height: 480 },
        ],
      },
      { type: 'landform', name: 'volcano', kind: 'volcano', x: 850, y: 3200, radius: 750, height: 400 },
      {
        type: 'ridge',
        name: 'bay',
        seed: 1,
        width: 1900,
        spurs: 0.5,
        points: [
          { x: 3350, y: 3350, height: -90 },
          { x: 4096, y: 4096, height: -150 },
        ],
      },
      { type: 'erosion', depth: 0.3, valleySize: 550, variety: 0.4, basinDepth: 80 },
      { type: 'rock', exposure: 0.24, thickness: 60, joints: 0.3, scree: 0.15 },
      {
        type: 'stream',
        name: 'river',
        width: 24,
        valley: 520,
        points: [
          { x: 1150, y: 1250 },
          { x: 1900, y: 1850 },
          { x: 2650, y: 2250 },
          { x: 2850, y: 2900 },
          { x: 3500, y: 3500 },
        ],
      },
      {
        type: 'pad',
        name: 'town',
        height: 60,
        points: [
          { x: 1750, y: 2300 },
          { x: 2100, y: 2350 },
          { x: 2200, y: 2650 },
          { x: 1950, y: 2800 },
          { x: 1680, y: 2600 },
        ],
      },
      {
        type: 'road',
        name: 'pass',
        width: 10,
        maxGrade: 0.1,
        route: true,
        points: [
          { x: 1950, y: 2400 },
          { x: 2150, y: 130 },
        ],
      },
    ],
  },
};

function parsed(inputs: typeof recipes, version: number): [string, Recipe][] {
  return Object.entries(inputs).map(([name, recipe]) => [name, parseRecipe({ version, ...recipe })]);
}

/** Ready-made recipes, by name. The studio opens on the first. */
export const presets: Record<string, Recipe> = Object.fromEntries([...parsed(recipes, 2), ...parsed(firstPresets, 1)]);
