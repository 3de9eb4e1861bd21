import type { ProjectExportOptions } from '../../export/export-project.ts';
import { TARGETS, type Target } from '../../formats/targets.ts';

export interface ExportChoice {
  label: string;
  summary: string;
  options: ProjectExportOptions;
}

const of = (label: string, options: ProjectExportOptions, summary: string): ExportChoice => ({
  label,
  options,
  summary,
});

/** Everything that can be exported, in the dialog's groups. */
export const EXPORT_CHOICES: Record<string, ExportChoice[]> = {
  'For an engine': Object.entries(TARGETS).map(([target, { label, summary }]) =>
    of(label, { format: 'zip', target: target as Target }, summary),
  ),
  Heights: [
    of('PNG, 16 bits', { format: 'png', bits: 16 }, 'Grey. It carries the recipe.'),
    of('PNG, 8 bits', { format: 'png', bits: 8 }, 'With a fixed range of 0 to 255, one grey level is one metre.'),
    of('PGM, 16 bits', { format: 'pgm', bits: 16 }, 'Binary Netpbm (P5).'),
    of('PGM, 8 bits', { format: 'pgm', bits: 8 }, 'With a fixed range of 0 to 255, one grey level is one metre.'),
    of('R16', { format: 'r16' }, 'Little-endian 16-bit integers with no header.'),
    of('RAW', { format: 'raw' }, 'The same bytes as R16, for programs that want this extension.'),
    of('R32', { format: 'r32' }, 'Little-endian floats in metres with no header.'),
    of('EXR', { format: 'exr' }, 'Float RGB, in metres.'),
  ],
  Meshes: [
    of('GLB', { format: 'glb' }, 'A coloured mesh in metres, simplified to the error that you allow.'),
    of('STL', { format: 'stl' }, 'A watertight block for printing, in millimetres, Z up.'),
  ],
  Maps: [
    of('Colour', { format: 'png', map: 'colour' }, 'The colours of the view, without its lighting.'),
    of('Normals', { format: 'png', map: 'normal' }, 'OpenGL for Unity, Godot and Blender; DirectX for Unreal.'),
    of('Splat', { format: 'png', map: 'splat' }, 'The weights of the ground materials, one to a channel.'),
    of('Water', { format: 'png', map: 'water' }, 'White where there is water.'),
    of('Drainage', { format: 'png', map: 'drainage' }, 'Brighter where more land drains through.'),
    of('Hillshade', { format: 'png', map: 'hillshade' }, 'The relief in grey.'),
  ],
  'To open again': [
    of('Project', { format: 'mgproject' }, 'The recipe with its imported heightmaps.'),
    of('Recipe', { format: 'json' }, 'The recipe alone, as JSON.'),
  ],
};
