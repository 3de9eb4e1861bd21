import { encodePng } from '../../formats/png.ts';
import { quadsPerSection } from '../../formats/targets.ts';
import type { Raster } from '../../formats/write/raster.ts';
import { tidy } from '../../terrain/digits.ts';
import type { Engine, Entry, Job } from './engine.ts';
import { colourMap, normalMap, SPLAT_LAYERS, waterMap } from './maps.ts';
import { withChannels } from './pixels.ts';

const CM = 100;

export const unreal: Engine = {
  depths: [16],
  plan(job) {
    const { width, height, terrain, range, figure } = job;
    const level = (range.max - range.min) / 65535;
    const across = tidy(terrain.spacing * CM);
    // A unit of Z scale moves the highest level by 256 cm.
    const up = figure(level * 128 * CM, CM / 256);
    const middle = figure((range.min + 32768 * level) * CM, CM);
    const quads = quadsPerSection(Math.max(width, height));
    const components = (side: number): number => (side - 1) / (2 * quads);
    return {
      files: [
        { name: 'heightmap.png', about: '16-bit grey, north row first.', make: () => job.heightmap({ format: 'png' }) },
        colourMap(job),
        normalMap(job, 'directx'),
        ...layerWeights(job),
        waterMap(job),
      ],
      steps: [
        [
          'In Landscape mode choose Manage > New > Import from File, and take heightmap.png as the Heightmap File.',
          {
            'Flip Y Axis': 'off',
            'Location Z': middle,
            'Scale X': across,
            'Scale Y': across,
            'Scale Z': up,
            'Section Size': `${quads}x${quads} Quads`,
            'Sections Per Component': '2x2 Sections',
            'Number of Components': `${components(width)} x ${components(height)}`,
            'Overall Resolution': `${width} x ${height}`,
          },
        ],
        ['If your landscape material has layers, give each its weight_ file under Layers. Click Import.'],
        [
          'For the colours, sample colour.png in the material through a LandscapeLayerCoords node, dividing its output by:',
          { U: width - 1, V: height - 1 },
        ],
      ],
      notes: ['Z in cm = Location Z + (value - 32768) / 128 * Scale Z. East is +X and north is -Y.'],
      seaAt: (sea) => `Z = ${figure(sea * CM, CM)}`,
      key: `Scale ${across}, ${across}, ${up} and Location Z ${middle}`,
    };
  },
};

/** Unreal takes one grey image for each layer. */
function layerWeights(job: Job): Entry[] {
  let splat: Raster | undefined;
  return SPLAT_LAYERS.map((layer, index) => ({
    name: `weight_${layer}.png`,
    about: `The weight of the ${layer} layer.`,
    make() {
      splat ??= job.map('splat');
      return encodePng(withChannels(splat, [index]));
    },
  }));
}
