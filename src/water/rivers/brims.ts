// The brims of a few hollows, without a survey of the whole map.
import type { Land } from '../../terrain/land.ts';

/** Gives the level at which water on a sample would leave for the edge or the sea. It floods outward, lowest ground first. */
export function brimFinder({ width, heights, seaLevel = -Infinity }: Land): (sample: number) => number {
  const brims = new Float32Array(heights.length).fill(-Infinity);
  const seen = new Uint8Array(heights.length);
  const isOutlet = (i: number): boolean =>
    i < width || i >= heights.length - width || (i + 1) % width < 2 || heights[i] < seaLevel;
  return (from) => {
    const shore = new Heap();
    const flooded: number[] = [];
    const levels: number[] = [];
    const reach = (sample: number): void => {
      if (!seen[sample]) shore.push(sample, Math.max(heights[sample], brims[sample]));
      seen[sample] = 1;
    };
    for (reach(from); ; ) {
      levels.push(shore.keys[0]);
      const sample = shore.pop();
      flooded.push(sample);
      if (brims[sample] > -Infinity || isOutlet(sample)) break;
      reach(sample - 1);
      reach(sample + 1);
      reach(sample - width);
      reach(sample + width);
    }
    // All that was flooded before the highest pass lies behind it.
    const pass = levels.reduce((highest, level, k) => (level > levels[highest] ? k : highest), 0);
    for (let k = 0; k <= pass; k++) brims[flooded[k]] = levels[pass];
    for (const sample of flooded) seen[sample] = 0;
    for (const sample of shore.items) seen[sample] = 0;
    return brims[from];
  };
}

class Heap {
  readonly items: number[] = [];
  readonly keys: number[] = [];

  push(item: number, key: number): void {
    let at = this.items.length;
    for (; at > 0 && this.keys[(at - 1) >> 1] > key; at = (at - 1) >> 1) this.move((at - 1) >> 1, at);
    this.items[at] = item;
    this.keys[at] = key;
  }

  /** Takes the item with the lowest key. */
  pop(): number {
    const { items, keys } = this;
    const [lowest, last] = [items[0], items.length - 1];
    let at = 0;
    for (let child = 1; child < last; at = child, child = 2 * at + 1) {
      if (child + 1 < last && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= keys[last]) break;
      this.move(child, at);
    }
    this.move(last, at);
    items.pop();
    keys.pop();
    return lowest;
  }

  private move(from: number, to: number): void {
    this.items[to] = this.items[from];
    this.keys[to] = this.keys[from];
  }
}
