import { Mesh, type ShaderMaterial } from 'three';
import chart from '../../shaders/chart.frag?raw';
import fragment from '../../shaders/ground.frag?raw';
import vertex from '../../shaders/ground.vert?raw';
import water from '../../shaders/water.glsl?raw';
import { CONSTANTS } from './constants.ts';
import { InstancedGrid } from './instanced-grid.ts';
import type { Materials } from './materials.ts';
import { MAX_PATCHES, PATCH_QUADS, type Patch } from './patches.ts';

/** The top of the block: ground, and the water on it. */
export class Ground extends Mesh<InstancedGrid, ShaderMaterial> {
  constructor(materials: Materials) {
    const geometry = new InstancedGrid(PATCH_QUADS, PATCH_QUADS, ['placement', 'seams'], MAX_PATCHES);
    const natural = materials.create(vertex, CONSTANTS + water + fragment);
    // A program of its own, since a software renderer pays for every branch.
    const charted = materials.create(vertex, CONSTANTS + water + chart);
    super(geometry, natural);
    materials.onView((view) => {
      this.material = view === 'natural' ? natural : charted;
    });
    this.frustumCulled = false;
  }

  cover(patches: Patch[]): void {
    this.geometry.setInstances(patches.map(({ column, row, stride, seams }) => [column, row, stride, 0, ...seams]));
  }
}
