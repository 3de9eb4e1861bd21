import { Color, RingGeometry, Vector4 } from 'three';
import fragment from '../../../shaders/ring.frag?raw';
import vertex from '../../../shaders/ring.vert?raw';
import type { Stage } from '../stage.ts';
import type { Place } from '../world.ts';
import { addOverlay, type Overlay } from './overlay.ts';

export interface Reach {
  /** Metres. */
  radius: number;
  colour: string;
  /** Measures the radius in steps along the axes, as classic craters do. */
  diamond?: boolean;
}

/** An outline draped on the ground. */
export class Ring {
  private readonly uniforms = { ring: { value: new Vector4() }, tint: { value: new Color() } };
  private readonly mesh: Overlay;

  constructor(private readonly stage: Stage) {
    this.mesh = addOverlay(stage, new RingGeometry(1, 2, 160), stage.materials.create(vertex, fragment, this.uniforms));
    this.mesh.material.depthTest = false;
  }

  show(place: Place, { radius, colour, diamond }: Reach): void {
    const { world, frames } = this.stage;
    if (!world) return;
    const { x, z } = world.toWorld(place);
    this.uniforms.ring.value.set(x, z, radius * world.scale, diamond ? 1 : 0);
    this.uniforms.tint.value.set(colour);
    this.mesh.visible = true;
    frames.request();
  }

  hide(): void {
    if (this.mesh.visible) this.stage.frames.request();
    this.mesh.visible = false;
  }
}
