/** A binary heap of samples, lowest level first. */
export class SampleHeap {
  private readonly samples: number[] = [];
  private readonly levels: number[] = [];

  get size(): number {
    return this.samples.length;
  }

  get lowestLevel(): number {
    return this.levels[0];
  }

  push(sample: number, level: number): void {
    const { samples, levels } = this;
    let at = samples.length;
    for (let up = (at - 1) >> 1; at > 0 && levels[up] > level; at = up, up = (at - 1) >> 1) {
      samples[at] = samples[up];
      levels[at] = levels[up];
    }
    samples[at] = sample;
    levels[at] = level;
  }

  pop(): number {
    const { samples, levels } = this;
    const lowest = samples[0];
    const last = samples.length - 1;
    let at = 0;
    for (let down = 1; down < last; at = down, down = 2 * at + 1) {
      if (down + 1 < last && levels[down + 1] < levels[down]) down++;
      if (levels[down] >= levels[last]) break;
      samples[at] = samples[down];
      levels[at] = levels[down];
    }
    samples[at] = samples[last];
    levels[at] = levels[last];
    samples.pop();
    levels.pop();
    return lowest;
  }
}
