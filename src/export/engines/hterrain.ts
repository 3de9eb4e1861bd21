import { tidy } from '../../terrain/digits.ts';
import type { Range } from '../../terrain/heightfield.ts';
import type { Engine, Job, Step } from './engine.ts';
import { featuresOf, IN_GODOT } from './features.ts';
import { AXES, NORTH_WEST } from './frame.ts';
import { splatMap, waterMap } from './maps.ts';
import { linearMap } from './pixels.ts';
import { splatMaps } from './weights.ts';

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
    const features = featuresOf(job, { axes: AXES.gltf, origin: NORTH_WEST }, IN_GODOT);
    const splats = splatMaps(job);
    // The dialog and the default shader take one splat map.
    const fixed = job.hasFixedWeights || splats.length > 1 ? [splatMap(job, { layers: SLOTS })] : [];
    const slots = fixed.length > 0 ? SLOTS : job.materials.map(({ fileName }) => fileName);
    const everyMaterial: Step = [
      'For all the MATERIALS below, set Shader Type to MultiSplat16, give the node a texture for each in order, and save. \
Close the scene, and copy these files over the splat maps in the Data Directory:',
      Object.fromEntries(splats.map(({ name }, k) => [name, `splat${k > 0 ? k + 1 : ''}.png`])),
    ];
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
          make: () => linearMap(job.map('colour')),
        },
        ...fixed,
        ...splats,
        waterMap(job),
        ...features.files,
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
            Splatmap: [...fixed, ...splats][0].name,
            Colormap: 'colour.png',
          },
        ],
        [
          'Click Import, then set on the node:',
          { 'Map Scale X': spacing, 'Map Scale Y': scale, 'Map Scale Z': spacing, 'Position Y': lift },
        ],
        [
          `Give the node these textures: ${slots.join(', ')}. Turn on u_triplanar among its shader's parameters to keep the fourth from stretching on cliffs.`,
        ],
        ...(fixed.length > 0 ? [everyMaterial] : []),
        ['The colour map tints the textures. Leave it out if yours have their own colours.'],
        ...features.steps,
      ],
      notes: [
        'Y = Position Y + (Min Height + value / 65535 * (Max Height - Min Height)) * Map Scale Y. East is +X and north is -Z.',
        ...features.notes,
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
