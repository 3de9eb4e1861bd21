import { type IUniform, type ShaderMaterial, UniformsLib, UniformsUtils } from 'three';
import fragmentEnd from '../../shaders/hosted.frag?raw';
import vertexEnd from '../../shaders/hosted.vert?raw';
import type { Planting } from '../look/planting.ts';
import type { Surface } from '../look/surface.ts';
import { LandObject } from './land-object.ts';
import { Materials } from './materials.ts';
import type { World } from './world.ts';

/** The land in a program's own scene. */
export class HostedLand extends LandObject {
  constructor(
    private readonly prepared: Surface,
    private readonly planting: Planting,
  ) {
    const takesShadows = { value: false };
    super(new Materials((material) => host(material, takesShadows)));
    Object.defineProperty(takesShadows, 'value', { get: () => this.receiveShadow });
    this.name = 'terrain';
    this.show(prepared);
    this.scatter.plant(planting);
  }

  override show(surface: Surface, maxSide?: number): World {
    const world = super.show(surface, maxSide);
    // Programs set these on all that they traverse, but a shadow map's material could not place the vertices.
    const never = { get: () => false, set() {} };
    for (const mesh of this.meshes()) {
      Object.defineProperties(mesh, { castShadow: never, receiveShadow: never });
      // The trees' shadows lie on the ground, so behind all else that is see-through.
      if (mesh.material.transparent) mesh.renderOrder = -1;
    }
    return world;
  }

  setTime(seconds: number): void {
    // The first call of an animation loop often has no time yet.
    this.materials.setTime(Number.isFinite(seconds) ? seconds : 0);
  }

  /** The copy makes its own meshes, and takes only the children that the program has added. */
  override clone(recursive = true): this {
    const copy = new HostedLand(this.prepared, this.planting).copy(this, false);
    if (recursive) for (const child of this.children) if (child !== this.block) copy.add(child.clone());
    return copy as this;
  }
}

/** Makes one of the studio's materials follow a scene's fog and shadows, and its renderer's depth, clipping and colours. */
function host(material: ShaderMaterial, takesShadows: IUniform<boolean>): void {
  const endWith = (shader: string, end: string): string => `#define main draw\n${shader}\n#undef main\n${end}`;
  Object.assign(material.uniforms, UniformsUtils.merge([UniformsLib.fog, UniformsLib.lights]), { takesShadows });
  Object.assign(material, {
    vertexShader: endWith(material.vertexShader, vertexEnd),
    fragmentShader: endWith(material.fragmentShader, fragmentEnd),
    fog: true,
    lights: true,
    clipping: true,
    // No other material could place the vertices.
    allowOverride: false,
  });
}
