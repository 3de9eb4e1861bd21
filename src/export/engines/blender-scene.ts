// The script that builds the whole scene in Blender. It is the same in every zip, so no recipe can put code into it.
import { strToU8 } from 'fflate';
import { partsOf } from '../../formats/write/meshes/models.ts';
import { linear } from '../../look/colours.ts';
import { waterFinish } from '../../look/water-colour.ts';
import script from './build_scene.py?raw';
import type { Entry, Job } from './engine.ts';

/** `weights` has a file for each material, and `features` those of the water, scatter and paths that there are. */
export function sceneFiles(job: Job, weights: Entry[], features: Entry[]): Entry[] {
  const { terrain, range, materials, sites, palette, look } = job;
  const plan = {
    spacing: terrain.spacing,
    range: [range.min, range.max],
    files: features.map(({ name }) => name),
    materials: materials.map(({ fileName, colour }, k) => ({
      name: fileName,
      colour: linear(colour),
      weights: weights[k].name,
    })),
    water: waterFinish(palette),
    scatter: sites.map(({ kind: { name, model, height }, x }) => ({
      name,
      height,
      count: x.length,
      parts: partsOf(model, palette).map(({ shape, ...part }) => ({ ...part, ...shape })),
    })),
    sun: { azimuth: look.sunAzimuth, elevation: look.sunElevation, colour: linear(palette.sun) },
    sky: linear(palette.horizon),
  };
  const json = JSON.stringify(plan, (_, value) => (value instanceof Float32Array ? [...value] : value));
  return [
    { name: 'build_scene.py', about: 'Builds the whole scene from the other files.', make: () => strToU8(script) },
    { name: 'scene.json', about: 'The sizes, colours and models that the script reads.', make: () => strToU8(json) },
  ];
}
