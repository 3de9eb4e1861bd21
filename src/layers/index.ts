import { drainedDepth } from '../erosion/setting.ts';
import { blur } from '../kernels/blur.ts';
import { noiseField } from '../kernels/noise.ts';
import { resample } from '../kernels/resample.ts';
import { flag, type Params, seed, text, type ValuesOf } from '../params/params.ts';
import type { Filters } from '../terrain/filters.ts';
import * as v1 from '../v1/index.ts';
import { type Blend, blendParams } from './blend.ts';
import { bombardment } from './bombardment.ts';
import { coast } from './coast.ts';
import type { LayerDefinition } from './define.ts';
import { deposition } from './deposition.ts';
import { detail } from './detail.ts';
import { dunes } from './dunes.ts';
import { erosion } from './erosion.ts';
import { faults } from './faults.ts';
import { flood } from './flood.ts';
import { glacier } from './glacier.ts';
import { group } from './group.ts';
import { hills } from './hills.ts';
import { importLayer } from './import.ts';
import { island } from './island.ts';
import { jitter } from './jitter.ts';
import { lakes } from './lakes.ts';
import { landform } from './landform.ts';
import { meteors } from './meteors.ts';
import { noise } from './noise.ts';
import { pad } from './pad.ts';
import { pour } from './pour.ts';
import { remap } from './remap.ts';
import { ridge } from './ridge.ts';
import { rivers } from './rivers.ts';
import { road } from './road.ts';
import { rock } from './rock.ts';
import { sculpt } from './sculpt.ts';
import { smooth } from './smooth.ts';
import { stream } from './stream.ts';
import { terrace } from './terrace.ts';
import { thermal } from './thermal.ts';

const definitions = {
  hills,
  deposition,
  faults,
  noise,
  jitter,
  ridge,
  landform,
  erosion,
  thermal,
  glacier,
  rock,
  detail,
  coast,
  dunes,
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
  stream,
  pad,
  road,
  group,
};

/** A recipe's version picks one of these. Each table differs from the next only where the bytes had to change. */
const models = {
  1: {
    definitions: {
      ...definitions,
      erosion: { ...v1.erosion, drains: drainedDepth, writes: ['sediment'] },
      island: { ...v1.island, fitsMap: () => true },
      rivers: v1.rivers,
    },
    filters: v1.filters,
  },
  2: { definitions, filters: { noise: noiseField, blur, resample } },
};

export type Version = keyof typeof models;
export const VERSIONS = Object.keys(models).map(Number) as Version[];

/** What every layer takes besides its own parameters. */
export const commonParams = {
  name: {
    ...text(undefined, 'Shown in the panel. Later masks can choose the ground where it acted by this name.'),
    optional: true as const,
  },
  seed: seed(0, "Reshuffles this layer's random choices and no other's."),
  muted: flag(false, 'Keeps the layer in the recipe but skips it.'),
};

export type LayerType = keyof typeof definitions;
type OwnValues<Type extends LayerType> = {
  [V in Version]: ValuesOf<(typeof models)[V]['definitions'][Type]['params']>;
}[Version];
export type LayerOf<Type extends LayerType> = { type: Type } & OwnValues<Type> &
  ValuesOf<typeof commonParams> &
  Blend &
  (Type extends 'group' ? Holder : unknown);
type Holder = { layers: Layer[] };
export type Layer = { [Type in LayerType]: LayerOf<Type> }[LayerType];

export const layerTypes = Object.keys(definitions) as LayerType[];

/** A program's own layer types, by name. */
export type OwnDefinitions = ReadonlyMap<string, LayerDefinition>;

/** A checked layer of a program's own type carries its definition under this key, which a spread keeps and JSON drops. */
export const OWN = Symbol('layer types');
export type Carrier = { [OWN]?: OwnDefinitions };

/** Only the layer itself, and not its type's name, leads to a type of a program's own. */
export function definitionOf(of: LayerType | (Carrier & Pick<Layer, 'type'>), version: Version): LayerDefinition {
  if (typeof of === 'string') return models[version].definitions[of] as unknown as LayerDefinition;
  return of[OWN]?.get(of.type) ?? definitionOf(of.type, version);
}

export function filtersOf(version: Version): Filters {
  return models[version].filters;
}

const allParams = new WeakMap<LayerDefinition, Params>();

/** A layer type's own parameters, strength and mask if it changes heights, and the common ones. */
export function paramsOf(of: Parameters<typeof definitionOf>[0], version: Version): Params {
  const definition = definitionOf(of, version);
  const { params, water, cutsBeds } = definition;
  const all = allParams.get(definition) ?? { ...params, ...(water && !cutsBeds ? {} : blendParams), ...commonParams };
  allParams.set(definition, all);
  return all;
}
