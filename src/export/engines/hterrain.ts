import { encodePng } from '../../formats/png.ts';
import { tidy } from '../../terrain/digits.ts';
import type { Range } from '../../terrain/heightfield.ts';
import type { Engine, Job } from './engine.ts';
import { splatMap, waterMap } from './maps.ts';
import { linearMap } from './pixels.ts';

/** The import dialog takes heights up to this either side of 0, and in older versions only whole ones. */
const LIMIT = 2000;
const MIN_SCALE = 0.01;
/** Only the fourth texture can have triplanar mapping, which keeps it from stretching on cliffs. */
const SLOTS = ['grass', 'snow', 'sand', 'rock'];

export const hterrain: Engine = {
  depths: [16],
  defaultRange: wholeRange,
  plan(job) {
    const { min, max, scale, lift } = heightSettings(job);
    const spacing = tidy(job.terrain.spacing);
    return {
      files: [
        {
          name: 'heightmap.raw',
          about: '16-bit little-endian, north row first.',
          make: () => job.heightmap({ format: 'raw' }),
        },
        {
          name: 'colour.png',
          about:
            'The colours of ground and water, unlit. They are linear, as HTerrain reads them, and look dark elsewhere.',
          make: () => encodePng(linearMap(job.map('colour'))),
        },
        splatMap(job, { layers: SLOTS }),
        waterMap(job),
      ],
      steps: [
        ['Add an HTerrain node and give it a Data Directory.'],
        [
          "With the node selected, choose Terrain > Import maps in the viewport's toolbar.",
          {
            Heightmap: 'heightmap.raw',
            'Raw Endianess': 'Little Endian',
            'Bit Depth': '16-bit (if asked)',
            'Min Height': min,
            'Max Height': max,
            Splatmap: 'splat.png',
            Colormap: 'colour.png',
          },
        ],
        [
          'Click Import, then set on the node:',
          { 'Map Scale X': spacing, 'Map Scale Y': scale, 'Map Scale Z': spacing, 'Position Y': lift },
        ],
        [
          `Give the node four textures: ${SLOTS.join(', ')}. For cliffs, turn on u_triplanar among its shader's parameters.`,
        ],
        [
          'The colour map tints the four textures that the splat map blends. Leave it out if yours have their own colours.',
        ],
      ],
      notes: [
        'Y = Position Y + (Min Height + value / 65535 * (Max Height - Min Height)) * Map Scale Y. East is +X and north is -Z.',
      ],
      seaAt: (level) => `Y = ${job.figure(level)}`,
      key: `Min Height ${min}, Max Height ${max}, Map Scale ${spacing}, ${scale}, ${spacing} and Position Y ${lift}`,
      warnings:
        Math.min(spacing, scale) < MIN_SCALE
          ? [`HTerrain's Map Scale cannot be below ${MIN_SCALE}: multiply it, and Position Y, by one factor.`]
          : [],
    };
  },
};

/** Widens a range until every height setting is a whole number, which Godot's fields cannot round. */
function wholeRange(own: Range): Range {
  const [min, max] = [Math.floor(own.min), Math.ceil(own.max)];
  if (min >= -LIMIT && max <= LIMIT) return { min, max };
  const step = 2 * Math.max(1, Math.ceil((max - min) / (2 * LIMIT)));
  return { min, max: min + step * Math.max(1, Math.ceil((max - min) / step)) };
}

/** A range that the dialog cannot take is centred on 0, and the node's scale and position restore it. */
function heightSettings({ range, figure }: Job): { min: number; max: number; scale: number; lift: number } {
  const typable = (height: number): boolean => Number.isInteger(height) && Math.abs(height) <= LIMIT;
  if (typable(range.min) && typable(range.max)) return { ...range, scale: 1, lift: 0 };
  const half = (range.max - range.min) / 2;
  const max = Math.max(1, Math.round(half / Math.ceil(half / LIMIT)));
  return { min: -max, max, scale: figure(half / max, 1 / max), lift: figure(range.min + half) };
}
