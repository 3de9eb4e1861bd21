import { defineLayer } from '../../src/index.ts';

/** A program's own layer types: a plain one, a random one and a placed one. */
export const layerTypes = {
  lift: defineLayer({
    params: { amount: { default: 10, min: 0, max: 100, unit: 'm' } },
    apply({ heights }, { amount }) {
      for (let i = 0; i < heights.length; i++) heights[i] += amount;
    },
  }),
  grain: defineLayer({
    apply({ heights }, _, { seed }) {
      for (let i = 0; i < heights.length; i++) heights[i] += (seed % (i + 7)) % 50;
    },
  }),
  dome: defineLayer({
    summary: 'Raises a dome.',
    params: { x: { default: 1000 }, y: { default: 1000 }, radius: { default: 400, unit: 'm' } },
    apply({ width, spacing, heights }, { x, y, radius }) {
      for (let i = 0; i < heights.length; i++) {
        const [east, south] = [(i % width) * spacing - x, Math.floor(i / width) * spacing - y];
        heights[i] += 100 * Math.max(0, 1 - (east * east + south * south) / (radius * radius));
      }
    },
  }),
};
