import { number, share } from '../../params/params.ts';
import { cosTurns, length, sinTurns, smoothstep } from '../../terrain/exact-math.ts';
import { coarseGround, mapRises } from './coarse.ts';
import { defineMask } from './define.ts';
import { stretched } from './stretch.ts';

/** Rise over run, about 1°. Gentler ground faces no way, so it fades out. */
const LEAST_SLOPE = 0.0175;

export const aspect = defineMask({
  summary: 'Chooses the slopes that face one way. Level ground faces none.',
  params: {
    facing: number({
      min: 0,
      max: 360,
      default: 0,
      unit: '°',
      help: 'The bearing that the slopes look down towards: 0 is north and 90 is east.',
    }),
    spread: number({ min: 0, max: 180, default: 60, unit: '°', help: 'How far they may turn from it, to each side.' }),
    softness: share(0.4, 'Width of the edge, as a share of 90°.'),
  },
  follows: 'pattern',
  weights(land, { facing, spread, softness }, { filters }) {
    const ground = coarseGround(land, filters);
    const [toEast, toSouth] = [sinTurns(facing / 360), -cosTurns(facing / 360)];
    const half = Math.min(45 * softness, spread, 180 - spread);
    const [outer, inner] = [cosTurns((spread + half) / 360) - 1e-6, cosTurns((spread - half) / 360) - 1e-7];
    const coarse = mapRises(ground, (east, south) => {
      const rise = length(east, south);
      if (rise === 0) return 0;
      const cosine = -(east * toEast + south * toSouth) / rise;
      return smoothstep(outer, inner, cosine) * smoothstep(0, LEAST_SLOPE, rise / ground.spacing);
    });
    return stretched(coarse, ground, land);
  },
});
