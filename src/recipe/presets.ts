import { parseRecipe, type Recipe } from './schema.ts';

/** Ready-made recipes, by name. The studio opens on the first. */
export const presets: Record<string, Recipe> = {
  classic: parseRecipe({
    version: 1,
    name: 'Classic',
    seed: 42,
    seaLevel: 60,
    layers: [{ type: 'faults' }, { type: 'hills', island: true }, { type: 'deposition' }],
  }),
};
