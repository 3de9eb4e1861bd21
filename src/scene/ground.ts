import { Mesh, type ShaderMaterial } from 'three';
import fragment from '../../shaders/ground.frag?raw';
import vertex from '../../shaders/ground.vert?raw';
import { InstancedGrid } from './instanced-grid.ts';
import type { Materials } from './materials.ts';
import { MAX_PATCHES, PATCH_QUADS, type Patch } from './patches.ts';

/** The top of the block: ground, and the water on it. */
export class Ground extends Mesh<InstancedGrid, ShaderMaterial> {
  constructor(materials: Materials) {
    const geometry = new InstancedGrid(PATCH_QUADS, PATCH_QUADS, ['placement', 'seams'], MAX_PATCHES);
    super(geometry, materials.create(vertex, fragment));
    this.frustumCulled = false;
  }

  cover(patches: Patch[]): void {
    this.geometry.setInstances(patches.map(({ column, row, stride, seams }) => [column, row, stride, 0, ...seams]));
  }
}
