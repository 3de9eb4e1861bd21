/** A rectangle that no flip or turn leaves alone, with a sea, a stream, a road, five materials and two kinds of scatter. */
export const VALLEY = {
  version: 2,
  seed: 7,
  size: [129, 81],
  extent: 1280,
  seaLevel: -12.5,
  layers: [
    { type: 'noise', scale: 500 },
    { type: 'remap', min: -45, max: 70 },
    { type: 'landform', kind: 'volcano', x: 300, y: 230, radius: 260, height: 150 },
    {
      type: 'stream',
      name: 'brook',
      points: [
        { x: 420, y: 300 },
        { x: 1150, y: 700 },
      ],
      width: 20,
    },
    {
      type: 'road',
      name: 'pass',
      points: [
        { x: 650, y: 60 },
        { x: 1220, y: 250 },
      ],
      width: 16,
    },
  ],
  materials: [
    { name: 'grass' },
    { name: 'sand', mask: { by: 'height', max: -5 } },
    { name: 'rock', mask: { by: 'slope', min: 30 } },
    { name: 'poppies', colour: '#c03020', mask: { by: 'circle', x: 200, y: 650, radius: 70, feather: 40 } },
    { name: 'gravel', mask: { by: 'field', name: 'pass' } },
  ],
  scatter: [
    { name: 'pine', spacing: 22, mask: { by: 'height', min: 15, max: 70 } },
    { name: 'hut', spacing: 130, height: 14 },
  ],
};
