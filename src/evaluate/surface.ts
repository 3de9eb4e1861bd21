import { prepareSurface, type Surface, type SurfaceOptions } from '../look/surface.ts';
import type { Recipe } from '../recipe/schema.ts';
import type { Terrain } from '../terrain/land.ts';
import { coatsOf } from './weights.ts';

/** A terrain ready to draw, in its recipe's look and materials. */
export function surfaceOf(terrain: Terrain, recipe: Recipe, options?: SurfaceOptions): Surface {
  return prepareSurface(terrain, recipe.look, { ...options, coatsOn: (maps) => coatsOf(terrain, recipe, { maps }) });
}
