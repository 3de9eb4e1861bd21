// The pixels of a heightmap or a map, and what they mean.
import type { ExportOptions } from '../../formats/export-options.ts';
import { type HeightFormat, isPictureMap } from '../../formats/export-params.ts';
import { findMap } from '../../formats/map-names.ts';
import { isHeaderless } from '../../formats/write/picture.ts';
import { closeSeams, flipped, type Picture } from '../../formats/write/raster.ts';
import type { Recipe } from '../../recipe/schema.ts';
import type { Terrain } from '../../terrain/land.ts';
import { levelsOfHeights, levelsOfMeasure } from './levels.ts';
import { mapOf } from './maps.ts';
import { measureOf } from './measures.ts';
import { placingOf } from './placing.ts';

export function pictureOf(terrain: Terrain, recipe: Recipe, options: ExportOptions): Picture {
  const { format, map, flip } = options;
  const picture = map ? namedMap(terrain, recipe, map, options) : levelsOfHeights(terrain, terrain.heights, options);
  const bare = isHeaderless(format as HeightFormat);
  const byteOrder = bare && picture.samples.BYTES_PER_ELEMENT > 1 && 'little-endian';
  const rowOrder = flip ? 'south row first' : bare && 'north row first';
  const placing = format === 'tif' ? placingOf(terrain, recipe) : undefined;
  return {
    ...picture,
    ...(placing && { place: placing.place }),
    ...(placing?.warning && { warnings: [...picture.warnings, placing.warning] }),
    ...(flip && flipped(picture)),
    scale: [picture.scale, byteOrder, rowOrder, placing?.words].filter(Boolean).join(', '),
  };
}

function namedMap(terrain: Terrain, recipe: Recipe, asked: string, options: ExportOptions): Picture {
  const { warnings, ...map } = findMap(recipe, asked);
  const picture =
    map.kind === 'map' && isPictureMap(map.name)
      ? { ...mapOf(terrain, recipe, map.name, options), warnings: [] }
      : levelsOfMeasure(terrain, measureOf(terrain, recipe, map), options);
  if (terrain.wrap) closeSeams(picture);
  return { ...picture, isMap: true, warnings: [...warnings, ...picture.warnings] };
}
