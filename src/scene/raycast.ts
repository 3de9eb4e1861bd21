// Rays against the triangles of the full grid, which exist only on the GPU.
import { Box3, type Intersection, type Object3D, type Ray, type Raycaster, Vector2, Vector3 } from 'three';
import type { Surface } from '../look/surface.ts';
import { clamp } from '../terrain/exact-math.ts';

/** In cells. Each triangle is this much larger than drawn, so that no ray slips between two or past the map's edge. */
const HAIR = 1e-6;

/** Where a ray first comes down on the ground or the water, and under water also where it meets the bed. */
export function raycastLand(object: Object3D, surface: Surface, raycaster: Raycaster): Intersection[] {
  const { width, height, spacing, heights, water } = surface;
  const ray = raycaster.ray.clone().recast(raycaster.near).applyMatrix4(object.matrixWorld.clone().invert());
  const top = firstHit(surface, ray, (i) => heights[i] + water[i]);
  const bed = firstHit(surface, ray, (i) => heights[i]);
  return (top && bed?.point.equals(top.point) ? [top] : [top, bed])
    .filter((hit) => hit !== undefined)
    .map(({ point, face }) => {
      const uv = new Vector2(point.x / spacing / (width - 1), 1 - point.z / spacing / (height - 1));
      point.applyMatrix4(object.matrixWorld);
      return { object, point, distance: point.distanceTo(raycaster.ray.origin), face, normal: face.normal.clone(), uv };
    })
    .filter(({ distance }) => distance <= raycaster.far);
}

/** Visits the cells under the ray in order. */
function firstHit(surface: Surface, ray: Ray, levelOf: (sample: number) => number) {
  const { width, height, spacing, range, ceiling } = surface;
  const { origin, direction } = ray;
  const far = new Vector3((width - 1) * spacing, ceiling, (height - 1) * spacing);
  const box = new Box3(new Vector3(0, range.min, 0), far).expandByScalar(HAIR * spacing);
  // The ceiling is rounded to single precision.
  box.max.y += spacing;
  const entry = box.containsPoint(origin) ? origin : ray.intersectBox(box, new Vector3());
  if (!entry) return undefined;

  let column = clamp(Math.floor(entry.x / spacing), 0, width - 2);
  let row = clamp(Math.floor(entry.z / spacing), 0, height - 2);
  const leaves = (cell: number, from: number, heading: number): number =>
    heading === 0 ? Infinity : ((cell + Number(heading > 0)) * spacing - from) / heading;
  while (column >= 0 && row >= 0 && column < width - 1 && row < height - 1) {
    const hit = hitInCell(surface, ray, levelOf, column, row);
    if (hit) return hit;
    const [across, down] = [leaves(column, origin.x, direction.x), leaves(row, origin.z, direction.z)];
    const level = origin.y + Math.min(across, down) * direction.y;
    if (!(level >= box.min.y && level <= box.max.y)) return undefined;
    if (across < down) column += Math.sign(direction.x);
    else row += Math.sign(direction.z);
  }
  return undefined;
}

function hitInCell({ width, spacing }: Surface, ray: Ray, levelOf: (sample: number) => number, x: number, y: number) {
  const { origin, direction } = ray;
  const first = y * width + x;
  // The north-west triangle, then the south-east one. `a` is the corner with the right angle.
  for (const side of [1, -1]) {
    const back = side > 0 ? 0 : 1;
    const a = first + back * (width + 1);
    const [b, c] = [a + side * width, a + side];
    const level = levelOf(a);
    const [perU, perV] = [levelOf(c) - level, levelOf(b) - level];
    const [u, v] = [side * (origin.x / spacing - x - back), side * (origin.z / spacing - y - back)];
    const [du, dv] = [(side * direction.x) / spacing, (side * direction.z) / spacing];
    const closing = perU * du + perV * dv - direction.y;
    const way = (origin.y - level - perU * u - perV * v) / closing;
    if (!(closing > 0 && way >= -HAIR * spacing)) continue;
    const [atU, atV] = [u + way * du, v + way * dv];
    if (atU < -HAIR || atV < -HAIR || atU + atV > 1 + HAIR) continue;
    const normal = new Vector3(-side * perU, spacing, -side * perV).normalize();
    return { point: ray.at(way, new Vector3()), face: { a, b, c, normal, materialIndex: 0 } };
  }
  return undefined;
}
