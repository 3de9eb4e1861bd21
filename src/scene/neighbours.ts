import { type Frustum, Group, Matrix4, type Vector3 } from 'three';
import { Ground } from './ground.ts';
import type { Materials } from './materials.ts';
import { selectPatches } from './patches.ts';
import { Walls } from './walls.ts';
import type { World } from './world.ts';

const TILES = [-1, 0, 1].flatMap((z) => [-1, 0, 1].map((x) => ({ x, z }))).filter(({ x, z }) => x || z);

/** The eight copies round a map that wraps: their ground and water, without trees. */
export class Neighbours extends Group {
  private copies?: { ground: Ground; walls: Walls }[];

  constructor(private readonly materials: Materials) {
    super();
    this.visible = false;
  }

  /** Takes what `selectPatches` does. */
  cover(world: World, eye: Vector3, quadAngle: number, frustum: Frustum): void {
    if (!this.visible) return;
    this.copies ??= TILES.map(() => {
      const copy = { ground: new Ground(this.materials), walls: new Walls(this.materials) };
      this.add(copy.ground, copy.walls);
      return copy;
    });
    const { min, max } = world.bounds;
    for (const [k, { ground, walls }] of this.copies.entries()) {
      const shift = ground.position.set(TILES[k].x * (max.x - min.x), 0, TILES[k].z * (max.z - min.z));
      walls.position.copy(shift);
      const seen = frustum.clone();
      const back = new Matrix4().makeTranslation(-shift.x, 0, -shift.z);
      for (const plane of seen.planes) plane.applyMatrix4(back);
      const patches = selectPatches(world, eye.clone().sub(shift), quadAngle, seen);
      ground.cover(patches);
      walls.cover(patches, world.surface);
    }
  }
}
