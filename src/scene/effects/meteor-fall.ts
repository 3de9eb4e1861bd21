import { PlaneGeometry, Vector3 } from 'three';
import fragment from '../../../shaders/meteor.frag?raw';
import vertex from '../../../shaders/meteor.vert?raw';
import type { Stage } from '../stage.ts';
import type { Place } from '../world.ts';
import { type Burst, Bursts } from './bursts.ts';
import { prefersStillness } from './motion.ts';
import { addOverlay, Effect } from './overlay.ts';

const FALL_MS = 380;
const FROM = new Vector3(0.3, 0.6, -0.22);
const TAIL = 0.4;
/** In world units: how much further the burst flies, so that even a small crater's is seen from afar. */
const SPREAD = 0.05;
/** Fire and dark smoke, which show against sand and snow as well as grass. */
const IMPACT: Burst = { hot: '#ff9526', cold: '#5f5248', gravity: 0.25, puffSize: 0.17, milliseconds: 1500 };

/** A meteor that streaks down and throws dust. The land that it will change is held as it is until the impact. */
export class MeteorFall {
  private readonly streaks: Effect;
  private readonly dust: Bursts;

  constructor(private readonly stage: Stage) {
    const geometry = new PlaneGeometry().translate(0.5, 0.5, 0);
    this.streaks = new Effect(stage, () => addOverlay(stage, geometry, stage.materials.create(vertex, fragment)));
    this.dust = new Bursts(stage);
  }

  /** `radius` is the crater's, in metres. */
  async play(place: Place, radius: number): Promise<void> {
    const { world } = this.stage;
    if (!world || prefersStillness()) return;
    const target = world.toWorld(place);
    const reach = Math.max(radius * world.scale, 0.008);
    const fall = this.streaks.play(FALL_MS, (progress) => ({
      head: target.clone().addScaledVector(FROM, 1 - progress),
      tail: target.clone().addScaledVector(FROM, 1 - progress + TAIL),
      girth: 0.003 + 0.15 * reach,
    }));
    this.stage.holdFor(fall);
    await fall;
    this.dust.play(target, 1.5 * reach + SPREAD, IMPACT);
  }
}
