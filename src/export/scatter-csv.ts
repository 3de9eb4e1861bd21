import { strToU8 } from 'fflate';
import Papa from 'papaparse';
import { sitesOf } from '../evaluate/scatter/scatter.ts';
import type { Sites } from '../evaluate/scatter/sites.ts';
import type { ExportedFile } from '../formats/export-options.ts';
import { counted } from '../formats/write/words.ts';
import { quote } from '../params/input-error.ts';
import type { Recipe } from '../recipe/schema.ts';
import type { Terrain } from '../terrain/land.ts';

const COLUMNS = ['x', 'y', 'height', 'scale', 'turn'] as const;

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

/** A header and a row for each site, in UTF-8. Numbers are rounded to a thousandth, and places finer where the spacing is. */
export function scatterCsv(kinds: readonly Sites[]): Uint8Array<ArrayBuffer> {
  const lines = [['name', ...COLUMNS].join()];
  for (const { kind, x, y, height, scale, turn } of kinds) {
    const name = Papa.unparse([[kind.name]], AS_TEXT);
    let steps = 1000;
    while (steps * kind.spacing < 1000) steps *= 10;
    const round = (value: number, to = steps): number => Math.round(value * to) / to;
    for (let n = 0; n < x.length; n++) {
      lines.push(
        `${name},${round(x[n])},${round(y[n])},${round(height[n])},${round(scale[n], 1000)},${round(turn[n])}`,
      );
    }
  }
  return strToU8(`${lines.join('\r\n')}\r\n`);
}
