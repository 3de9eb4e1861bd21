import type { ProjectExportOptions } from '../../export/export-project.ts';
import type { Bits } from '../../formats/grey-image.ts';
import { actingLayers, fullName, type MapKind, mapsOf } from '../../formats/map-names.ts';
import { TARGETS, type Target } from '../../formats/targets.ts';
import { definitionOf } from '../../layers/index.ts';
import { labelOf } from '../../params/params.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { type FieldName, fieldOf } from '../../terrain/fields.ts';

export interface ExportChoice {
  label: string;
  summary: string;
  options: ProjectExportOptions;
  /** Set on a map that can be stored with any number of bits, or as floats. */
  isMeasure?: boolean;
}

const of = (label: string, options: ProjectExportOptions, summary: string): ExportChoice => ({
  label,
  options,
  summary,
});

const grey = (label: string, map: string, bits: Bits, summary: string): ExportChoice => ({
  ...of(label, { format: 'png', bits, map }, summary),
  isMeasure: true,
});

export const HEIGHTMAP = of('PNG, 16 bits', { format: 'png', bits: 16 }, 'Grey. It carries the recipe.');

const FILES: Record<string, ExportChoice[]> = {
  'For an engine': Object.entries(TARGETS).map(([target, { label, summary }]) =>
    of(label, { format: 'zip', target: target as Target }, summary),
  ),
  Heights: [
    HEIGHTMAP,
    of('PNG, 8 bits', { format: 'png', bits: 8 }, 'With a fixed range of 0 to 255, one grey level is one metre.'),
    of('PGM, 16 bits', { format: 'pgm', bits: 16 }, 'Binary Netpbm (P5).'),
    of('PGM, 8 bits', { format: 'pgm', bits: 8 }, 'With a fixed range of 0 to 255, one grey level is one metre.'),
    of('R16', { format: 'r16' }, 'Little-endian 16-bit integers with no header.'),
    of('RAW', { format: 'raw' }, 'The same bytes as R16, for programs that want this extension.'),
    of('R32', { format: 'r32' }, 'Little-endian floats in metres with no header.'),
    of('EXR', { format: 'exr' }, 'Float RGB, in metres.'),
    of('GeoTIFF', { format: 'tif' }, 'Floats in metres, for GIS. It keeps the place of an imported survey.'),
  ],
  Meshes: [
    of('GLB', { format: 'glb' }, 'A coloured mesh in metres, simplified to the error that you allow.'),
    of('STL', { format: 'stl' }, 'A watertight block for printing, in millimetres, Z up.'),
  ],
};

const PICTURES = [
  of('Colour', { format: 'png', map: 'colour' }, 'The colours of the view, without its lighting.'),
  of('Normals', { format: 'png', map: 'normal' }, 'OpenGL for Unity, Godot and Blender; DirectX for Unreal.'),
  of('Splat', { format: 'png', map: 'splat' }, 'The weights of the ground materials, one to a channel.'),
  of('Hillshade', { format: 'png', map: 'hillshade' }, 'The relief in grey.'),
  of('Drainage', { format: 'png', map: 'drainage' }, 'Brighter where more land drains through.'),
  grey('Slope', 'slope', 16, 'Black is level and white is 90°.'),
  grey('Curvature', 'curvature', 16, 'Light on ridges, dark in hollows, and mid-grey on even ground.'),
  grey('Ambient occlusion', 'occlusion', 8, 'Darker where the ground round about hides more of the sky.'),
];

const WATERS = [
  of('Water', { format: 'png', map: 'water' }, 'White where there is water.'),
  grey('Water level', 'water-level', 16, 'The heightmap with the water’s surface on it, in the same range.'),
  grey('Water depth', 'water-depth', 16, 'Black where dry, and white where it is deepest.'),
];

const PATHS = of(
  'Roads and rivers',
  { format: 'geojson' },
  'GeoJSON lines with height and width, in metres east and north of the south-west corner.',
);

const SITES = of(
  'Scatter',
  { format: 'csv' },
  'CSV with the name, place, scale and turn of each, in metres east and south of the north-west corner.',
);

const TO_OPEN_AGAIN = [
  of('Project', { format: 'mgproject' }, 'The recipe with its imported heightmaps.'),
  of('Recipe', { format: 'json' }, 'The recipe alone, as JSON.'),
];

/** All that this terrain has to export, in the dialog's groups. */
export function exportChoices(recipe: Recipe): [group: string, choices: ExportChoice[]][] {
  const layers = actingLayers(recipe.layers);
  const hasWater = recipe.seaLevel !== undefined || layers.some(({ type }) => definitionOf(type, recipe.version).water);
  const hasPaths = layers.some(({ type }) => ['road', 'stream', 'rivers'].includes(type));
  const maps = mapsOf(recipe);
  const all = (kind: MapKind, choose: (name: string, map: string) => ExportChoice): ExportChoice[] =>
    maps.filter((map) => map.kind === kind).map((map) => choose(map.name, fullName(map)));
  const densities = all('scatter', (name, map) => grey(name, map, 8, 'White where they stand closest.'));
  return Object.entries({
    ...FILES,
    Maps: [...PICTURES, ...(hasWater ? WATERS : [])],
    Materials: all('material', (name, map) => grey(name, map, 8, 'Its weight: white where it covers the ground.')),
    'Left by the layers': [
      ...all('field', fieldChoice),
      ...all('layer', (name, map) => grey(name, map, 8, 'Its footprint: white where this layer acted.')),
    ],
    'Scatter density': densities,
    'Lines and points': [...(hasPaths ? [PATHS] : []), ...(densities.length > 0 ? [SITES] : [])],
    'To open again': TO_OPEN_AGAIN,
  }).filter(([, choices]) => choices.length > 0);
}

function fieldChoice(name: string, map: string): ExportChoice {
  const { unit, help } = fieldOf(name as FieldName);
  return grey(labelOf(name), map, unit ? 16 : 8, help);
}
