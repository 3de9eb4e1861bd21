import { flag, type Params, seed, type ValuesOf } from '../terrain/params.ts';
import { type Blend, blendParams } from './blend.ts';
import { bombardment } from './bombardment.ts';
import type { LayerDefinition } from './define.ts';
import { deposition } from './deposition.ts';
import { erosion } from './erosion.ts';
import { faults } from './faults.ts';
import { flood } from './flood.ts';
import { hills } from './hills.ts';
import { importLayer } from './import.ts';
import { island } from './island.ts';
import { jitter } from './jitter.ts';
import { lakes } from './lakes.ts';
import { meteors } from './meteors.ts';
import { noise } from './noise.ts';
import { pour } from './pour.ts';
import { remap } from './remap.ts';
import { rivers } from './rivers.ts';
import { sculpt } from './sculpt.ts';
import { smooth } from './smooth.ts';
import { terrace } from './terrace.ts';
import { thermal } from './thermal.ts';

const definitions = {
  hills,
  deposition,
  faults,
  noise,
  jitter,
  erosion,
  thermal,
  smooth,
  remap,
  island,
  terrace,
  sculpt,
  import: importLayer,
  meteors,
  bombardment,
  flood,
  pour,
  lakes,
  rivers,
};

/** What every layer takes besides its own parameters. */
export const commonParams = {
  seed: seed(0, "Reshuffles this layer's random choices and no other's."),
  muted: flag(false, 'Keeps the layer in the recipe but skips it.'),
};

export type LayerType = keyof typeof definitions;
export type LayerOf<Type extends LayerType> = { type: Type } & ValuesOf<(typeof definitions)[Type]['params']> &
  ValuesOf<typeof commonParams> &
  Blend;
export type Layer = { [Type in LayerType]: LayerOf<Type> }[LayerType];

export const layerTypes = Object.keys(definitions) as LayerType[];

export function definitionOf(type: LayerType): LayerDefinition {
  return definitions[type] as unknown as LayerDefinition;
}

const allParams = new Map(
  layerTypes.map((type) => {
    const { params, water, cutsBeds } = definitionOf(type);
    return [type, { ...params, ...(water && !cutsBeds ? {} : blendParams), ...commonParams }];
  }),
);

/** A layer type's own parameters, strength and mask if it changes heights, and the common ones. */
export function paramsOf(type: LayerType): Params {
  return allParams.get(type) as Params;
}
