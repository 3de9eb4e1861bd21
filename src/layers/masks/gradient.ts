import { points, position } from '../../params/params.ts';
import { smoothstep } from '../../terrain/exact-math.ts';
import { extentOf } from '../../terrain/heightfield.ts';
import { defineMask } from './define.ts';

export const gradient = defineMask({
  summary: 'Fades in across the map: from nothing behind its first point to everything beyond its second.',
  params: {
    points: {
      ...points('line', position, 'Its two ends. With none it runs from the west edge to the east.'),
      maxLength: 2,
    },
  },
  follows: 'map',
  weights(land, { points }) {
    const { width, height, spacing } = land;
    const [from = { x: 0, y: 0 }, to = { x: extentOf(land).x, y: 0 }] = points;
    const [east, south] = [to.x - from.x, to.y - from.y];
    const perSquare = 1 / Math.max(east * east + south * south, 1e-30);
    const perColumn = spacing * east * perSquare;
    const weights = new Float32Array(width * height);
    for (let y = 0, i = 0; y < height; y++) {
      const atWest = ((y * spacing - from.y) * south - from.x * east) * perSquare;
      for (let x = 0; x < width; x++, i++) weights[i] = smoothstep(0, 1, atWest + x * perColumn);
    }
    return weights;
  },
});
