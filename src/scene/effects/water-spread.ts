import type { Stage } from '../stage.ts';
import type { Place } from '../world.ts';
import { prefersStillness } from './motion.ts';

const SPREAD_MS = 1100;
/** From any point of the block to any other, in world units. */
const ACROSS = 1.42;

/** Lets new water appear outward from its source. */
export class WaterSpread {
  private plays = 0;

  constructor(private readonly stage: Stage) {}

  /** Call it before the terrain with the new water arrives. */
  async play(source: Place): Promise<void> {
    const { world, materials, frames } = this.stage;
    if (!world || prefersStillness()) return;
    const play = ++this.plays;
    const centre = world.toWorld(source);
    materials.rememberWater(world.surface);
    materials.limitNewWater(centre, 0);
    await this.stage.nextSurface();
    // Slow at first, so that a small flood is seen to spread too.
    await frames.animate(SPREAD_MS, (progress) => {
      if (play === this.plays) materials.limitNewWater(centre, ACROSS * progress * (0.08 + 0.92 * progress * progress));
    });
    if (play === this.plays) materials.forgetWater();
  }
}
