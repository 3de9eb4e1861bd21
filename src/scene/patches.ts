import { Box3, type Frustum, type Vector3 } from 'three';
import { clamp } from '../terrain/exact-math.ts';
import type { World } from './world.ts';

/** Quads along the side of a patch. */
export const PATCH_QUADS = 32;
export const MAX_PATCHES = 600;

/** A square of the mesh, with a vertex every `stride` samples. What overhangs the grid folds onto its edge. */
export interface Patch {
  column: number;
  row: number;
  stride: number;
  /** The strides along its west, east, north and south edges: the coarser of its own and its neighbour's. */
  seams: number[];
}

/**
 * The patches that cover what can be seen, never more than MAX_PATCHES. Within that limit, a quad looks at most
 * `quadAngle` radians wide from the eye, unless it is a single cell. An eye that is a number is that far from all.
 */
export function selectPatches(world: World, eye: Vector3 | number, quadAngle: number, frustum?: Frustum): Patch[] {
  // A patch splits when the eye is nearer than `detail` of its sides.
  for (let detail = clamp(1 / (quadAngle * PATCH_QUADS), 3, 20); ; detail *= 0.8) {
    const patches = patchesAtDetail(world, eye, detail, frustum);
    if (patches.length <= MAX_PATCHES) return patches;
  }
}

function patchesAtDetail(world: World, eye: Vector3 | number, detail: number, frustum?: Frustum): Patch[] {
  const { bounds, cell } = world;
  const [columns, rows] = [world.surface.width - 1, world.surface.height - 1];
  let coarsest = 1;
  while (coarsest * PATCH_QUADS < Math.max(columns, rows)) coarsest *= 2;

  const box = new Box3();
  const boxOf = (column: number, row: number, stride: number): Box3 => {
    const side = stride * PATCH_QUADS * cell;
    box.min.set(bounds.min.x + column * cell, bounds.min.y, bounds.min.z + row * cell);
    box.max.set(box.min.x + side, bounds.max.y, box.min.z + side);
    return box;
  };
  const distanceTo = (patch: Box3): number => (typeof eye === 'number' ? eye : patch.distanceToPoint(eye));
  const splits = (column: number, row: number, stride: number): boolean =>
    stride > 1 && distanceTo(boxOf(column, row, stride)) < detail * stride * PATCH_QUADS * cell;
  const seam = (column: number, row: number, own: number): number => {
    if (column < 0 || row < 0 || column >= columns || row >= rows) return own;
    let stride = coarsest;
    const corner = (at: number): number => at - (at % (stride * PATCH_QUADS));
    while (stride > own && splits(corner(column), corner(row), stride)) stride /= 2;
    return stride;
  };

  const patches: Patch[] = [];
  const visit = (column: number, row: number, stride: number): void => {
    if (column >= columns || row >= rows || frustum?.intersectsBox(boxOf(column, row, stride)) === false) return;
    const side = stride * PATCH_QUADS;
    if (splits(column, row, stride)) {
      for (const down of [0, side / 2])
        for (const right of [0, side / 2]) visit(column + right, row + down, stride / 2);
      return;
    }
    const seams = [
      seam(column - 1, row, stride),
      seam(column + side, row, stride),
      seam(column, row - 1, stride),
      seam(column, row + side, stride),
    ];
    patches.push({ column, row, stride, seams });
  };
  visit(0, 0, coarsest);
  return patches;
}
