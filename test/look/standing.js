import { scatterOf } from '../../src/evaluate/scatter/scatter.ts';
import { extentOf } from '../../src/terrain/heightfield.ts';

/** The palette's own trees and boulders on a terrain. */
export function standingOn(terrain, recipe) {
  const sites = scatterOf(terrain, { version: 2, extent: extentOf(terrain).x, ...recipe });
  return {
    trees: sites.filter(({ name }) => name !== 'boulder'),
    boulders: sites.filter(({ name }) => name === 'boulder'),
  };
}
