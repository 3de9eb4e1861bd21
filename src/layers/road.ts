import { builtOn } from '../earthworks/built.ts';
import { courseOf, STEEPEST_GRADE } from '../earthworks/course.ts';
import { profileOf } from '../earthworks/profile.ts';
import { buildRoadbed } from '../earthworks/roadbed.ts';
import { LayerError } from '../params/input-error.ts';
import { flag, number, points, position } from '../params/params.ts';
import { clamp, tanDegrees } from '../terrain/exact-math.ts';
import { addPaths } from '../terrain/paths.ts';
import { defineLayer } from './define.ts';

export const road = defineLayer({
  summary: 'Builds a road that is level across and never too steep, with cuttings and embankments.',
  params: {
    points: points('line', position, 'The places that it passes, in order.'),
    width: number({
      min: 0.1,
      max: 1000,
      default: 10,
      unit: 'm',
      slider: [2, 40],
      handle: 'width',
      help: 'From edge to edge.',
    }),
    maxGrade: number({
      min: 0.001,
      max: STEEPEST_GRADE,
      default: 0.1,
      slider: [0.02, 0.4],
      help: 'The most that it rises in a metre: 0.1 is 10%.',
    }),
    route: flag(false, 'Finds its own way between the points, with hairpins, and round lakes and the sea.'),
    bank: number({
      min: 5,
      max: 89,
      default: 38,
      unit: '°',
      slider: [15, 80],
      help: 'The slope of its cuttings and embankments.',
    }),
  },
  stage: 'built',
  whenDrawn: { route: true },
  writes: ['paved'],
  unseeded: true,
  usesSea: true,
  avoidsWater: true,
  usesSketch: true,
  usesFineSketch: ({ route, points }) => route && points.length > 0,
  apply(land, params, { sketch, wants, mark, images = [], keepExact }) {
    const { points, route, width, maxGrade, name } = params as typeof params & { name?: string };
    if (points.length === 0) return;
    const design = { width, maxGrade, bank: tanDegrees(params.bank), images };
    const request = { ...design, points, route, images: sketch.images ?? [] };
    const course = sketch.once(() => courseOf(sketch.fine ?? sketch.land, request));
    if ('fault' in course) throw new LayerError(course.fault);

    const built = builtOn(land);
    const heights = profileOf(land, built, course.line, design);
    const stations = course.line.map(({ x, y }, k) => ({ x, y, height: heights[k], width, depth: 0 }));
    const { samples, distances } = buildRoadbed(land, built, stations, design);
    keepExact?.(samples);
    const ordinal = new Set(land.paths?.flatMap((path) => (path.type === 'road' ? path.name : []))).size + 1;
    addPaths(land, [{ name: name ?? `road ${ordinal}`, type: 'road', maxGrade, points: stations }]);

    // A road narrower than the samples still covers an unbroken line of them.
    const edge = Math.max(width / 2, Math.SQRT1_2 * land.spacing);
    const covered = (field: Float32Array): Float32Array => {
      for (const [k, sample] of samples.entries()) {
        field[sample] = Math.max(field[sample], clamp(1 - (2 * (distances[k] - edge)) / land.spacing, 0, 1));
      }
      return field;
    };
    if (wants('paved')) land.paved = covered(land.paved?.slice() ?? new Float32Array(land.heights.length));
    mark?.(covered(new Float32Array(land.heights.length)));
  },
});
