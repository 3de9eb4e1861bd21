// A river along a line that the user drew.
import { raiseField } from '../../terrain/fields.ts';
import { indexAt } from '../../terrain/heightfield.ts';
import type { Land } from '../../terrain/land.ts';
import type { Path } from '../../terrain/paths.ts';
import { absorbRivers } from '../absorb.ts';
import { stillLevel } from '../depth.ts';
import { pointsOf } from '../rivers/carve.ts';
import { cutChannel, varyBed } from '../rivers/channel.ts';
import { roughnessOf } from '../rivers/roughness.ts';
import type { Site } from '../rivers/site.ts';
import { settleWater } from '../settle/settle.ts';
import { courseOf, type StreamOptions } from './course.ts';
import { levelsOf } from './profile.ts';
import { cutValley } from './valley.ts';

interface Setting {
  name: string;
  seed: number;
  wantsSediment: boolean;
}

/** Gives the depth of the stream's own water, unless its line has no length. */
export function carveStream(
  land: Land,
  options: StreamOptions,
  { name, seed, wantsSediment }: Setting,
): Float32Array | undefined {
  const { heights, spacing } = land;
  const river = courseOf(land, options, seed);
  if (!river) return undefined;
  const fitted = (land.running ?? land.standing) && heights.slice();
  river.level = levelsOf(land, river, options.valley);
  cutValley(land, river, options.valley);

  const grain = Math.max(options.width, 8);
  const site: Site = {
    land,
    ground: heights.slice(),
    running: new Float32Array(heights.length),
    sediment: wantsSediment ? new Float32Array(heights.length) : undefined,
    roughness: roughnessOf(grain, 2, spacing, seed),
    grit: roughnessOf(grain / 4, 2, spacing, seed + 1),
  };
  varyBed(river);
  cutChannel(site, river);
  if (fitted) joinWaters(site, fitted);
  else land.running = site.running;
  // A valley with no way out fills with the water that it has taken in.
  for (let i = river.count - 1, ahead = -Infinity; fitted && i >= 0; i--) {
    const pond = stillLevel(land, indexAt(land, river.x[i], river.y[i]));
    ahead = river.level[i] = Math.max(river.level[i], pond, ahead);
  }
  if (site.sediment) raiseField(land, 'sediment', site.sediment);

  const path: Path = { name, type: 'stream', points: pointsOf(river, false) };
  land.paths = [...absorbRivers(land, land.paths ?? [], [path]), path];
  return site.running;
}

/** Lets the water that was at rest on `fitted` find its way into the valley, and adds the stream's. */
function joinWaters({ land, ground, running: own }: Site, fitted: Float32Array): void {
  const { heights, running: oldRivers } = land;
  const bed: number[] = [];
  for (let i = 0; i < own.length; i++) if (own[i] > 0) bed.push(i);
  const bedHeights = bed.map((i) => heights[i]);
  // Meanwhile the bed is filled to its surface, as its water will hold back a lake.
  for (const i of bed) heights[i] = Math.max(heights[i], Math.min(ground[i], heights[i] + own[i]));
  settleWater(land, fitted);

  const running = land.running?.slice() ?? new Float32Array(own.length);
  const standing = land.standing?.slice();
  for (const [k, i] of bed.entries()) {
    const dug = heights[i] - bedHeights[k];
    const keepsRiver = oldRivers?.[i] && heights[i] === fitted[i] && running[i] > 0;
    running[i] = keepsRiver ? Math.max(running[i] + dug, own[i]) : own[i];
    if (standing?.[i]) standing[i] += dug;
    heights[i] = bedHeights[k];
  }
  Object.assign(land, { running }, standing && { standing });
}
