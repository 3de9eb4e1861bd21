import { type FieldName, fieldNames } from '../terrain/fields.ts';
import type { Range } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';
import { extremesOf } from './bands.ts';
import { drainageMap } from './drainage.ts';
import { bytesOf, type CoverMaps, type GroundMaps, groundMaps } from './ground-maps.ts';
import type { Look } from './look.ts';
import { type Minimap, minimapOf } from './minimap.ts';
import { type Coat, paletteCoats } from './palette-materials.ts';
import { type RoadLine, roadLinesOf } from './road-lines.ts';
import { sheetMask, signedDepth } from './shore.ts';
import { contourInterval } from './views.ts';

/** A terrain with all that is needed to draw it, ready to upload. Flat, so that `buffersOf` finds every array. */
export interface Surface extends Terrain, GroundMaps, Minimap {
  look: Look;
  /** The materials, from the lowest up. */
  coats: Coat[];
  /** Whether a layer has made rock stand out, so that the view need paint no crags. */
  hasRock: boolean;
  /** Of the ground. */
  range: Range;
  /** The highest point of ground or water, in metres. */
  ceiling: number;
  /** The terrain's roads, in a form that is quick to send to the page. */
  roads: RoadLine[];
  /** See `signedDepth`. */
  depthMap: Float32Array;
  /** See `sheetMask`. */
  sheetMap: Uint8Array;
  /** Metres between the lines of the contours view. */
  contourInterval: number;
  /** See `drainageMap`. Only when it was asked for. */
  drainageMap?: Uint8Array;
  /** The highlight that was asked for, 0…255. */
  highlightMap?: Uint8Array;
}

export interface SurfaceOptions {
  /** Adds the map that the drainage view needs. */
  drainage?: boolean;
  /** 0…1 a sample: how strongly to tint the ground, in any view. */
  highlight?: Float32Array;
  /** Gives the materials, if they are not the palette's. */
  coatsOn?(maps: CoverMaps): Coat[];
}

const NOT_DRAWN = ['paths', 'pads', 'footprints', 'sources'] as const;

/** A surface without what only went into its maps, which is half of its bytes and nearly all of its objects. */
export type BareSurface = Omit<Surface, FieldName | (typeof NOT_DRAWN)[number]>;

export function bareSurface(surface: Surface): BareSurface {
  const dropped: string[] = [...fieldNames, ...NOT_DRAWN];
  return Object.fromEntries(Object.entries(surface).filter(([name]) => !dropped.includes(name))) as BareSurface;
}

/** The result shares the terrain's own arrays. */
export function prepareSurface(
  terrain: Terrain,
  look: Look,
  { drainage, highlight, coatsOn }: SurfaceOptions = {},
): Surface {
  const { range, ceiling } = extremesOf(terrain);
  const maps = groundMaps(terrain, range, look);
  return {
    ...terrain,
    sources: undefined,
    look,
    coats: coatsOn?.(maps) ?? paletteCoats(look.palette),
    hasRock: terrain.rock !== undefined,
    range,
    ceiling,
    roads: roadLinesOf(terrain.paths),
    depthMap: signedDepth(terrain),
    sheetMap: sheetMask(terrain),
    contourInterval: contourInterval(range),
    drainageMap: drainage ? drainageMap(terrain) : undefined,
    highlightMap: highlight && bytesOf(highlight),
    ...maps,
    ...minimapOf(terrain, range),
  };
}
