// The numbers that the natural view and the exported maps share. The shaders get each as a constant, such as SILT_EDGE:
// see src/scene/constants.ts.
import type { CoverName } from '../terrain/covers.ts';
import type { CoverMaps } from './ground-maps.ts';

/** The weights between which something fades in. */
export type Edge = readonly [from: number, to: number];

export interface Cover {
  /** The map and the channel that hold its weight. */
  map: keyof CoverMaps;
  channel: number;
  edge: Edge;
  /** How far the view's noise spreads each end of the edge. A map has no noise, so its edge is that much wider. */
  spread?: number;
}

export const COVERS = {
  lush: { map: 'soilMap', channel: 0, edge: [0.5, 0.95] },
  silt: { map: 'soilMap', channel: 1, edge: [0.1, 0.9] },
  /** Stony ground round rock. It reaches further in a hollow. */
  rubble: { map: 'coverMap', channel: 0, edge: [0.15, 0.5], inHollows: 0.5, onset: 5 },
  forest: { map: 'coverMap', channel: 3, edge: [0.43, 0.57], spread: 0.05 },
  scree: { map: 'screeMap', channel: 0, edge: [0.25, 0.55], spread: 0.05 },
  sand: { map: 'coverMap', channel: 1, edge: [0.4, 0.6], spread: 0.02 },
  rock: { map: 'coverMap', channel: 0, edge: [0.45, 0.55], spread: 0.07 },
  snow: { map: 'coverMap', channel: 2, edge: [0.47, 0.53], spread: 0.09 },
  /** Roads and pads. */
  paving: { map: 'pavingMap', channel: 0, edge: [0.4, 0.7], spread: 0.25 },
} as const satisfies Record<CoverName, Cover & Record<string, unknown>>;

/** Grass goes from the palette's `upland` to its `lowland` as the ground gets wetter, and on to `lush` with that cover. */
export const WETNESS = { lowlandEdge: [0.15, 0.55] } as const;

/** The beds of rock. They are painted on, unless the terrain has the field `rock` and so beds of its own. */
export const BEDS = {
  /** In a height equal to the map's longer side. */
  count: 260,
  /** Rise over run to the east, without banding and with it in full. */
  dip: [0.3, 0.01],
  /** The share of the palette's `rock`, against its `strata`, where no beds show. */
  plain: 0.65,
  /** Of each bed's two random numbers, those that make it pale and sandy. */
  paleEdge: [0.15, 0.6],
  sandyEdge: [0.62, 0.85],
  sandiest: 0.6,
  /** Beds in the heights show by their faces, which take this share of `strata` as their rise over run grows. */
  faceEdge: [0.6, 1.4],
  darkestFace: 0.85,
  /** Rock is this much darker in a hollow. */
  inHollows: 0.5,
  /** Rubble has lost this share of its bed's colour. */
  weathering: 0.4,
} as const;

/** Pairs are for the sea and for fresh water. *Cloud* is the depth as the eye judges it: 1 hides most of the bed. */
export const WATER = {
  clouding: [1, 6],
  /** Fresh water has this much more cloud, from a brook to an open lake, which sets in at `peatOnset` times its own. */
  peat: [0.5, 2.5],
  peatOnset: 12,
  /** The least and the most cloud of a sheet, which is drawn as if deep, and how much of the sky it takes. */
  sheetCloud: [0.7, 1.8],
  sheetSheen: 0.06,
  shallowsShade: [0.6, 0.3],
  deepsShade: [1, 0.7],
  /** By cloud: how fast the colour deepens, and how fast the bed fades from `clearest`. */
  deepening: 0.9,
  fading: 2.6,
  clearest: 0.85,
  /** The least and the most that the bed takes of the colour of the shallows, and how fast that grows by cloud. */
  stain: [0.3, 0.8],
  staining: 2,
} as const;
