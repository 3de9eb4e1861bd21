// An import layer records where its corners lie on the Earth. That holds at any size, and goes wherever the recipe goes.
import * as v from 'valibot';
import { MAX_SYSTEM_LENGTH } from '../layers/import.ts';
import type { LayerOf } from '../layers/index.ts';
import { InputError } from '../params/input-error.ts';
import type { Size } from '../terrain/heightfield.ts';
import type { CoordinateSystem, Place } from '../terrain/place.ts';
import type { Recipe } from './schema.ts';
import { allLayers, isWithin } from './tree.ts';

type Georeference = NonNullable<LayerOf<'import'>['georeference']>;

const keysSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.record(v.string(), v.union([v.number(), v.string(), v.array(v.number())])),
);

export function georeferenceOf({ west, north, cell, system }: Place, { width, height }: Size): Georeference {
  const keys = system ? JSON.stringify(system) : '';
  return {
    west: west + cell.x / 2,
    east: west + cell.x * (width - 0.5),
    north: north - cell.y / 2,
    south: north - cell.y * (height - 0.5),
    system: keys.length > MAX_SYSTEM_LENGTH ? '' : keys,
  };
}

/** Where a grid of the whole map lies, by the first import that covers it. */
export function placeOfMap({ layers }: Recipe, { width, height }: Size): Place | undefined {
  const all = allLayers(layers);
  const muted = all.filter(({ layer }) => layer.muted);
  const [ground] = all.flatMap(({ layer, place }) => {
    if (layer.type !== 'import' || muted.some((outer) => isWithin(place, outer.place))) return [];
    return (layer.x ?? layer.y ?? layer.size) === undefined && !layer.turn ? [layer] : [];
  });
  if (!ground?.georeference) return undefined;
  const { west, east, north, south, system } = ground.georeference;
  if (!(west < east && south < north)) {
    throw new InputError("An import's georeference must have its west below its east, and its south below its north");
  }
  const cell = { x: (east - west) / (width - 1), y: (north - south) / (height - 1) };
  return { west: west - cell.x / 2, north: north + cell.y / 2, cell, ...(system && { system: keysIn(system) }) };
}

function keysIn(text: string): CoordinateSystem {
  const keys = v.safeParse(keysSchema, text);
  if (keys.success) return keys.output;
  throw new InputError("An import's georeference.system must be a JSON object of GeoTIFF's keys");
}
