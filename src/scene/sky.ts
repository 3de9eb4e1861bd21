import { Mesh, PlaneGeometry, type ShaderMaterial } from 'three';
import fragment from '../../shaders/sky.frag?raw';
import vertex from '../../shaders/sky.vert?raw';
import type { Materials } from './materials.ts';

/** What is behind the block, with the shadow that the block stands in. */
export class Sky extends Mesh<PlaneGeometry, ShaderMaterial> {
  constructor(materials: Materials) {
    super(new PlaneGeometry(2, 2), materials.create(vertex, fragment));
    this.frustumCulled = false;
    // Drawn last, so that it shades only the pixels that are left.
    this.renderOrder = 1;
    this.material.depthWrite = false;
  }
}
