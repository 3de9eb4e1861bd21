// How many sites there may be. The count is reckoned before any is placed.
import { InputError, quote } from '../../params/input-error.ts';
import type { StandingKind } from '../../recipe/scatter-kinds.ts';
import { extentOf, longerExtent } from '../../terrain/heightfield.ts';
import type { Chances } from './draw.ts';
import { PACKING } from './tiles.ts';

/** Of all kinds together. */
export const MAX_SITES = 2_000_000;
/** The least spacing is the map's longer side over this. Single precision holds no finer one. */
export const FINEST = 8192;

/** Throws an `InputError` that names the kind at fault, and a spacing that would do. */
export function checkCounts(kinds: StandingKind[], chances: Chances[]): void {
  const counts = kinds.map(({ spacing }, k) => (PACKING * chosenArea(chances[k])) / (spacing * spacing));
  const total = counts.reduce((sum, count) => sum + count, 0);
  const finest = chances.length > 0 ? longerExtent(chances[0]) / FINEST : 0;
  const k =
    total > MAX_SITES ? counts.indexOf(Math.max(...counts)) : kinds.findIndex(({ spacing }) => spacing < finest);
  if (k < 0) return;

  const { name, spacing } = kinds[k];
  const others = counts.reduce((sum, count, index) => (index === k ? sum : sum + count), 0);
  const isAlone = others < 0.9 * MAX_SITES;
  const widening = Math.sqrt(isAlone ? counts[k] / (MAX_SITES - others) : total / MAX_SITES);
  const fault =
    total > MAX_SITES
      ? `gives about ${inWords(counts[k])} sites, and all kinds together may have ${inWords(MAX_SITES)}`
      : 'is too fine for a map this wide';
  const alike = total > MAX_SITES && !isAlone ? ', and widen the other kinds in proportion' : '';
  throw new InputError(
    `A spacing of ${spacing} m for the scatter ${quote(name)} ${fault}. Use ${roundedUp(Math.max(spacing * widening, finest))} m or more${alike}.`,
  );
}

function chosenArea(chances: Chances): number {
  const { levels } = chances;
  const { x, y } = extentOf(chances);
  let sum = 0;
  for (let i = 0; i < levels.length; i++) sum += levels[i];
  return (x * y * sum) / (255 * levels.length);
}

function inWords(count: number): string {
  return Number(count.toPrecision(2)).toLocaleString('en-US');
}

/** To two digits. */
function roundedUp(metres: number): number {
  const [digits, power] = metres.toExponential(6).split('e');
  return Number(`${Math.floor(10 * Number(digits)) + 1}e${Number(power) - 1}`);
}
