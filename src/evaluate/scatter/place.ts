// From kinds to sites: draw candidates by chance, strike out those that are in the way, and copy the rest by symmetry.

import { type CoverMaps, coverMapsOf } from '../../look/ground-maps.ts';
import { TREES } from '../../look/planting.ts';
import { type StandingKind, scatterKindsOf } from '../../recipe/scatter-kinds.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { clamp, modulo } from '../../terrain/exact-math.ts';
import { heightAt } from '../../terrain/ground-at.ts';
import { extentOf, type Sources } from '../../terrain/heightfield.ts';
import type { Terrain } from '../../terrain/land.ts';
import { hashUnit, streamSeed } from '../../terrain/random.ts';
import { type Motion, motionsOf } from '../../terrain/rules.ts';
import { surfaceWeigher } from '../surface-masks.ts';
import { clearPathsAndPads, clearSeams, clearSites, clearWater } from './clearances.ts';
import { type Chances, drawCandidates } from './draw.ts';
import { habitatChances } from './habitat.ts';
import { checkCounts } from './limit.ts';
import { Plot } from './plot.ts';
import type { Sites } from './sites.ts';

/** Nothing grows where the field `bare` is above this. */
const STRIPPED = 0.5;

export interface PlaceOptions {
  /** The pictures that masks use. */
  sources?: Sources;
  /** The reference's cover maps, if they are at hand. */
  maps?: CoverMaps;
}

/** The sites of each kind on `terrain`, chosen on `reference`: see reference.ts. */
export function placeSites(terrain: Terrain, reference: Terrain, recipe: Recipe, options: PlaceOptions = {}): Sites[] {
  const kinds = scatterKindsOf(recipe, terrain);
  const chances = chancesOf(kinds, reference, recipe, options);
  checkCounts(kinds, chances);

  const { wrap = false, symmetry } = recipe;
  const extent = extentOf(terrain);
  const motions = motionsOf(symmetry, extent);
  // The part of the map that the rest is an image of.
  const region = {
    x: symmetry === 'mirror-x' || symmetry === 'quarter-turn' ? extent.x / 2 : extent.x,
    y: symmetry && symmetry !== 'mirror-x' ? extent.y / 2 : extent.y,
  };
  const placed: Sites[] = [];
  for (const [k, kind] of kinds.entries()) {
    const seed = streamSeed(recipe.seed, streamOf(kinds, k));
    const candidates = drawCandidates(chances[k], { spacing: kind.spacing, seed, extent, region });
    const plot = new Plot(kind, candidates, extent, wrap);
    if (wrap || symmetry) clearSeams(plot, region, motions);
    for (const land of new Set([reference, terrain])) {
      clearWater(plot, land);
      clearPathsAndPads(plot, land);
    }
    for (const earlier of placed) clearSites(plot, earlier);
    placed.push(sitesOn(terrain, plot, motions));
  }
  return placed;
}

/** Kinds that are given one seed must not fight for the same sites. */
function streamOf(kinds: StandingKind[], k: number): string {
  const { seed } = kinds[k];
  return `scatter/${seed}/${kinds.slice(0, k).filter((earlier) => earlier.seed === seed).length}`;
}

function chancesOf(kinds: StandingKind[], land: Terrain, recipe: Recipe, { sources, maps }: PlaceOptions): Chances[] {
  const { width, height, spacing, water, bare } = land;
  const covers = kinds.some(({ habitat }) => habitat) ? (maps ?? coverMapsOf(land, recipe)) : maps;
  const weigh = surfaceWeigher(land, recipe, { sources, maps: covers });
  return kinds.map((kind, k) => {
    const levels =
      kind.habitat && covers
        ? habitatChances(kind.habitat, land, covers, recipe.look)
        : new Uint8Array(water.length).fill(255);
    if (kind.mask) {
      const weights = weigh(kind.mask, streamOf(kinds, k));
      for (let i = 0; i < levels.length; i++) levels[i] = 0.5 + levels[i] * clamp(weights[i], 0, 1);
    }
    if (bare && TREES.includes(kind.model))
      for (let i = 0; i < levels.length; i++) levels[i] = 0.5 + levels[i] * Math.max(1 - bare[i] / STRIPPED, 0);
    for (let i = 0; i < levels.length; i++) if (water[i] > 0) levels[i] = 0;
    return { width, height, spacing, levels };
  });
}

function sitesOn(terrain: Terrain, plot: Plot, motions: Motion[]): Sites {
  const { kind, count, struck } = plot;
  let standing = 0;
  for (let n = 0; n < count; n++) standing += 1 - struck[n];
  const [x, y, height, scale, turn] = Array.from({ length: 5 }, () => new Float32Array(standing * motions.length));
  let at = 0;
  for (const { xx, xy, x0, yx, yy, y0 } of motions) {
    // Where the motion takes north, and −1 if it mirrors.
    const north = xy === 0 ? 90 - 90 * yy : 180 + 90 * xy;
    const sense = xx * yy - xy * yx;
    for (let n = 0; n < count; n++) {
      if (struck[n]) continue;
      x[at] = xx * plot.x[n] + xy * plot.y[n] + x0;
      y[at] = yx * plot.x[n] + yy * plot.y[n] + y0;
      height[at] = heightAt(terrain, x[at], y[at]);
      scale[at] = plot.scale[n];
      turn[at++] = modulo(north + (sense * Math.floor(1440 * hashUnit(plot.random[n], 1))) / 4, 360);
    }
  }
  return { kind, x, y, height, scale, turn };
}
