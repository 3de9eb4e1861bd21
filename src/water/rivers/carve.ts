// Cuts rivers along given courses, wherever those came from.

import { clamp, length } from '../../terrain/exact-math.ts';
import { raiseField } from '../../terrain/fields.ts';
import { extentOf, type Heightfield } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import type { PathPoint } from '../../terrain/paths.ts';
import { cutChannel, varyBed } from './channel.ts';
import type { Course, River } from './course.ts';
import { cutFloodPlain, cutFormerChannels } from './flood-plain.ts';
import type { Line } from './line.ts';
import { joinTrunk, meandersOf } from './meanders.ts';
import { armAtSea, buildDelta, widenEstuary } from './mouths.ts';
import { fillPonds } from './ponds.ts';
import { passLakes, sinkIntoValleys, sinkUnderBanks } from './profile.ts';
import { roughnessOf } from './roughness.ts';
import { keepShores, restoreLakes, setLakesAside } from './shores.ts';
import type { Site } from './site.ts';
import { ledTo, riverAlong, settled } from './valley.ts';

export interface CarveOptions {
  /** Metres across a typical river, which sets the grain of the banks. */
  width: number;
  meander: number;
  floodPlain: number;
  maxCut: number;
  dry: boolean;
  /** How far in metres a course may be moved to find the valley's floor. */
  leeway: number;
  /** The same ground on a grid that does not depend on the size. */
  sketch: Heightfield;
  wantsSediment: boolean;
  seed: number;
}

/** Gives the rivers' lines as they were built, and then those of their deltas' arms. */
export function carveRivers(land: Land, courses: Course[], options: CarveOptions): PathPoint[][] {
  const { heights, spacing, seaLevel = -Infinity } = land;
  const { meander, floodPlain, dry } = options;
  const rivers = fitRivers(land, courses, options);
  const aside = setLakesAside(land, rivers);
  const { standing } = land;
  fillPonds(land, rivers, options.maxCut);
  if (land.standing) for (const river of rivers) passLakes(land, river);
  sinkIntoValleys(land, rivers);

  const before = land.standing && heights.slice();
  const grain = Math.max(options.width, 8);
  const site: Site = {
    land,
    ground: heights.slice(),
    running: new Float32Array(heights.length),
    sediment: options.wantsSediment ? new Float32Array(heights.length) : undefined,
    roughness: roughnessOf(grain, 2, spacing, options.seed),
    grit: roughnessOf(grain / 4, 2, spacing, options.seed + 1),
  };
  for (const river of rivers) cutFloodPlain(site, river, floodPlain);
  site.ground.set(heights);
  sinkUnderBanks(land, rivers);
  if (floodPlain > 0) for (const river of rivers) cutFormerChannels(site, river, meander);

  const arms = rivers.flatMap((river) => {
    if (river.reachesSea && !river.arms) widenEstuary(river, seaLevel);
    const own = river.arms?.map((arm) => armAtSea(arm, seaLevel)) ?? [];
    if (river.arms) buildDelta(site, own, river.depth[river.count - 1]);
    return own;
  });
  site.ground.set(heights);
  const lines = [...rivers, ...arms].map((river) => {
    varyBed(river);

    cutChannel(site, river);
    return pointsOf(river, dry);
  });

  if (before) {
    // A dry river leaves its own ponds empty, but earlier lakes stay.
    if (dry) land.standing = standing;
    keepShores(land, before, site.running);
    if (aside) restoreLakes(land, aside, before);
  }
  if (!dry) raiseField(land, 'running', site.running);
  if (site.sediment) raiseField(land, 'sediment', site.sediment);
  return lines.filter((points) => points.length > 1);
}

function fitRivers(land: Land, courses: Course[], { leeway, meander, sketch }: CarveOptions): River[] {
  const rivers: River[] = [];
  // The real ground differs a little from size to size, so it may move a course only a short way.
  const nudge = clamp(18, 0.2 * leeway, 0.5 * leeway);
  for (const course of courses) {
    const { joins, x, y } = course;

    let line = leeway > 0 ? settled(land, settled(sketch, course, leeway, 2), nudge, 1) : { x, y };
    if (joins) {
      const { axis } = rivers[joins.course];
      line = ledTo(
        line,
        axis.x[joins.at],
        axis.y[joins.at],
        length(x[1] - x[0], y[1] - y[0]) + course.width[x.length - 1] / 4,
      );
    }
    const river = riverAlong(land, sketch, course, line);
    Object.assign(river, withinMap(land, meandersOf(river, meander, river.seed)));
    if (joins) joinTrunk(river, rivers[joins.course], joins.course, joins.at);

    rivers.push(river);
  }
  return rivers;
}

function withinMap(land: Land, { x, y }: Line): Line {
  const extent = extentOf(land);
  for (let i = 0; i < x.length; i++) {
    x[i] = clamp(x[i], 0, extent.x);
    y[i] = clamp(y[i], 0, extent.y);
  }
  return { x, y };
}

export function pointsOf({ x, y, level, width, depth, spring, count }: River, isDry: boolean): PathPoint[] {
  const points: PathPoint[] = [];
  for (let i = spring; i < count; i++) {
    points.push({ x: x[i], y: y[i], height: level[i], width: width[i], depth: isDry ? 0 : depth[i] });
  }
  return points;
}
