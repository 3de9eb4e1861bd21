// Masks: which ground a layer may change. A mask is one term or a list of them, and each kind of term has a file.

import { flag, optionalChoice, type ValuesOf, variants } from '../../params/params.ts';
import type { Land } from '../../terrain/land.ts';
import { hash } from '../../terrain/random.ts';
import { aspect } from './aspect.ts';
import { circle } from './circle.ts';
import { cover } from './cover.ts';
import { curvature } from './curvature.ts';
import type { MaskContext, MaskKind } from './define.ts';
import { field } from './field.ts';
import { gradient } from './gradient.ts';
import { height } from './height.ts';
import { image } from './image.ts';
import { noise } from './noise.ts';
import { painted } from './painted.ts';
import { polygon } from './polygon.ts';
import { slope } from './slope.ts';

const layerKinds = { height, slope, noise, aspect, curvature, circle, polygon, gradient, painted, image, field };
const kinds = { ...layerKinds, cover };

const termParams = {
  invert: flag(false, 'Chooses the rest of the ground instead.'),
  combine: optionalChoice(
    ['multiply', 'add'],
    'How it meets the terms before it. Multiply, the usual way, keeps the ground that both choose; add takes either.',
  ),
};

export type MaskBy = keyof typeof kinds;
export type TermOf<By extends MaskBy> = { by: By } & ValuesOf<(typeof kinds)[By]['params']> &
  ValuesOf<typeof termParams>;
export type MaskTerm = { [By in MaskBy]: TermOf<By> }[MaskBy];
export type Mask = MaskTerm | MaskTerm[];

const termList = { noun: 'term', key: 'by', common: termParams, maxLength: 32 };

export const maskParam = variants<MaskTerm>({
  ...termList,
  keyHelp: 'What chooses the ground. It looks at the land as it is before the layer.',
  variants: layerKinds,
  help: 'Limits the layer to part of the ground.',
});

/** The mask of a material or of a kind of scatter. */
export const surfaceMaskParam = variants<MaskTerm>({
  ...termList,
  keyHelp: 'What chooses the ground. It looks at the finished terrain.',
  variants: kinds,
  help: 'Limits it to part of the ground.',
});

export function termsOf(mask: Mask | undefined): MaskTerm[] {
  return mask ? [mask].flat() : [];
}

/** The names that its `field` terms give. */
export function namesReadBy(mask: Mask | undefined): string[] {
  return termsOf(mask).flatMap((term) => (term.by === 'field' ? term.name : []));
}

/** Gives one term's weights, as its kind does. */
export type Weigh = (kind: MaskKind, ...given: Parameters<MaskKind['weights']>) => Float32Array;

const plainly: Weigh = (kind, ...given) => kind.weights(...given);

/** From 0 to 1 for each sample: how far the mask chooses it. */
export function maskWeights(land: Land, mask: Mask, context: MaskContext, weigh = plainly): Float32Array {
  let chosen: Float32Array | undefined;
  let noises = 0;
  for (const term of termsOf(mask)) {
    // Each further noise has patches of its own.
    const seed = term.by === 'noise' && noises++ > 0 ? hash(context.seed, noises) : context.seed;
    const weights = termWeights(land, term, { ...context, seed }, weigh);
    if (!chosen) chosen = weights;
    else if (term.combine === 'add') addUpToOne(chosen, weights);
    else multiply(chosen, weights);
  }
  return chosen ?? new Float32Array(land.heights.length).fill(1);
}

function termWeights(land: Land, term: MaskTerm, context: MaskContext, weigh: Weigh): Float32Array {
  const kind = kinds[term.by] as unknown as MaskKind;
  const weights = weigh(kind, land, term as never, context);
  if (term.invert && !kind.invertsItself) for (let i = 0; i < weights.length; i++) weights[i] = 1 - weights[i];
  return weights;
}

function addUpToOne(chosen: Float32Array, weights: Float32Array): void {
  for (let i = 0; i < chosen.length; i++) if (weights[i] > 0) chosen[i] = Math.min(1, chosen[i] + weights[i]);
}

function multiply(chosen: Float32Array, weights: Float32Array): void {
  for (let i = 0; i < chosen.length; i++) chosen[i] *= weights[i];
}
