/** Draws on the next animation frame after something changed, and rests otherwise. */
export class FrameLoop {
  private requested = false;
  private readonly animations = new Set<(now: number) => void>();

  constructor(private readonly draw: () => void) {}

  request(): void {
    if (this.requested) return;
    this.requested = true;
    requestAnimationFrame((now) => {
      this.requested = false;
      for (const advance of this.animations) advance(now);
      this.draw();
      if (this.animations.size > 0) this.request();
    });
  }

  /** Calls `step` before each frame with a progress that runs from 0 to exactly 1. */
  animate(milliseconds: number, step: (progress: number) => void): Promise<void> {
    return new Promise((resolve) => {
      let start: number | undefined;
      const advance = (now: number): void => {
        start ??= now;
        const progress = now - start < milliseconds ? (now - start) / milliseconds : 1;
        if (progress === 1) {
          this.animations.delete(advance);
          resolve();
        }
        step(progress);
      };
      this.animations.add(advance);
      this.request();
    });
  }
}
