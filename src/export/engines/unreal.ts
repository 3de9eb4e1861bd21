import { quadsPerSection } from '../../formats/targets.ts';
import type { Raster } from '../../formats/write/raster.ts';
import { tidy } from '../../terrain/digits.ts';
import type { Engine, Entry, Job } from './engine.ts';
import { featuresOf } from './features.ts';
import { AXES, middleOf } from './frame.ts';
import { colourMap, normalMap, SPLAT_LAYERS, waterMap } from './maps.ts';
import { withChannels } from './pixels.ts';
import { weightMaps } from './weights.ts';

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
    const origin = middleOf(job);
    const features = featuresOf(
      job,
      { axes: AXES.unreal, origin, perMetre: CM },
      {
        water: {
          format: 'glb',
          // The importer brings glTF's metres and axes into Unreal's.
          frame: { axes: AXES.gltf, origin },
          step: ['For the water, import water.glb and place its meshes at 0, 0, 0.'],
        },
        scatter: [
          'For the scatter, import scatter.csv as a Data Table, with id as its Import Key Field and a row struct of the \
other columns. In a Blueprint at 0, 0, 0, add each row to an Instanced Static Mesh, with turn as its Yaw.',
        ],
        paths: ["For roads and rivers, give a Spline component each line's points from paths.geojson."],
      },
    );
    const weights = weightMaps(job);
    return {
      files: [
        { name: 'heightmap.png', about: '16-bit grey, north row first.', make: () => job.heightmap({ format: 'png' }) },
        colourMap(job),
        normalMap(job, 'directx'),
        ...weights,
        ...(job.hasFixedWeights ? fixedWeights(job) : []),
        waterMap(job),
        ...features.files,
      ],
      steps: [
        [
          'In Landscape mode choose Manage > New > Import from File, and take heightmap.png as the Heightmap File.',
          {
            'Flip Y Axis': 'off',
            'Location X': 0,
            'Location Y': 0,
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
        [
          `Give your landscape material a weight-blended layer for each of the MATERIALS below. Under Layers, choose each one's file, such as ${weights[0].name}. Click Import.`,
        ],
        [
          'For the colours, sample colour.png in the material through a LandscapeLayerCoords node, dividing its output by:',
          { U: width - 1, V: height - 1 },
        ],
        ...features.steps,
      ],
      notes: [
        'Z in cm = Location Z + (value - 32768) / 128 * Scale Z. East is +X and north is -Y.',
        `The landscape's own Location is its north-west corner. After the import its X and Y should be ${tidy(-origin.x * CM)} and ${tidy(-origin.y * CM)}.`,
        ...features.notes,
      ],
      seaAt: (sea) => `Z = ${figure(sea * CM, CM)}`,
      key: `Scale ${across}, ${across}, ${up} and Location Z ${middle}`,
    };
  },
};

function fixedWeights(job: Job): Entry[] {
  let splat: Raster | undefined;
  return SPLAT_LAYERS.map((layer, index) => ({
    name: `weight_${layer}.png`,
    about: `One of four fixed weights, for a material with only those layers.`,
    make() {
      splat ??= job.map('splat');
      return withChannels(splat, [index]);
    },
  }));
}
