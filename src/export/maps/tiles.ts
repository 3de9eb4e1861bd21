// Tiles are cut from one picture of the whole map, so they share its range, and their maps show no seams.

import { strToU8, zipSync } from 'fflate';
import type { ExportedFile, ExportOptions } from '../../formats/export-options.ts';
import type { HeightFormat } from '../../formats/export-params.ts';
import { fileNamesOf } from '../../formats/file-names.ts';
import { placeOfPart } from '../../formats/read/place.ts';
import { encodePicture } from '../../formats/write/picture.ts';
import { cropped } from '../../formats/write/raster.ts';
import { gridInWords } from '../../formats/write/words.ts';
import { ZIP_TIME } from '../../formats/zip-time.ts';
import { recipeToJson } from '../../recipe/json.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { tidy } from '../../terrain/digits.ts';
import type { Grid } from '../../terrain/heightfield.ts';
import type { Terrain } from '../../terrain/land.ts';
import { type ExportPool, encodePngOn } from '../export-pool.ts';
import { pictureOf } from './picture.ts';

type TileOptions = ExportOptions & { format: HeightFormat; tiles: number };

/** Most tiles are compressed already. */
const ZIP_OPTIONS = { level: 0, mtime: ZIP_TIME } as const;

export function tileName(
  { format, map }: { format: string; map?: string },
  x: number | string,
  y: number | string,
): string {
  const [stem] = fileNamesOf([map?.replace(':', '-') ?? 'heightmap']);
  return `${stem}_x${x}_y${y}.${format}`;
}

export async function exportTiles(
  terrain: Terrain,
  recipe: Recipe,
  options: TileOptions,
  progress: (done: number) => void,
  pool?: ExportPool,
): Promise<ExportedFile> {
  const { format, tiles } = options;
  const picture = pictureOf(terrain, recipe, options);
  const [across, down] = [(terrain.width - 1) / tiles, (terrain.height - 1) / tiles];
  const files: Record<string, Uint8Array> = {};
  for (let y = 0; y < tiles; y++) {
    for (let x = 0; x < tiles; x++) {
      progress((y * tiles + x) / (tiles * tiles));
      // A tile carries no recipe, which would open as the whole map.
      const part = { x: x * across, y: y * down, width: across + 1, height: down + 1 };
      const place = picture.place && placeOfPart(picture.place, part);
      const tile = { ...picture, ...cropped(picture, part.x, part.y, part.width, part.height), place };
      files[tileName(options, x, y)] = (
        await encodePicture(tile, format, { png: (...job) => encodePngOn(pool, ...job) })
      ).bytes;
    }
  }
  const grid = { width: across + 1, height: down + 1, spacing: terrain.spacing };
  const { range, scale, warnings } = picture;
  const summary = `${tiles} × ${tiles} tiles of ${gridInWords(grid)}, ${scale}`;
  files['README.txt'] = strToU8(layoutOf(grid, summary, options, terrain.seaLevel));
  files['recipe.json'] = strToU8(recipeToJson(recipe));
  return {
    bytes: zipSync(files, ZIP_OPTIONS),
    extension: 'zip',
    mediaType: 'application/zip',
    ...(range && { range }),
    summary,
    warnings,
  };
}

function layoutOf({ width, height, spacing }: Grid, summary: string, options: TileOptions, seaLevel?: number): string {
  const [first, last] = options.flip ? ['south', 'north'] : ['north', 'south'];
  return `${summary}.

In ${tileName(options, 'X', 'Y')}, X counts from west to east and Y from ${first} to ${last}, both from 0.
Every tile has the same scale. A tile's last column is the first of the next, and so is its last row.
Place the tiles ${tidy((width - 1) * spacing)} m apart from west to east, and ${tidy((height - 1) * spacing)} m apart from ${first} to ${last}.
${seaLevel === undefined ? 'There is no sea.' : `Sea level is ${tidy(seaLevel)} m.`}
`;
}
