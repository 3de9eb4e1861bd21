// Measures a road on the finished ground, as a vehicle in an engine would find it.
import { heightAt } from '../../src/terrain/ground-at.ts';
import { valueAt } from '../../src/terrain/heightfield.ts';

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const most = (values) => values.reduce((a, b) => Math.max(a, b), 0);

/** An engine reads a cell bilinearly, or as two triangles on either diagonal. */
function readersOf(terrain) {
  const { width, heights, spacing } = terrain;
  const mirrored = { ...terrain, heights: heights.map((_, i) => heights[i + width - 1 - 2 * (i % width)]) };
  return [
    ({ x, y }) => heightAt(terrain, x, y),
    ({ x, y }) => heightAt(mirrored, (width - 1) * spacing - x, y),
    ({ x, y }) => valueAt(terrain, heights, x, y),
  ];
}

/** Bridges are left out: they are the gaps over water. `before` is the terrain without the road. */
export function surveyRoad(terrain, name, before = terrain) {
  const pieces = terrain.paths.filter((path) => path.name === name).map(({ points }) => points);
  const stretches = pieces.flatMap((points) => points.slice(1).map((to, k) => [points[k], to]));
  const reach = pieces[0][0].width / 2;
  const isDry = ({ x, y }) =>
    [-reach, 0, reach].every((dx) =>
      [-reach, 0, reach].every((dy) => !valueAt(terrain, terrain.water, x + dx, y + dy)),
    );
  const dry = stretches.filter(([from, to]) => gap(from, to) > 0.01 && isDry(from) && isDry(to));
  const gradeBy =
    (read) =>
    ([from, to]) =>
      Math.abs(read(to) - read(from)) / gap(from, to);
  const readers = readersOf(terrain);
  const [ground] = readers;
  const edgesOf = ([from, to]) =>
    [-reach, reach].map((side) => ({
      x: to.x + (side * (to.y - from.y)) / gap(from, to),
      y: to.y - (side * (to.x - from.x)) / gap(from, to),
    }));
  const depths = Float64Array.from(pieces.flat(), ({ x, y, height }) => Math.abs(height - heightAt(before, x, y)));
  return {
    points: pieces[0],
    bridged: 1 - dry.length / stretches.length,
    pathGrade: most(dry.map(gradeBy(({ height }) => height))),
    groundGrade: most(readers.flatMap((read) => dry.map(gradeBy(read)))),
    crossfall: most(dry.map(edgesOf).map(gradeBy(ground))),
    offPath: most(dry.map(([, to]) => Math.abs(ground(to) - to.height))),
    medianEarthworks: depths.sort()[depths.length >> 1],
  };
}
