// Where each file lies in a mosaic, or why the files make none.
import { InputError } from '../../params/input-error.ts';
import { tidy } from '../../terrain/digits.ts';
import { length } from '../../terrain/exact-math.ts';
import type { Size } from '../../terrain/heightfield.ts';
import { scaleOf } from './heights.ts';
import type { ReadOptions } from './options.ts';
import type { Place } from './place.ts';
import type { Sheet } from './sheet.ts';
import { codeOf, isSameSystem, systemInWords } from './systems.ts';

/** A sheet, and the column and row of the mosaic at which it starts. */
export interface Laid {
  sheet: Sheet;
  x: number;
  y: number;
}

export interface Layout extends Size {
  /** From the north-west, whatever the order of the files. */
  sheets: Laid[];
  place?: Place;
  notices: string[];
}

type Placed = Sheet & { place: Place };

/** The share of a cell by which rounding may set a sample off the common grid. */
const TOLERANCE = 0.1;
const UNCOMPARED =
  'The files do not all name their coordinate system in a way that can be compared. It was taken as one.';

export function layoutOf(given: Sheet[], options: ReadOptions): Layout {
  if (given.length === 1) {
    const [sheet] = given;
    const { width, height, place } = sheet;
    return { width, height, place, sheets: [{ sheet, x: 0, y: 0 }], notices: [] };
  }
  const sheets = given
    .toSorted((a, b) => (String(a.label) < String(b.label) ? -1 : 1))
    .map((sheet) => placed(sheet, options))
    .sort((a, b) => b.place.north - a.place.north || a.place.west - b.place.west);
  const [first] = sheets;
  const named = sheets.filter(({ place }) => place.system);
  const reference = named.find(({ place }) => codeOf(place.system ?? {})) ?? named[0] ?? first;
  const certain = sheets.map((sheet) => checkSystem(reference, sheet)).every(Boolean);
  for (const sheet of sheets) checkAlike(first, sheet, options);

  const offsets = sheets.map((sheet) => offsetOf(first, sheet));
  const [left, top] = [Math.min(...offsets.map(({ x }) => x)), Math.min(...offsets.map(({ y }) => y))];
  const laid = offsets.map(({ sheet, x, y }) => ({ sheet, x: x - left, y: y - top }));
  checkJoined(laid);
  const { west, north, cell } = first.place;
  const { system } = reference.place;
  return {
    width: Math.max(...laid.map(({ sheet, x }) => x + sheet.width)),
    height: Math.max(...laid.map(({ sheet, y }) => y + sheet.height)),
    place: { west: west + left * cell.x, north: north - top * cell.y, cell, ...(system && { system }) },
    sheets: laid,
    notices: certain ? [] : [UNCOMPARED],
  };
}

function placed(sheet: Sheet, { encoding }: ReadOptions): Placed {
  if (sheet.place) return sheet as Placed;
  const advice =
    encoding && encoding !== 'luminance'
      ? 'Name each tile by its zoom, x and y, as in 12/654/1583.png or 12-654-1583.png.'
      : 'Each file needs a georeference with north at the top, or else open one at a time.';
  throw misfit(`${sheet.label} does not say where it lies. ${advice}`);
}

/** False where the two may or may not have one coordinate system. */
function checkSystem(reference: Placed, sheet: Placed): boolean {
  const [a, b] = [reference.place.system, sheet.place.system];
  if (!a || !b || a === b) return a === b;
  const same = isSameSystem(a, b) ?? (JSON.stringify(a) === JSON.stringify(b) || undefined);
  if (same !== false) return same === true;
  throw misfit(
    `they are in different coordinate systems. ${reference.label} is in ${systemInWords(a)}, and ${sheet.label} in ${systemInWords(b)}. Reproject them to one.`,
  );
}

function checkAlike(first: Placed, sheet: Placed, options: ReadOptions): void {
  const [a, b] = [first.place.cell, sheet.place.cell];
  if (Math.abs(b.x / a.x - 1) * sheet.width > TOLERANCE || Math.abs(b.y / a.y - 1) * sheet.height > TOLERANCE) {
    const cells = ({ place, cell = place.cell }: Placed): string => `${tidy(cell.x)} × ${tidy(cell.y)} m`;
    throw misfit(
      `their cell sizes differ. The spacing is ${cells(first)} in ${first.label}, and ${cells(sheet)} in ${sheet.label}. Use files of one resolution or zoom.`,
    );
  }
  const { hasScale } = scaleOf(first, options);
  if (scaleOf(sheet, options).hasScale === hasScale) return;
  const [metres, levels] = hasScale ? [first, sheet] : [sheet, first];
  throw misfit(`${metres.label} holds metres, and ${levels.label} only grey levels.`);
}

function offsetOf(first: Placed, sheet: Placed): Laid {
  const { west, north, cell } = first.place;
  const exact = [(sheet.place.west - west) / cell.x, (north - sheet.place.north) / cell.y];
  const [x, y] = exact.map(Math.round);
  const miss = Math.max(Math.abs(exact[0] - x), Math.abs(exact[1] - y));
  if (miss <= TOLERANCE) return { sheet, x, y };
  throw misfit(
    `their grids are not aligned. The samples of ${sheet.label} lie ${miss.toFixed(2)} of a cell off those of ${first.label}. Resample them to one grid.`,
  );
}

/** A file from elsewhere would otherwise make a vast map of filled voids. */
function checkJoined(laid: Laid[]): void {
  const joined = new Set([laid[0]]);
  for (const one of joined) for (const other of laid) if (cellsBetween(one, other) === 0) joined.add(other);
  const apart = laid.find((each) => !joined.has(each));
  if (!apart) return;
  const [nearest] = [...joined].sort((a, b) => cellsBetween(a, apart) - cellsBetween(b, apart));
  const metres = Math.round(cellsBetween(nearest, apart) * (apart.sheet.cell?.y ?? 1));
  const gap = metres < 10_000 ? `${metres} m` : `${Math.round(metres / 1000)} km`;
  throw misfit(
    `they do not touch. There is a gap of about ${gap} between ${nearest.sheet.label} and ${apart.sheet.label}. Add the tiles between them, or leave one out.`,
  );
}

function cellsBetween(a: Laid, b: Laid): number {
  const across = Math.max(0, a.x - b.x - b.sheet.width, b.x - a.x - a.sheet.width);
  return length(across, Math.max(0, a.y - b.y - b.sheet.height, b.y - a.y - a.sheet.height));
}

function misfit(reason: string): InputError {
  return new InputError(`The files do not fit together: ${reason}`);
}
