import { strToU8 } from 'fflate';
import Papa from 'papaparse';
import { sitesOf } from '../evaluate/scatter/scatter.ts';
import type { Sites } from '../evaluate/scatter/sites.ts';
import type { Bytes, ExportedFile } from '../formats/export-options.ts';
import type { Coordinates } from '../formats/write/coordinates.ts';
import { counted } from '../formats/write/words.ts';
import { quote } from '../params/input-error.ts';
import type { Recipe } from '../recipe/schema.ts';
import { modulo } from '../terrain/exact-math.ts';
import type { Terrain } from '../terrain/land.ts';

/** A spreadsheet takes a cell for a formula by its first sign, and some split rows at semicolons and tabs. */
const AS_TEXT = { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/, quotes: (cell: string) => /[;\t]/.test(cell) };

export function exportScatter(terrain: Terrain, recipe: Recipe): ExportedFile {
  const kinds = sitesOf(terrain, recipe);
  const total = kinds.reduce((sum, { x }) => sum + x.length, 0);
  const each = kinds.map(({ kind, x }) => `${x.length} ${quote(kind.name)}`).join(', ');
  return {
    bytes: scatterCsv(kinds),
    extension: 'csv',
    mediaType: 'text/csv',
    summary: `${counted(total, 'site')}${each && ` (${each})`}, in metres east and south of the north-west sample`,
    warnings: total > 0 ? [] : ['Nothing is scattered on this terrain, so the file holds only its header.'],
  };
}

/** In a recipe's own metres. */
export function scatterCsv(kinds: readonly Sites[]): Bytes {
  return csvOf(
    kinds,
    'x,y,height,scale,turn',
    1,
    ({ x, y, height, scale, turn }, n, round) =>
      `${round(x[n])},${round(y[n])},${round(height[n])},${round(scale[n], 1000)},${round(turn[n])}`,
  );
}

/** In an engine's axes and units. `clockwise` is −1 if its turns run the other way. The id is a key for a table. */
export function placedCsv(kinds: readonly Sites[], { of, perMetre }: Coordinates, clockwise: number): Bytes {
  let id = 0;
  return csvOf(kinds, 'x,y,z,scale,turn,id', perMetre, ({ x, y, height, scale, turn }, n, round) => {
    const place = of({ x: x[n], y: y[n], height: height[n] }).map((value) => round(value));
    return `${place},${round(scale[n], 1000)},${round(modulo(clockwise * turn[n], 360), 1000)},${++id}`;
  });
}

type Cells = (sites: Sites, n: number, round: (value: number, steps?: number) => number) => string;

/** A header and a row for each site, in UTF-8. Places are rounded to a millimetre, or finer where the spacing is. */
function csvOf(kinds: readonly Sites[], header: string, perMetre: number, cells: Cells): Bytes {
  const lines = [`name,${header}`];
  for (const sites of kinds) {
    const name = Papa.unparse([[sites.kind.name]], AS_TEXT);
    let steps = 1;
    while (steps * perMetre * Math.min(sites.kind.spacing, 1) < 1000) steps *= 10;
    const round = (value: number, to = steps): number => Math.round(value * to) / to;
    for (let n = 0; n < sites.x.length; n++) lines.push(`${name},${cells(sites, n, round)}`);
  }
  return strToU8(`${lines.join('\r\n')}\r\n`);
}
