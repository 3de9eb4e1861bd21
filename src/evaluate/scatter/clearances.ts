// What a site must keep clear of. Each function strikes out those of a plot that do not.
import { boxOf, distanceFinder } from '../../earthworks/polyline.ts';
import { clamp, length, lerp } from '../../terrain/exact-math.ts';
import { extentOf } from '../../terrain/heightfield.ts';
import type { Terrain } from '../../terrain/land.ts';
import { carriesWater, type PathPoint } from '../../terrain/paths.ts';
import { type Motion, moved } from '../../terrain/rules.ts';
import { girthOf, type Plot } from './plot.ts';
import type { Sites } from './sites.ts';
import { APART } from './tiles.ts';

/** All four samples round a site must be dry. */
export function clearWater({ count, x, y, struck }: Plot, terrain: Terrain): void {
  const { width, height, water } = terrain;
  const extent = extentOf(terrain);
  const [perX, perY] = [(width - 1) / extent.x, (height - 1) / extent.y];
  for (let n = 0; n < count; n++) {
    const i = ((y[n] * perY) | 0) * width + ((x[n] * perX) | 0);
    if (water[i] > 0 || water[i + 1] > 0 || water[i + width] > 0 || water[i + width + 1] > 0) struck[n] = 1;
  }
}

/** Goes by the outlines of roads, rivers and pads, which hold however few samples show them. */
export function clearPathsAndPads(plot: Plot, { paths = [], pads = [] }: Terrain): void {
  for (const { points } of paths.filter((path) => path.type === 'road' || carriesWater(path))) {
    for (let k = 1; k < points.length; k++) clearStretch(plot, points[k - 1], points[k]);
  }
  for (const { corners } of pads) {
    const distanceTo = distanceFinder(corners);
    plot.near(boxOf(corners), plot.widest, (n, x, y) => {
      if (distanceTo(x, y, plot.girth * plot.scale[n]) < Infinity) plot.struck[n] = 1;
    });
  }
}

function clearStretch(plot: Plot, from: PathPoint, to: PathPoint): void {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  plot.near(boxOf([from, to]), Math.max(from.width, to.width) / 2 + plot.widest, (n, x, y) => {
    const t = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
    const room = lerp(from.width, to.width, t) / 2 + plot.girth * plot.scale[n];
    if (length(x - from.x - t * dx, y - from.y - t * dy) < room) plot.struck[n] = 1;
  });
}

/** Gives way to an earlier kind. */
export function clearSites(plot: Plot, others: Sites): void {
  const girth = girthOf(others.kind);
  const at = { west: 0, east: 0, north: 0, south: 0 };
  let radius = 0;
  const strike = (n: number, x: number, y: number): void => {
    if (length(x - at.west, y - at.north) < radius + plot.girth * plot.scale[n]) plot.struck[n] = 1;
  };
  for (let other = 0; other < others.x.length; other++) {
    at.west = at.east = others.x[other];
    at.north = at.south = others.y[other];
    radius = girth * others.scale[other];
    plot.near(at, radius + plot.widest, strike);
  }
}

/** Keeps the spacing across the edges of `region`, where its images and the copies of a map that wraps meet it. */
export function clearSeams(plot: Plot, region: { x: number; y: number }, motions: Motion[]): void {
  const spacing = APART * plot.kind.spacing;
  for (let own = 0; own < plot.count; own++) {
    const site = { x: plot.x[own], y: plot.y[own] };
    if (Math.min(site.x, site.y, region.x - site.x, region.y - site.y) >= spacing) continue;
    for (const motion of motions) {
      const image = moved(site, motion);
      const isUnmoved = motion === motions[0];
      plot.near(boxOf([image]), spacing, (n, x, y) => {
        const isSettled = isUnmoved && (n === own || (x === plot.x[n] && y === plot.y[n]));
        if (!isSettled && length(x - image.x, y - image.y) < spacing) plot.struck[own] = 1;
      });
    }
  }
}
