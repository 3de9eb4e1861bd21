import { type BufferGeometry, DoubleSide, Mesh, type ShaderMaterial } from 'three';
import type { Stage } from '../stage.ts';

export type Overlay = Mesh<BufferGeometry, ShaderMaterial>;

/** Adds a hidden, see-through mesh that its own shader places. */
export function addOverlay(stage: Stage, geometry: BufferGeometry, material: ShaderMaterial): Overlay {
  material.setValues({ transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true });
  const mesh = Object.assign(new Mesh(geometry, material), { frustumCulled: false, visible: false });
  stage.scene.add(mesh);
  return mesh;
}

/** Plays one kind of effect any number of times at once. Its meshes are reused, so that no shader is compiled twice. */
export class Effect {
  private readonly idle: Overlay[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly make: () => Overlay,
  ) {}

  /** `uniformsAt` gives the shader's values for a progress from 0 to 1. */
  async play(milliseconds: number, uniformsAt: (progress: number) => Record<string, unknown>): Promise<void> {
    const mesh = this.idle.pop() ?? this.make();
    await this.stage.frames.animate(milliseconds, (progress) => {
      mesh.visible = progress < 1;
      for (const [name, value] of Object.entries(uniformsAt(progress))) mesh.material.uniforms[name] = { value };
    });
    this.idle.push(mesh);
  }
}
