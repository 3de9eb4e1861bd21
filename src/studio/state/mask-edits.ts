// Edits of a mask, term by term.
import type { Survey } from '../../evaluate/survey.ts';
import { WATER } from '../../layers/masks/field.ts';
import {
  type Mask,
  type MaskBy,
  type MaskTerm,
  maskParam,
  surfaceMaskParam,
  termsOf,
} from '../../layers/masks/mask.ts';
import { InputError } from '../../params/input-error.ts';
import { membersOf } from '../../params/params.ts';
import { parseParams } from '../../params/parse.ts';
import { type Made, madeBefore, madeByAll } from '../../recipe/mask-names.ts';
import type { Recipe } from '../../recipe/schema.ts';
import type { SurfaceKey } from '../../recipe/surface-lists.ts';
import type { Place } from '../../recipe/tree.ts';
import { type Path, pathTo, valueIn, withValue } from './edits.ts';
import { nearMiddle } from './figures.ts';
import { scaledDefaults, scaleOf } from './map-scale.ts';
import { startingBounds } from './starting-values.ts';

/** From the middle, in shares of the map's shorter side. */
const CORNERS = [
  [-0.16, -0.14],
  [0.18, -0.12],
  [0.14, 0.16],
  [-0.14, 0.14],
];
const GRADIENT_ENDS = [-0.2, 0.2];
/** A further shape of the same kind stands aside from the first. */
const SHIFTS = [0, 0.25, -0.25];
/** Metres, on a map of the usual size. */
const NEAR = 100;

/** An entry of `materials` or `scatter`. */
export type ListEntry = { list: SurfaceKey; index: number };
export type MaskOwner = Place | ListEntry;

export function isLayer(owner: MaskOwner): owner is Place {
  return !('list' in owner);
}

export function maskParamOf(owner: MaskOwner): typeof maskParam {
  return isLayer(owner) ? maskParam : surfaceMaskParam;
}

/** What its `field` terms may name. */
export function madeFor(recipe: Recipe, owner: MaskOwner): Made {
  return isLayer(owner) ? madeBefore(recipe, owner) : madeByAll(recipe);
}

export function maskAt(recipe: Recipe, owner: MaskOwner): Mask | undefined {
  return valueIn(recipe, pathToMask(owner)) as Mask | undefined;
}

export function termsAt(recipe: Recipe, place: MaskOwner): MaskTerm[] {
  return termsOf(maskAt(recipe, place));
}

export function pathToTerm(recipe: Recipe, place: MaskOwner, index: number): Path {
  return Array.isArray(maskAt(recipe, place)) ? [...pathToMask(place), index] : pathToMask(place);
}

function pathToMask(owner: MaskOwner): Path {
  return isLayer(owner) ? pathTo(owner, 'mask') : [owner.list, owner.index, 'mask'];
}

/** Replaces the term at `index`, adds one past the last, or without a `term` removes it. */
export function withTerm(recipe: Recipe, place: MaskOwner, index: number, term?: MaskTerm): Recipe {
  const terms = termsAt(recipe, place).toSpliced(index, 1, ...(term ? [term] : []));
  return withValue(recipe, pathToMask(place), terms.length > 1 ? terms : terms[0]);
}

/** A term for `index` that shows on this map. Those by height and slope need a `survey` of the ground for that. */
export function startingTerm(recipe: Recipe, place: MaskOwner, index: number, by: MaskBy, survey?: Survey): MaskTerm {
  const terms = termsAt(recipe, place);
  const alike = terms.slice(0, index).filter((term) => term.by === by).length;
  const shift = SHIFTS[alike % SHIFTS.length];
  const scale = scaleOf(recipe.extent);
  const starts: Partial<Record<MaskBy, () => object | undefined>> = {
    height: () => survey && startingBounds('height', survey),
    slope: () => survey && startingBounds('slope', survey),
    noise: () => ({ min: 0.5 }),
    curvature: () => ({ min: 0 }),
    circle: () => nearMiddle(recipe, shift, 0),
    polygon: () => ({ points: CORNERS.map(([east, south]) => nearMiddle(recipe, east + shift, south)) }),
    gradient: () => ({ points: GRADIENT_ENDS.map((east) => nearMiddle(recipe, east, shift)) }),
    field: () => ({ name: likeliestName(recipe, place), distance: NEAR * scale }),
  };
  // Two shapes are most often two places, and not their overlap.
  const joins = alike > 0 && (by === 'circle' || by === 'polygon');
  const combine = joins ? 'add' : terms[index]?.combine;
  const params = membersOf(maskParamOf(place), { by });
  const values = { ...scaledDefaults(params, scale), ...starts[by]?.(), by, ...(combine && { combine }) };
  return parseParams(params, values, 'mask') as unknown as MaskTerm;
}

function likeliestName(recipe: Recipe, place: MaskOwner): string {
  const { layers, fields } = madeFor(recipe, place);
  const name = layers.at(-1) ?? fields.find((field) => field === WATER) ?? fields[0];
  if (name !== undefined) return name;
  throw new InputError(
    'No earlier layer makes water or a field. Give an earlier layer a name to choose where it acted.',
  );
}
