// Roads, streams and rivers as GeoJSON lines.
import { strToU8 } from 'fflate';
import type { Terrain } from '../../terrain/land.ts';
import type { Path } from '../../terrain/paths.ts';
import type { Bytes, ExportedFile } from '../export-options.ts';
import { type Coordinates, mapCoordinates } from './coordinates.ts';
import { counted } from './words.ts';

const TYPES = ['road', 'stream', 'river'] as const;

export function exportPaths(terrain: Terrain): ExportedFile {
  const lines = linesIn(terrain.paths ?? []);
  const coordinates = mapCoordinates(terrain);
  const counts = TYPES.flatMap((type) => {
    const { length } = lines.filter((line) => line.type === type);
    return length > 0 ? counted(length, type) : [];
  });
  return {
    bytes: encodeGeoJson(lines, coordinates),
    extension: 'geojson',
    mediaType: 'application/geo+json',
    summary: `${counts.join(', ') || 'no lines'}, in ${coordinates.words}`,
    warnings: lines.length > 0 ? [] : ['The terrain has no road, stream or river, so the file holds no lines.'],
  };
}

/** One feature to a line of text. */
export function encodeGeoJson(paths: readonly Path[], coordinates: Coordinates): Bytes {
  const { system, words } = coordinates;
  // Without the `crs` of GeoJSON's first edition, a GIS takes the numbers for degrees.
  const head = {
    type: 'FeatureCollection',
    description: words,
    crs: system && { type: 'name', properties: { name: system } },
  };
  const features = linesIn(paths).map((path) => `\n${JSON.stringify(featureOf(path, coordinates))}`);
  return strToU8(`${JSON.stringify(head).slice(0, -1)},"features":[${features.join(',')}\n]}\n`);
}

function linesIn(paths: readonly Path[]): Path[] {
  return paths.filter(({ points }) => points.length > 1);
}

function featureOf({ name, type, points }: Path, { of, perMetre }: Coordinates): object {
  const widths = points.map(({ width }) => width * perMetre);
  return {
    type: 'Feature',
    properties: {
      name,
      type,
      width: rounded(widths.reduce((sum, width) => sum + width) / widths.length),
      widths: widths.map(rounded),
      depths: points.map(({ depth }) => rounded(depth * perMetre)),
    },
    geometry: { type: 'LineString', coordinates: points.map((point) => of(point).map(rounded)) },
  };
}

function rounded(length: number): number {
  return Math.round(1000 * length) / 1000;
}
