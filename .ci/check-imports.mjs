// Holds every import in src/ and workers/ to one table.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const GROUND = ['params', 'terrain', 'kernels'];
const MODELS = [...GROUND, 'craters', 'erosion', 'landforms', 'earthworks', 'water'];
const RECIPES = [...MODELS, 'layers', 'look', 'recipe'];
const PURE = [...RECIPES, 'evaluate', 'formats', 'open', 'export', 'daleks', 'lab', 'jobs'];

/** What each room may import beside itself: rooms, single files of rooms, and the packages that tie code to a host. */
const ALLOWED = {
  params: [],
  terrain: ['params'],
  kernels: ['params', 'terrain'],
  craters: GROUND,
  water: GROUND,
  erosion: [...GROUND, 'water'],
  landforms: [...GROUND, 'water', 'erosion'],
  earthworks: [...GROUND, 'water'],
  v1: [...MODELS, 'layers/define.ts'],
  layers: [...MODELS, 'v1/index.ts'],
  look: [...GROUND, 'water'],
  recipe: RECIPES,
  evaluate: RECIPES,
  formats: [...RECIPES, 'three/addons/loaders/EXRLoader.js'],
  open: [...RECIPES, 'evaluate', 'formats'],
  export: [...RECIPES, 'evaluate', 'formats', 'v1/resample.ts'],
  daleks: [...MODELS, 'layers'],
  lab: MODELS,
  jobs: ['params'],
  async: PURE,
  'index.ts': [...PURE, 'async'],
  'node.ts': ['index.ts', 'async', 'node:'],
  cli: [...PURE, 'async', 'node:'],
  workers: [...PURE, 'comlink'],
  scene: [...PURE, 'three', 'shaders'],
  'three.ts': ['scene'],
  studio: [...PURE, 'scene', 'workers', 'three', 'lil-gui', 'comlink'],
};
const HOST_PACKAGES = /^(node:|three|lil-gui|comlink)/;

const faults = [];
for (const folder of ['src', 'workers']) {
  for (const name of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'))) {
    const file = posix.join(folder, name.replaceAll('\\', '/'));
    const room = file.replace(/^src\//, '').split('/')[0];
    for (const [, specifier] of readFileSync(file, 'utf8').matchAll(/\b(?:from |import[ (])'([^']+)'/g)) {
      const isOurs = specifier.startsWith('.');
      if (isOurs ? specifier.endsWith('/package.json') : !HOST_PACKAGES.test(specifier)) continue;
      const target = isOurs ? posix.join(file, '..', specifier).replace(/^src\//, '') : specifier.replace(':', ':/');
      const permits = [room, ...(ALLOWED[room] ?? [])];
      if (!permits.some((permit) => `${target}/`.startsWith(`${permit}/`)))
        faults.push(`${file} may not import ${specifier}`);
    }
  }
}
if (faults.length > 0) {
  console.error(`${faults.join('\n')}\nImports point down: see the table in .ci/check-imports.mjs.`);
  process.exit(1);
}
