// Cuts the troughs of glaciers into the ground, at any size.
import { blurPlane } from '../kernels/blur.ts';
import { kernels } from '../kernels/module.ts';
import { noisePlane } from '../kernels/noise.ts';
import { copyOf, differenceOf, filledPlane, type Plane } from '../kernels/plane.ts';
import { longerExtent } from '../terrain/heightfield.ts';
import { hash } from '../terrain/random.ts';
import type { Glaciers } from './ice.ts';

/** Gives a new plane. */
export function cutTroughs(ground: Plane, { reaches, relief }: Glaciers, roughness: number, seed: number): Plane {
  const { width, height, spacing } = ground;
  const extent = longerExtent(ground);
  const patches = noisePlane(ground, hash(seed, 4), { scale: extent / 16, octaves: 3, roughness: 0.55 });
  const walls = copyOf(patches);
  kernels().pinchWalls(walls.at, width, height);
  const cut = copyOf(ground);
  const across = filledPlane(ground, 1);
  for (const [from, to] of reaches) {
    const line = [from.x / spacing, from.y / spacing, (to.x - from.x) / spacing, (to.y - from.y) / spacing] as const;
    const section = [
      from.floor,
      from.floor - to.floor,
      from.radius / spacing,
      (to.radius - from.radius) / spacing,
    ] as const;
    kernels().cutTrough(cut.at, across.at, ground.at, walls.at, width, height, ...line, ...section);
  }
  kernels().joinFloors(cut.at, blurPlane(copyOf(cut, walls), extent / 250, 1).at, across.at, width, height);
  const detail = differenceOf(ground, blurPlane(copyOf(ground, walls), extent / 150, 1), walls);
  const knobSize = extent / 40;
  const knobs = noisePlane(ground, hash(seed, 5), { scale: knobSize, octaves: 1 });
  const knobHeight = roughness * Math.min(0.26 * knobSize, 0.04 * relief);
  kernels().dressFloors(
    cut.at,
    ground.at,
    across.at,
    patches.at,
    knobs.at,
    detail.at,
    width,
    height,
    knobHeight,
    0.15 * relief,
    (2 * spacing) / knobSize,
    seed,
  );
  return cut;
}
