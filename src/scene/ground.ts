import { type Camera, type IUniform, Mesh, type ShaderMaterial, Vector3, Vector4, type WebGLRenderer } from 'three';
import chart from '../../shaders/chart.frag?raw';
import covers from '../../shaders/covers.glsl?raw';
import grains from '../../shaders/grains.glsl?raw';
import fragment from '../../shaders/ground.frag?raw';
import vertex from '../../shaders/ground.vert?raw';
import water from '../../shaders/water.glsl?raw';
import { CONSTANTS } from './constants.ts';
import { InstancedGrid } from './instanced-grid.ts';
import type { Materials } from './materials.ts';
import { MAX_PATCHES, PATCH_QUADS, type Patch, selectPatches } from './patches.ts';
import { pixelsPerQuad } from './quality.ts';
import { Sight } from './sight.ts';
import type { World } from './world.ts';

/** The top of the block: ground, and the water on it. It is as fine as each camera that draws it needs. */
export class Ground extends Mesh<InstancedGrid, ShaderMaterial> {
  world?: World;
  /** Those that it was last drawn with. */
  patches: Patch[] = [];
  /** From the map to this copy of it. */
  readonly tileShift: IUniform<Vector3> = { value: new Vector3() };

  constructor(materials: Materials) {
    super(new InstancedGrid(PATCH_QUADS, PATCH_QUADS, 2, MAX_PATCHES));
    const uniforms = { ...this.geometry.uniforms, tileShift: this.tileShift };
    const natural = materials.create(vertex, CONSTANTS + water + covers + grains + fragment, uniforms);
    materials.coat(natural);
    // A program of its own, since a software renderer pays for every branch.
    const charted = materials.create(vertex, CONSTANTS + water + chart, uniforms);
    materials.onView((view) => {
      this.material = view === 'natural' ? natural : charted;
    });
    this.frustumCulled = false;
    this.onBeforeRender = (renderer, _, camera) => this.cover(renderer, camera);
  }

  cover(renderer: WebGLRenderer, camera: Camera): void {
    if (!this.world) return;
    const sight = new Sight(camera, this);
    const shift = this.tileShift.value;
    const quadAngle = (pixelsPerQuad(renderer) * sight.spread) / renderer.getCurrentViewport(new Vector4()).height;
    this.patches = selectPatches(this.world, sight.distance ?? sight.eye.sub(shift), quadAngle, sight.frustum(shift));
    this.geometry.setInstances(
      this.patches.map(({ column, row, stride, seams }) => [column, row, stride, 0, ...seams]),
    );
  }
}
