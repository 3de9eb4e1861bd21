import { isSoftware, Quality } from './quality.ts';

const POLL_MS = 3;
const REST_MS = 220;

/** Decides when and how finely frames are drawn: coarsely in motion if the GPU is slow, and once in full at rest. */
export class Pacer {
  readonly quality: Quality;
  private busy = false;
  private owed = false;
  private resting?: number;

  /** `render` draws at a share of the full resolution. `settled` hears whether the picture is final. */
  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly render: (scale: number) => void,
    private readonly settled: (isFinal: boolean) => void,
  ) {
    this.quality = new Quality(isSoftware(gl));
  }

  draw(): void {
    clearTimeout(this.resting);
    this.settled(false);
    // Frames sent to a GPU that is behind would queue up and stall the page, so only the newest is kept.
    this.owed = this.busy && this.quality.scale < 1;
    if (!this.owed) void this.drawAt(this.quality.scale);
  }

  private async drawAt(scale: number): Promise<void> {
    const start = performance.now();
    this.render(scale);
    if (this.busy) return;
    this.busy = true;
    await this.gpuDone();
    this.busy = false;
    if (scale === this.quality.scale) this.quality.record(performance.now() - start);
    if (this.owed) this.draw();
    else if (scale === 1) this.settled(true);
    else this.resting = window.setTimeout(() => this.drawAt(1), REST_MS);
  }

  private async gpuDone(): Promise<void> {
    const { gl } = this;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    if (!gl.isContextLost()) gl.deleteSync(fence);
  }
}
