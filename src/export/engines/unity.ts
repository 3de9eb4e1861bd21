import { tidy } from '../../terrain/digits.ts';
import { extentOf } from '../../terrain/heightfield.ts';
import type { Engine } from './engine.ts';
import { featuresOf } from './features.ts';
import { AXES, type Frame } from './frame.ts';
import { colourMap, splatMap, waterMap } from './maps.ts';
import { splatMaps } from './weights.ts';

const MAX_WIDTH = 100_000;
const MAX_HEIGHT = 10_000;
/** Unity negates the X of a model that it imports. */
const MODEL_AXES: Frame['axes'] = { ...AXES.gltf, of: (east, south, up) => [-east, up, -south] };

export const unity: Engine = {
  depths: [16],
  stretches: true,
  plan(job) {
    const { width, terrain, range, figure } = job;
    const extent = extentOf(terrain);
    // Unity divides by 65536, so the top level falls one short of the terrain's height.
    const [x, y, z] = [tidy(extent.x), figure(((range.max - range.min) * 65536) / 65535), tidy(extent.y)];
    const floor = figure(range.min);
    const origin = { x: 0, y: extent.y, words: 'the south-west corner' };
    const features = featuresOf(
      job,
      { axes: AXES.unity, origin },
      {
        water: {
          format: 'obj',
          frame: { axes: MODEL_AXES, origin },
          step: ['For the water, copy water.obj into Assets and add it to the scene at 0, 0, 0.'],
        },
        scatter: [
          'For the scatter, read scatter.csv as a TextAsset. For each row, instantiate the prefab of that name at x, y, z \
with Quaternion.Euler(0, turn, 0), and multiply its size by scale.',
        ],
        paths: ["For roads and rivers, give a Spline or a Line Renderer each line's points from paths.geojson."],
      },
    );
    // Terrain Tools refuse a splat map whose side is not a power of two.
    const size = { width: width - 1, height: width - 1 };
    const splats = splatMaps(job, size);
    return {
      files: [
        {
          name: 'heightmap.raw',
          about: '16-bit little-endian, south row first.',
          make: () => job.heightmap({ format: 'raw', flip: true }),
        },
        colourMap(job),
        ...splats,
        ...(job.hasFixedWeights ? [splatMap(job, { size })] : []),
        waterMap(job),
        ...features.files,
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
        [
          "Click Import, then set in the terrain's Transform:",
          { 'Position X': 0, 'Position Y': floor, 'Position Z': 0 },
        ],
        [
          'For the colours, copy colour.png into Assets and set its Non-Power of 2 to None and its Wrap Mode to Clamp. \
Under Paint Terrain > Paint Texture, create a Terrain Layer from it, with these Tiling Settings:',
          { 'Size X': x, 'Size Y': z },
        ],
        [
          `For textures of your own, give the terrain a Terrain Layer for each of the MATERIALS below, in order. Then add \
${splats.map(({ name }) => name).join(', ')} under Terrain Utilities > Terrain Splatmaps in the Terrain Tools package's Toolbox, with these import settings:`,
          { sRGB: 'off', 'Read/Write': 'on', Compression: 'None', 'Max Size': width - 1 },
        ],
        ...features.steps,
      ],
      notes: [
        'Y = Position Y + value / 65536 * Terrain Size Y. East is +X and north is +Z.',
        ...(job.materials.length > 8
          ? ['HDRP draws only the first eight layers. For it, list at most eight materials in the recipe.']
          : []),
        ...features.notes,
      ],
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
