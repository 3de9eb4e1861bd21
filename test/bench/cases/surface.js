import { evaluate } from '../../../src/evaluate/evaluate.ts';
import { surfaceOf } from '../../../src/evaluate/surface.ts';
import { mapOf } from '../../../src/export/maps/maps.ts';
import { presets } from '../../../src/recipe/presets.ts';
import { SIZE, simplexOctaves } from '../peers.js';

const recipe = presets['green-isle'];

/** Evaluates the island in the first run, which only warms up. */
function onIsland(size, work) {
  let terrain;
  return () => {
    terrain ??= evaluate({ ...recipe, size });
    return work(terrain, recipe);
  };
}

export default [
  { name: 'Surface for the view', run: onIsland(SIZE, surfaceOf), target: 1 / 0.23 },
  { name: 'Surface for a draft, 129²', run: onIsland(129, surfaceOf), target: 1 / 0.07 },
  { name: 'Colour map', run: onIsland(SIZE, (terrain) => mapOf(terrain, recipe, 'colour')), target: 1 },
  { name: 'Splat map', run: onIsland(SIZE, (terrain) => mapOf(terrain, recipe, 'splat')), target: 1 / 0.25 },
].map((ours) => ({ ...ours, peer: simplexOctaves }));
