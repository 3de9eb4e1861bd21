import { LayerCache } from '../../../src/evaluate/cache.ts';
import { evaluateParsed } from '../../../src/evaluate/evaluate.ts';
import { parseRecipe } from '../../../src/recipe/schema.ts';
import { SIZE, simplexOctaves } from '../peers.js';

const range = {
  type: 'ridge',
  width: 1800,
  points: [
    { x: 0, y: 500, height: 800 },
    { x: 4032, y: 450, height: 600 },
  ],
};
const ground = [range, { type: 'erosion' }, { type: 'rivers' }];

/** Each run moves the last layer a little, as a drag does, with the layers before it cached. */
function dragging(layerAt) {
  const cache = new LayerCache(100_000_000);
  let moves = 0;
  return () => {
    const layers = [...ground, layerAt(++moves / 100)];
    return evaluateParsed(parseRecipe({ version: 2, size: SIZE, extent: 4032, layers }), { cache });
  };
}

const ring = (count, radius, shift) =>
  Array.from({ length: count }, (_, k) => ({
    x: 2000 + shift + radius * Math.cos((6 * k) / count),
    y: 2800 + radius * Math.sin((6 * k) / count),
  }));
const pad = (count) => dragging((shift) => ({ type: 'pad', height: 20, points: ring(count, 150, shift) }));
const dryPad = dragging((shift) => ({
  type: 'pad',
  bank: 80,
  points: ring(6, 50, shift).map(({ x, y }) => ({ x, y: y - 2330 })),
}));
const road = (count) => dragging((shift) => ({ type: 'road', points: ring(count, 200, shift) }));
const routed = dragging((shift) => ({
  type: 'road',
  route: true,
  points: [
    { x: 1350 + shift, y: 2300 },
    { x: 2200, y: 100 },
  ],
}));

export default [
  { name: 'Dragging a pad on dry ground', run: dryPad, peer: simplexOctaves, target: 5 },
  { name: 'Dragging a pad across a river', run: pad(6), peer: simplexOctaves, target: 5 },
  { name: 'Dragging a road', run: road(6), peer: simplexOctaves, target: 5 },
  { name: 'Routing and building a road over a range', run: routed, peer: simplexOctaves, target: 1 },
  { name: 'A pad of 1,000 points', run: pad(1000), peer: { name: '100 points', run: pad(100) }, target: 1 / 12 },
  { name: 'A road of 1,000 points', run: road(1000), peer: { name: '100 points', run: road(100) }, target: 1 / 12 },
];
