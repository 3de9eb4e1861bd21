// The scatter's sites, packed for the view.
import type { ModelName } from './models.ts';

/** What draws each model. Trees share one list, and differ in their picture. */
export const LISTS = {
  broadleaf: 'trees',
  conifer: 'trees',
  bush: 'trees',
  boulder: 'boulders',
  post: 'posts',
  block: 'blocks',
} as const satisfies Record<ModelName, string>;

export type ListName = (typeof LISTS)[ModelName];

/** In the order of their pictures. */
export const TREES: readonly ModelName[] = ['broadleaf', 'conifer', 'bush'];

/** An item's last number is its turn in degrees, plus these for each picture before its own and if it needs woods. */
export const TRAITS = { picture: 512, wooded: 2048 };

/**
 * Four numbers an item: how far east and south it stands, in shares of the map; its height, in shares of the longer
 * side; and its `TRAITS`. Any first part of a list is spread like the whole.
 */
export type Planting = Record<ListName, Float32Array>;

export function emptyPlanting(): Planting {
  const none = (): Float32Array => new Float32Array();
  return { trees: none(), boulders: none(), posts: none(), blocks: none() };
}
