import { Group, Mesh, PlaneGeometry } from 'three';
import fragment from '../../shaders/sky.frag?raw';
import vertex from '../../shaders/sky.vert?raw';
import type { Materials } from './materials.ts';

/** What is behind the block, with the shadow that the block stands in. */
export class Sky extends Group {
  constructor(materials: Materials) {
    super();
    // Two programs, as a software renderer pays for every branch. The one that the camera does not need draws nothing.
    for (const openAir of ['false', 'true']) {
      const mesh = new Mesh(new PlaneGeometry(2, 2), materials.create(vertex, fragment));
      mesh.material.defines.OPEN_AIR = openAir;
      mesh.material.depthWrite = false;
      mesh.frustumCulled = false;
      // Drawn last, so that it shades only the pixels that are left.
      mesh.renderOrder = 1;
      this.add(mesh);
    }
  }
}
