import { Color, type Vector3 } from 'three';
import fragment from '../../../shaders/puff.frag?raw';
import vertex from '../../../shaders/puff.vert?raw';
import { Random } from '../../terrain/random.ts';
import { InstancedGrid } from '../instanced-grid.ts';
import type { Stage } from '../stage.ts';
import { prefersStillness } from './motion.ts';
import { addOverlay, Effect } from './overlay.ts';

/** How a burst looks. Its particles start `hot` and cool to `cold`; sizes are shares of its reach. */
export interface Burst {
  hot: string;
  cold: string;
  gravity: number;
  puffSize: number;
  milliseconds: number;
}

export const DUST: Burst = { hot: '#ffc266', cold: '#b7a48c', gravity: 0.55, puffSize: 0.2, milliseconds: 1100 };

const PARTICLES = 90;

/** Clouds of particles thrown up from a point. */
export class Bursts {
  private readonly effect: Effect;

  constructor(stage: Stage) {
    const random = new Random(1);
    const flights = Array.from({ length: PARTICLES }, () => {
      const [turn, speed, steep] = [
        random.between(0, 2 * Math.PI),
        random.between(0.3, 1.2),
        random.between(0.25, 1.3),
      ];
      const level = speed * Math.cos(steep);
      return [level * Math.cos(turn), speed * Math.sin(steep), level * Math.sin(turn), random.next()];
    });
    const geometry = new InstancedGrid(1, 1, 1, PARTICLES);
    geometry.setInstances(flights);
    this.effect = new Effect(stage, () =>
      addOverlay(stage, geometry, stage.materials.create(vertex, fragment, geometry.uniforms)),
    );
  }

  /** `origin` and `reach` are in world units. */
  play(origin: Vector3, reach: number, { hot, cold, gravity, puffSize, milliseconds }: Burst): void {
    if (prefersStillness()) return;
    const fixed = { origin, reach, gravity, puffSize, hot: new Color(hot), cold: new Color(cold) };
    void this.effect.play(milliseconds, (age) => ({ ...fixed, age }));
  }
}
