import { tidy } from '../../terrain/digits.ts';
import { sceneFiles } from './blender-scene.ts';
import type { Engine } from './engine.ts';
import { featuresOf } from './features.ts';
import { AXES, middleOf } from './frame.ts';
import { colourMap, normalMap, splatMap, waterMap } from './maps.ts';
import { weightMaps } from './weights.ts';

export const blender: Engine = {
  depths: [8, 16],
  plan(job) {
    const { width, height, terrain, range, bits, figure } = job;
    const size = tidy((width - 1) * terrain.spacing);
    const [floor, strength] = [figure(range.min), figure(range.max - range.min)];
    const reach = 1000 * Math.ceil((4 * Math.max(width, height) * terrain.spacing) / 1000);
    const features = featuresOf(job, { axes: AXES.blender, origin: middleOf(job) }, { water: { format: 'obj' } });
    const weights = weightMaps(job);
    return {
      files: [
        ...sceneFiles(job, weights, features.files),
        {
          name: 'terrain.glb',
          about: 'A simplified mesh with its colours, water and scatter, in metres.',
          make: job.mesh,
        },
        {
          name: 'heightmap.png',
          about: `${bits}-bit grey, north row first.`,
          make: () => job.heightmap({ format: 'png' }),
        },
        colourMap(job),
        normalMap(job, 'opengl'),
        ...weights,
        ...(job.hasFixedWeights ? [splatMap(job)] : []),
        waterMap(job),
        ...features.files,
      ],
      steps: [
        [
          'For the whole scene, unzip everything, open build_scene.py in the Text Editor and choose Run Script. It adds a scene \
with the ground, water, scatter, paths, sun and camera. The other steps are for doing without it.',
        ],
        [
          "So that the whole map shows, set in the View tab of the viewport's sidebar:",
          { 'Clip Start / End': `${tidy(reach / 10_000)} / ${reach}` },
        ],
        ['For a finished mesh, choose File > Import > glTF 2.0 and terrain.glb. That is all it needs.'],
        [
          'For a vertex at every sample, choose Add > Mesh > Grid.',
          { 'X Subdivisions': width - 1, 'Y Subdivisions': height - 1, Size: size, 'Generate UVs': 'on' },
        ],
        ["Set in the grid's Transform:", { 'Location Z': floor, 'Scale Y': tidy((height - 1) / (width - 1)) }],
        [
          'Add a Displace modifier, and give it a new texture.',
          { Coordinates: 'UV', Direction: 'Z', Strength: strength, Midlevel: 0 },
        ],
        [
          'In the Texture tab, open heightmap.png.',
          { 'Color Space': 'Non-Color', Extension: 'Extend', Interpolation: 'off' },
        ],
        ["For the colours, use colour.png as the Base Color of the grid's material."],
      ],
      notes: [
        `Z = Location Z + value / ${(1 << bits) - 1} * Strength. East is +X and north is +Y.`,
        'In the scene, the material "Ground by weights" mixes a colour for each of the MATERIALS below: plug textures in there.',
        'To scatter a model of your own, give its mesh to the child of a "sites" object.',
        ...features.notes,
      ],
      seaAt: (level) => `Z = ${figure(level)}`,
      key: `Size ${size}, Strength ${strength}, Midlevel 0 and Location Z ${floor}`,
    };
  },
};
