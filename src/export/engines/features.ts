// What lies on the ground, in an engine's axes and units: water, scatter and paths. A terrain that has none has no file.
import { encodeGeoJson } from '../../formats/write/geojson.ts';
import { GltfScene } from '../../formats/write/gltf-scene.ts';
import { waterObj } from '../../formats/write/obj.ts';
import { placedCsv } from '../scatter-csv.ts';
import type { Entry, Job, Step } from './engine.ts';
import { AXES, coordinatesOf, type Frame } from './frame.ts';

export interface Features {
  files: Entry[];
  steps: Step[];
  notes: string[];
}

/** What to do with each file in one engine. */
export interface Usage {
  water: { format: 'glb' | 'obj'; frame?: Frame; step?: Step };
  scatter?: Step;
  paths?: Step;
}

/** The water's mesh is in `frame` with glTF's axes, unless the engine's importer calls for another. */
export function featuresOf(job: Job, frame: Frame, { water, scatter, paths }: Usage): Features {
  const { terrain, sites, palette } = job;
  const coordinates = coordinatesOf(frame);
  const features: Features = { files: [], steps: [], notes: [] };
  const add = (entry: Entry, step?: Step): void => {
    features.files.push(entry);
    if (step) features.steps.push(step);
  };

  if (job.water.length > 0) {
    const place = coordinatesOf(water.frame ?? { ...frame, axes: AXES.gltf }).of;
    const make = (): Uint8Array | Promise<Uint8Array> => {
      if (water.format === 'obj') return waterObj(job.water, terrain, place);
      const scene = new GltfScene(place);
      scene.addWater(job.water, terrain, palette);
      return scene.encode();
    };
    const about = `The water's surface, in place of a water plane. It has a mesh for each of: ${job.water.map(([name]) => name).join(', ')}.`;
    add({ name: `water.${water.format}`, about, make }, water.step);
  }
  if (sites.some(({ x }) => x.length > 0)) {
    const about = 'A row for each site: name, x, y, z, scale, turn and id.';
    add({ name: 'scatter.csv', about, make: () => placedCsv(sites, coordinates, frame.axes.clockwise) }, scatter);
    features.notes.push(
      `scatter.csv is in ${coordinates.words}. Its turn is in degrees about the up axis, for a model that faces north.`,
    );
  }
  const lines = terrain.paths ?? [];
  if (lines.some(({ points }) => points.length > 1)) {
    const about = 'Roads, streams and rivers as lines of X, Y, Z, with a width for each point.';
    add({ name: 'paths.geojson', about, make: () => encodeGeoJson(lines, coordinates) }, paths);
    features.notes.push(`paths.geojson is in ${coordinates.words}. Rivers run from their first point to their last.`);
  }
  return features;
}

/** The same for both of Godot's terrains. */
export const IN_GODOT: Usage = {
  water: {
    format: 'glb',
    step: ['For the water, copy water.glb into the project and add it to the scene at the origin.'],
  },
  scatter: [
    'For the scatter, set scatter.csv to Keep File in the Import dock, or Godot takes it for a translation. Read it with \
FileAccess.get_csv_line, and give a MultiMesh of each name these transforms:',
    {
      Basis: 'Basis(Vector3.UP, deg_to_rad(turn)).scaled(Vector3.ONE * scale)',
      Origin: 'Vector3(x, y, z)',
    },
  ],
  paths: ["For roads and rivers, read paths.geojson with JSON.parse_string, and add each line's points to a Curve3D."],
};
