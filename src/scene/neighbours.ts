import { Group } from 'three';
import { Ground } from './ground.ts';
import type { Materials } from './materials.ts';
import { Walls } from './walls.ts';
import type { World } from './world.ts';

const TILES = [-1, 0, 1].flatMap((z) => [-1, 0, 1].map((x) => ({ x, z }))).filter(({ x, z }) => x || z);

/** The eight copies round a map that wraps: their ground and water, without trees. */
export class Neighbours extends Group {
  private grounds?: Ground[];

  constructor(private readonly materials: Materials) {
    super();
    this.visible = false;
  }

  /** Call it before each frame. The copies are made when they are first shown. */
  surround(world: World): void {
    if (!this.visible) return;
    this.grounds ??= TILES.map(() => {
      const ground = new Ground(this.materials);
      this.add(ground, new Walls(this.materials, ground));
      return ground;
    });
    const { min, max } = world.bounds;
    for (const [k, ground] of this.grounds.entries()) {
      ground.world = world;
      ground.tileShift.value.set(TILES[k].x * (max.x - min.x), 0, TILES[k].z * (max.z - min.z));
    }
  }
}
