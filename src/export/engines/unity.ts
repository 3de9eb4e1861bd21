import { tidy } from '../../terrain/digits.ts';
import { extentOf } from '../../terrain/heightfield.ts';
import type { Engine } from './engine.ts';
import { colourMap, SPLAT_LAYERS, splatMap, waterMap } from './maps.ts';

const MAX_WIDTH = 100_000;
const MAX_HEIGHT = 10_000;

export const unity: Engine = {
  depths: [16],
  stretches: true,
  plan(job) {
    const { width, terrain, range, figure } = job;
    const extent = extentOf(terrain);
    // Unity divides by 65536, so the top level falls one short of the terrain's height.
    const [x, y, z] = [tidy(extent.x), figure(((range.max - range.min) * 65536) / 65535), tidy(extent.y)];
    const floor = figure(range.min);
    return {
      files: [
        {
          name: 'heightmap.raw',
          about: '16-bit little-endian, south row first.',
          make: () => job.heightmap({ format: 'raw', flip: true }),
        },
        colourMap(job),
        // Terrain Tools refuse a splat map whose side is not a power of two.
        splatMap(job, { size: { width: width - 1, height: width - 1 } }),
        waterMap(job),
      ],
      steps: [
        ['Choose GameObject > 3D Object > Terrain.'],
        [
          'In its Inspector open Terrain Settings, click Import Raw under Texture Resolutions, and choose heightmap.raw.',
          {
            Depth: 'Bit 16',
            Resolution: width,
            'Byte Order': 'Windows',
            'Flip Vertically': 'off',
            'Terrain Size X': x,
            'Terrain Size Y': y,
            'Terrain Size Z': z,
          },
        ],
        ["Click Import, then set in the terrain's Transform:", { 'Position Y': floor }],
        [
          'For the colours, copy colour.png into Assets and set its Non-Power of 2 to None and its Wrap Mode to Clamp. \
Under Paint Terrain > Paint Texture, create a Terrain Layer from it, with these Tiling Settings:',
          { 'Size X': x, 'Size Y': z },
        ],
        [
          `For textures of your own, give the terrain four Terrain Layers: ${SPLAT_LAYERS.join(', ')}. Then add splat.png \
under Terrain Utilities > Terrain Splatmaps in the Terrain Tools package's Toolbox, with these import settings:`,
          { sRGB: 'off', 'Read/Write': 'on', Compression: 'None', 'Max Size': width - 1 },
        ],
      ],
      notes: ['Y = Position Y + value / 65536 * Terrain Size Y. East is +X and north is +Z.'],
      seaAt: (level) => `Y = ${figure(level)}`,
      key: `Terrain Size ${x}, ${y}, ${z} and Position Y ${floor}`,
      warnings:
        Math.max(x, z) > MAX_WIDTH || y > MAX_HEIGHT
          ? [
              `Unity's editor allows a terrain ${MAX_WIDTH} m wide and ${MAX_HEIGHT} m high: divide all lengths by one factor.`,
            ]
          : [],
    };
  },
};
