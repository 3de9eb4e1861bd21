import type { Layer } from '../src/layers/index.ts';
import type { Place } from '../src/recipe/tree.ts';

/** Times an evaluation by its reports of progress. */
export class Stopwatch {
  /** Of the layers that ran, by their index in the recipe. A group counts as one. */
  readonly layerMs = new Map<number, number>();
  readonly layersRun = new Set<Layer>();
  private readonly start = performance.now();
  private running?: { index: number; since: number };

  get milliseconds(): number {
    return performance.now() - this.start;
  }

  enter(layer: Layer, [index]: Place): void {
    this.layersRun.add(layer);
    if (index === this.running?.index) return;
    this.leave();
    this.running = { index, since: performance.now() };
  }

  leave(): void {
    if (!this.running) return;
    const { index, since } = this.running;
    this.layerMs.set(index, (this.layerMs.get(index) ?? 0) + performance.now() - since);
    this.running = undefined;
  }
}
