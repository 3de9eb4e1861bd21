import { Color, DataTexture, type IUniform, RedIntegerFormat, Vector2, Vector4 } from 'three';
import fragment from '../../../shaders/board.frag?raw';
import board from '../../../shaders/board.glsl?raw';
import vertex from '../../../shaders/ground.vert?raw';
import type { Game, Square } from '../../daleks/game.ts';
import { addOverlay, type Overlay } from '../effects/overlay.ts';
import type { Stage } from '../stage.ts';
import { flagsOf, type Marks } from './squares.ts';

const DOCTOR_TINTS = { playing: '#35c8ff', won: '#ffd23c', dead: '#ff2a1e' };
const WAVE_MS = 620;

/** The squares and their marks. They are painted on the ground's own mesh, so they fit it at every level of detail. */
export class Grid {
  readonly mesh: Overlay;
  private readonly uniforms = {
    squares: { value: new DataTexture() },
    doctor: { value: new Vector2() },
    doctorTint: { value: new Color() },
    waves: { value: [new Vector4(), new Vector4()] },
    waveTint: { value: new Color() },
  };
  private waves = 0;

  constructor(
    private readonly stage: Stage,
    corner: IUniform,
  ) {
    const { geometry } = stage.land.ground;
    const uniforms = { ...this.uniforms, ...geometry.uniforms, board: corner };
    const material = stage.materials.create(vertex, board + fragment, uniforms);
    material.setValues({
      premultipliedAlpha: true,
      polygonOffset: true,
      polygonOffsetFactor: -1,
      polygonOffsetUnits: -4,
    });
    this.mesh = Object.assign(addOverlay(stage, geometry, material), { renderOrder: -3, visible: true });
  }

  mark(game: Game, marks: Marks): void {
    const { squares, doctorTint } = this.uniforms;
    squares.value.dispose();
    squares.value = new DataTexture(flagsOf(game, marks), game.width, game.height, RedIntegerFormat);
    squares.value.needsUpdate = true;
    doctorTint.value.set(DOCTOR_TINTS[game.status]).convertLinearToSRGB();
  }

  ringDoctor({ x, y }: Square): void {
    this.uniforms.doctor.value.set(x + 0.5, y + 0.5);
  }

  /** Sends a wave `reach` squares out from each of one or two squares. */
  wave(sources: Square[], reach: number, colour: string): void {
    const { waves, waveTint } = this.uniforms;
    const wave = ++this.waves;
    waveTint.value.set(colour).convertLinearToSRGB();
    for (const each of waves.value) each.w = 0;
    void this.stage.frames.animate(WAVE_MS, (progress) => {
      if (wave !== this.waves) return;
      const radius = reach * (1 - (1 - progress) ** 4);
      for (const [i, { x, y }] of sources.entries()) waves.value[i].set(x + 0.5, y + 0.5, radius, 1 - progress ** 3);
    });
  }
}
