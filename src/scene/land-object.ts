import {
  Box3,
  Group,
  type Intersection,
  Mesh,
  Object3D,
  type Raycaster,
  type ShaderMaterial,
  Sphere,
  Texture,
  Vector3,
} from 'three';
import type { Surface } from '../look/surface.ts';
import { extentOf } from '../terrain/heightfield.ts';
import { fitSurface } from './fit-surface.ts';
import { Ground } from './ground.ts';
import type { Materials } from './materials.ts';
import { raycastLand } from './raycast.ts';
import { Scatter } from './scatter/scatter.ts';
import { World } from './world.ts';

/** In the units of a `World`: more than anything stands above the ground. */
const TALLEST_TREE = 0.25;

/** Ground, water and trees in metres: x runs east, y up and z south, from the north-west corner at height 0. */
export class LandObject extends Group {
  readonly ground: Ground;
  readonly scatter: Scatter;
  /** Holds the meshes, whose shaders work in the units of a `World`. */
  protected readonly block = new Object3D();
  private surface?: Surface;

  constructor(readonly materials: Materials) {
    super();
    this.ground = new Ground(materials);
    this.scatter = new Scatter(materials);
    this.add(this.block.add(this.ground, this.scatter));
    this.ground.onBeforeRender = (renderer, _, camera) => {
      // Only now is it known how large a texture may be.
      const { maxTextureSize } = renderer.capabilities;
      const shown = this.ground.world?.surface;
      if (shown && Math.max(shown.width, shown.height) > maxTextureSize) this.show(shown, maxTextureSize);
      this.ground.cover(renderer, camera);
    };
  }

  /** Draws at most `maxSide` samples a side. */
  show(surface: Surface, maxSide = Infinity): World {
    const world = new World(fitSurface(surface, maxSide));
    this.surface = surface;
    this.ground.world = world;
    this.materials.update(world);
    this.scatter.update(world);
    const { bounds, scale, lift } = world;
    this.block.scale.set(1 / scale, 1 / lift, 1 / scale);
    this.block.position.set(-bounds.min.x / scale, surface.range.min, -bounds.min.z / scale);
    const extent = extentOf(surface);
    const far = world.toWorld({ ...extent, height: surface.ceiling });
    const box = new Box3(new Vector3(bounds.min.x, 0, bounds.min.z), far);
    for (const mesh of this.meshes()) standIn(mesh, box);
    return world;
  }

  override raycast(raycaster: Raycaster, found: Intersection[]): void {
    if (this.surface) found.push(...raycastLand(this, this.surface, raycaster));
  }

  /** Frees all that it holds on the GPU. */
  override dispose(): void {
    for (const { geometry, material } of this.meshes()) {
      geometry.dispose();
      material.dispose();
      for (const { value } of Object.values(material.uniforms)) if (value instanceof Texture) value.dispose();
    }
    this.materials.release();
    // Older versions of three have none.
    super.dispose?.();
  }

  protected meshes(): Mesh<Mesh['geometry'], ShaderMaterial>[] {
    const meshes: Mesh<Mesh['geometry'], ShaderMaterial>[] = [];
    this.block.traverse((part) => part instanceof Mesh && meshes.push(part));
    return meshes;
  }
}

/** Only its shader knows where a mesh's vertices go. To three's queries it is `box`, and no ray meets it. */
function standIn(mesh: Mesh, box: Box3): void {
  const { min, max } = box;
  mesh.geometry.boundingBox = box;
  mesh.geometry.boundingSphere = box.clone().expandByScalar(TALLEST_TREE).getBoundingSphere(new Sphere());
  mesh.frustumCulled = true;
  mesh.getVertexPosition = (i, corner) =>
    corner.set((i & 1 ? max : min).x, (i & 2 ? max : min).y, (i & 4 ? max : min).z);
  mesh.raycast = () => {};
}
