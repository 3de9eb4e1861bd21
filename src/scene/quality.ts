// Keeps the view responsive on any GPU: while things move, frames are drawn only as finely as can be done in time.
import type { WebGLRenderer } from 'three';

/** Shares of the full resolution. */
const SCALES = [1, 0.75, 0.55, 0.4, 0.3];
const TOO_SLOW_MS = 45;
const COMFORTABLE_MS = 28;
/** One slow frame may only have compiled a shader or uploaded a terrain. */
const EVIDENCE = 2;

export class Quality {
  private level: number;
  private slowFrames = 0;

  constructor(readonly software: boolean) {
    this.level = software ? 3 : 0;
  }

  /** The share of the full resolution for frames in motion. */
  get scale(): number {
    return SCALES[this.level];
  }

  /** The share of the scatter in a frame at `scale`. A full frame has it all. */
  scatterAt(scale: number): number {
    return scale * scale * (this.software && scale < 1 ? 0.5 : 1);
  }

  /** Notes what a frame at the present `scale` cost. */
  record(milliseconds: number): void {
    this.slowFrames = milliseconds > TOO_SLOW_MS ? this.slowFrames + 1 : 0;
    if (this.slowFrames >= EVIDENCE && this.level < SCALES.length - 1) {
      this.level++;
      this.slowFrames = 0;
    } else if (this.level > 0 && milliseconds < COMFORTABLE_MS * (this.scale / SCALES[this.level - 1])) {
      this.level--;
    }
  }
}

export function isSoftware(gl: WebGL2RenderingContext): boolean {
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  return /swiftshader|llvmpipe|software|basic render/i.test(
    gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
  );
}

/** Asking the GPU for its name waits for it, so each renderer is asked once. */
const inSoftware = new WeakMap<WebGLRenderer, boolean>();

/**
 * How many pixels wide a quad of the mesh may grow before it is split. Shading is per pixel whatever the mesh, so
 * this shows only in outlines; a software renderer spends most of its time on tiny triangles.
 */
export function pixelsPerQuad(renderer: WebGLRenderer): number {
  if (!inSoftware.has(renderer)) inSoftware.set(renderer, isSoftware(renderer.getContext() as WebGL2RenderingContext));
  return inSoftware.get(renderer) ? 9 : 2.5;
}
