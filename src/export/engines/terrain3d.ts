import { regionSize } from '../../formats/targets.ts';
import { encodeExr } from '../../formats/write/exr.ts';
import { tidy } from '../../terrain/digits.ts';
import { clamp } from '../../terrain/exact-math.ts';
import type { Engine } from './engine.ts';
import { featuresOf, IN_GODOT } from './features.ts';
import { AXES, NORTH_WEST } from './frame.ts';
import { waterMap } from './maps.ts';
import { withChannels } from './pixels.ts';
import { controlMap } from './weights.ts';

const MIN_SPACING = 0.25;
const MAX_SPACING = 100;
/** The shader adds 2 × (alpha − 0.5) of the colour map to each texture's roughness. */
const NEUTRAL_ROUGHNESS = 128;

export const terrain3d: Engine = {
  depths: [],
  plan(job) {
    const { width, height, terrain, figure } = job;
    const spacing = tidy(clamp(terrain.spacing, MIN_SPACING, MAX_SPACING));
    // Where the spacing cannot be true, the heights are scaled with it, so that slopes keep their angles.
    const scale = tidy(spacing / tidy(terrain.spacing));
    const features = featuresOf(job, { axes: AXES.gltf, origin: NORTH_WEST, perMetre: scale }, IN_GODOT);
    return {
      files: [
        {
          name: 'heightmap.exr',
          about: 'Metres as 32-bit float RGB, north row first.',
          make: () => job.heightmap({ format: 'exr' }),
        },
        {
          name: 'colour.png',
          about: `The colours of ground and water, unlit, in sRGB. Alpha is ${NEUTRAL_ROUGHNESS}, which leaves roughness alone.`,
          make: () => withChannels(job.map('colour'), [0, 1, 2, { constant: NEUTRAL_ROUGHNESS }]),
        },
        {
          name: 'control.exr',
          about:
            'The two heaviest materials of each sample and their blend, as packed bits. An image editor would spoil them.',
          make: () => encodeExr(controlMap(job), {}),
        },
        waterMap(job),
        ...features.files,
      ],
      steps: [
        [
          'Open addons/terrain_3d/tools/importer.tscn, select Importer, and set in the Inspector:',
          {
            'Region Size': regionSize(Math.max(width, height)),
            'Height File Name': 'heightmap.exr',
            'Control File Name': 'control.exr',
            'Color File Name': 'colour.png',
            'Import Position': '0, 0',
            'Import Scale': scale,
            'Height Offset': 0,
          },
        ],
        ['Click Run Import, choose a Destination Directory, and click Save to Disk.'],
        [
          "In your scene, make that folder the Terrain3D node's Data Directory, and set on the node:",
          { 'Vertex Spacing': spacing },
        ],
        ['Add a texture for each of the MATERIALS below, in order, so that the first has ID 0.'],
        [
          'The colour map tints your textures: leave it out if they have their own colours. To see it alone, turn on the Colormap debug view.',
        ],
        ...features.steps,
      ],
      notes: [
        'Y = value * Import Scale. East is +X and north is -Z.',
        'Some versions of the Inspector round Vertex Spacing to 0.05. For the exact width, set vertex_spacing in a script.',
        ...features.notes,
      ],
      seaAt: (level) => `Y = ${figure(level * scale, scale)}`,
      key: `Vertex Spacing ${spacing} and Import Scale ${scale}`,
      warnings:
        scale === 1
          ? []
          : [
              `Terrain3D's samples lie ${MIN_SPACING} to ${MAX_SPACING} units apart, so a metre becomes ${scale} units.`,
            ],
    };
  },
};
