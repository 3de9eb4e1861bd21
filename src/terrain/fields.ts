// What the land carries beside its heights: one number for each sample. A field exists once a layer has written it.

export interface FieldDefinition {
  /** Absent for a share from 0 to 1. */
  unit?: string;
  help: string;
  /**
   * What a layer's strength and mask do to its change of the field.
   * - `scaled`: it shrinks and grows with the change of the heights.
   * - `capped`: it shrinks with it, but a strength over 1 adds nothing.
   * - `level`: each body of water sinks as a whole.
   */
  blend: 'scaled' | 'capped' | 'level';
  /** Set on what `water` is made from. It is kept whether or not it was asked for. */
  isWater?: boolean;
  /** Set on what serves the evaluation alone, and is left out of the terrain. */
  isPrivate?: boolean;
}

export const FIELDS = {
  standing: {
    unit: 'm',
    help: 'Depth of the water that lies level: lakes and pours, without the sea.',
    blend: 'level',
    isWater: true,
    isPrivate: true,
  },
  running: {
    unit: 'm',
    help: 'Depth of the water that follows the ground: floods and rivers.',
    blend: 'scaled',
    isWater: true,
  },
  bedless: {
    unit: 'm',
    help: 'Depth of the running water that has no bed: sheets and poured streams.',
    blend: 'scaled',
    isWater: true,
    isPrivate: true,
  },
  riverRoom: {
    help: 'Above 0 where the masks of the rivers let them run. Absent when they may run anywhere.',
    blend: 'capped',
    isWater: true,
    isPrivate: true,
  },
  fitted: {
    unit: 'm',
    help: 'The ground on which the water was at rest, while layers reshape it.',
    blend: 'scaled',
    isWater: true,
    isPrivate: true,
  },
  resistance: { help: 'How far young lava or caprock withstands erosion.', blend: 'capped', isPrivate: true },
  sediment: { help: 'How far loose deposits cover the rock.', blend: 'capped' },
  flow: { unit: 'm²', help: 'The area that drains through a place.', blend: 'capped' },
  wear: { unit: 'm', help: 'How far erosion has lowered the ground.', blend: 'scaled' },
  rock: { help: 'How far bare rock stands out.', blend: 'capped' },
  scree: { help: 'How far fallen rock covers the ground.', blend: 'capped' },
  sand: { help: 'How far the sand of dunes and beaches covers the ground.', blend: 'capped' },
  bare: { help: 'How far fresh craters have stripped the ground of plants and snow.', blend: 'capped' },
  paved: { help: 'How far roads and pads cover the ground.', blend: 'capped' },
} as const satisfies Record<string, FieldDefinition>;

export type FieldName = keyof typeof FIELDS;
export type Fields = { -readonly [Name in FieldName]?: Float32Array };
export type PublicFields = {
  -readonly [Name in FieldName as (typeof FIELDS)[Name] extends { isPrivate: true } ? never : Name]?: Float32Array;
};

export const fieldNames = Object.keys(FIELDS) as FieldName[];

export function fieldOf(name: FieldName): FieldDefinition {
  return FIELDS[name];
}

/** The fields that `holder` has, each with its values. */
export function fieldsIn(holder: Fields): [FieldName, Float32Array][] {
  return fieldNames.flatMap((name) => (holder[name] ? [[name, holder[name]]] : []));
}

/** Takes `fresh` as the field, raised to what was there before. */
export function raiseField(holder: Fields, name: FieldName, fresh: Float32Array): void {
  const earlier = holder[name];
  if (earlier) for (let i = 0; i < fresh.length; i++) if (earlier[i] > fresh[i]) fresh[i] = earlier[i];
  holder[name] = fresh;
}
