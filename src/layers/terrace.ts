import { metres, share } from '../params/params.ts';
import { smoothstep } from '../terrain/exact-math.ts';
import { hash, hashUnit } from '../terrain/random.ts';
import { defineLayer } from './define.ts';

export const terrace = defineLayer({
  summary: 'Cuts slopes into steps, as beds of hard and soft rock do: a bench, a slope of scree, then a cliff.',
  params: {
    thickness: metres(60, [5, 300], 'Average height of a step.'),
    sharpness: share(0.7, 'At 0 the slopes stay as they are; at 1 the benches are level and the cliffs sheer.'),
    unevenness: share(0.6, 'How much the steps differ in thickness.'),
    waviness: share(0.2, 'How far the edges of the steps stray from the contour lines.'),
  },
  inBands: () => true,
  apply(land, { thickness, sharpness, unevenness, waviness }, { seed, filters, rows }) {
    const { heights } = land;
    const stray =
      waviness > 0 ? filters.noise(land, hash(seed, 0), { scale: 6 * thickness, octaves: 5 }, rows) : undefined;
    const floorOf = (bed: number): number => bed + 0.9 * unevenness * (hashUnit(seed, bed) - 0.5);
    const cliff = 1 - 0.93 * sharpness;
    let [floor, top] = [0, 0];
    for (let i = 0; i < heights.length; i++) {
      const level = heights[i] / thickness;
      const strayed = stray ? level + waviness * sharpness * stray[i] : level;
      // Neighbours mostly lie in one bed.
      if (!(strayed >= floor && strayed < top)) {
        const nearest = Math.round(strayed);
        const bed = strayed < floorOf(nearest) ? nearest - 1 : nearest;
        floor = floorOf(bed);
        top = floorOf(bed + 1);
      }
      const up = top > floor ? (strayed - floor) / (top - floor) : 0;
      const stepped = floor + (top - floor) * stepProfile(up, cliff);
      heights[i] += thickness * (stepped - level) * sharpness * (2 - sharpness);
    }
  },
});

/** From 0 to 1 across a bed: scree that steepens toward a cliff, which takes the last share `cliff` of the way. */
function stepProfile(up: number, cliff: number): number {
  const scree = Math.min(0.45, 1.5 * cliff);
  return scree * up * up * up + (1 - scree) * smoothstep(1 - cliff, 1, up);
}
