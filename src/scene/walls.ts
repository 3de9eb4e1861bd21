import { Mesh, type ShaderMaterial } from 'three';
import fragment from '../../shaders/walls.frag?raw';
import vertex from '../../shaders/walls.vert?raw';
import type { Grid } from '../terrain/heightfield.ts';
import type { Ground } from './ground.ts';
import { InstancedGrid } from './instanced-grid.ts';
import type { Materials } from './materials.ts';
import { MAX_PATCHES, PATCH_QUADS, type Patch } from './patches.ts';

/** The sides of the block. Each strip hangs from the vertices of one patch, so that no gap opens between them. */
export class Walls extends Mesh<InstancedGrid, ShaderMaterial> {
  constructor(materials: Materials, ground: Ground) {
    const geometry = new InstancedGrid(PATCH_QUADS, 1, 1, 4 * MAX_PATCHES);
    super(geometry, materials.create(vertex, fragment, { ...geometry.uniforms, tileShift: ground.tileShift }));
    this.frustumCulled = false;
    // After the ground, which chooses its patches as it is drawn, and before the sky.
    this.renderOrder = 0.5;
    this.onBeforeRender = () => ground.world && this.cover(ground.patches, ground.world.surface);
  }

  private cover(patches: Patch[], { width, height }: Grid): void {
    // A start and a step, in samples, running left to right as seen from outside.
    const strips: number[][] = [];
    for (const { column, row, stride } of patches) {
      const [east, south] = [column + stride * PATCH_QUADS, row + stride * PATCH_QUADS];
      if (column === 0) strips.push([0, row, 0, stride]);
      if (south >= height - 1) strips.push([column, south, stride, 0]);
      if (east >= width - 1) strips.push([east, south, 0, -stride]);
      if (row === 0) strips.push([east, 0, -stride, 0]);
    }
    this.geometry.setInstances(strips);
  }
}
