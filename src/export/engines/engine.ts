import type { Sites } from '../../evaluate/scatter/sites.ts';
import type { ExportOptions } from '../../formats/export-options.ts';
import type { MapName, Normals } from '../../formats/export-params.ts';
import type { Bits } from '../../formats/grey-image.ts';
import type { PngText } from '../../formats/png.ts';
import type { WaterShapes } from '../../formats/write/meshes/water.ts';
import type { Raster } from '../../formats/write/raster.ts';
import type { Look } from '../../look/look.ts';
import type { Palette } from '../../look/palettes.ts';
import type { Range } from '../../terrain/heightfield.ts';
import type { Terrain } from '../../terrain/land.ts';

/** A file, or the pixels of a PNG, which are given away. */
export type Made = Uint8Array | Promise<Uint8Array> | (Raster & { text?: PngText });

/** What an engine's file is given to work with. */
export interface Job {
  /** As evaluated. */
  terrain: Terrain;
  /** The heightmap's size: the terrain's, or more where the engine cannot take its shape. */
  width: number;
  height: number;
  /** The heights of the lowest and the highest level. Never empty. */
  range: Range;
  bits: Bits;
  /** A height in metres, or in `perMetre` times smaller units, with the digits that the heightmap can tell apart. */
  figure(value: number, perMetre?: number): number;
  /** Encodes the heights at the heightmap's size. */
  heightmap(options: Pick<ExportOptions, 'format' | 'flip'>): Made;
  /** Draws a map that covers the same ground as the heightmap, north row first. */
  map(name: MapName, normals?: Normals): Raster;
  /** From the lowest up. A file name is safe in a zip and in the README. */
  materials: { fileName: string; colour: string }[];
  /** For each material, bytes at the heightmap's size. Those of a sample sum to 255. Shared: change none. */
  weights(): Uint8Array[];
  /** Version 1's zips have files for grass, rock, sand and snow, whatever the materials. */
  hasFixedWeights: boolean;
  sites: Sites[];
  water: WaterShapes;
  look: Look;
  palette: Palette;
  /** Encodes the terrain as a GLB. */
  mesh(): Promise<Uint8Array>;
}

export interface Entry {
  name: string;
  /** What the README says of it. */
  about: string;
  make(): Made;
}

/** One thing to do, and the values to type there by their labels in the engine. */
export type Step = [text: string, settings?: Record<string, string | number>];

export interface Plan {
  files: Entry[];
  steps: Step[];
  /** How the engine gets a height from a stored value, and where north lies. */
  notes: string[];
  /** Where the sea's surface lies in the engine, for a sea level in metres. */
  seaAt(level: number): string;
  /** The numbers that matter most, as a phrase. */
  key: string;
  warnings?: string[];
}

export interface Engine {
  /** The bit depths that it takes. Empty when it takes floats, which have no range either. */
  depths: Bits[];
  /** It has a world size for each axis, so a rectangular map is resampled to a square and not padded. */
  stretches?: boolean;
  /** The range to use when the user has chosen none. */
  defaultRange?(own: Range): Range;
  plan(job: Job): Plan;
}
