import type { Stage } from '../stage.ts';

const FRAME_MS = 30;

/** Keeps ripples and foam moving. It runs on animation frames, which a hidden tab does not get. */
export class WaterClock {
  private request?: number;
  private drawnAt = 0;

  /** `wanted` is asked before each frame; call `wake` when its answer may have become true. */
  constructor(
    private readonly stage: Stage,
    private readonly wanted: () => boolean,
  ) {}

  wake(): void {
    this.request ??= requestAnimationFrame((now) => {
      this.request = undefined;
      if (!this.wanted()) return;
      if (now - this.drawnAt >= FRAME_MS) {
        this.drawnAt = now;
        this.stage.materials.setTime(now / 1000);
        this.stage.frames.request();
      }
      this.wake();
    });
  }
}
