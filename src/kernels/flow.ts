// Flow over a plane of heights. See assembly/flow.ts and assembly/drain.ts.
import type { Grid } from '../terrain/heightfield.ts';
import { allocate, kernels, withScratch } from './module.ts';
import { copyOf, newPlane, type Plane, samplesOf, withMargins } from './plane.ts';

export interface Flow {
  /** Whole numbers: the bytes from each sample to its receiver. */
  steps: Plane;
  /** Metres of fall per cell. */
  slopes: Plane;
  /** How many cells each step gains down the slope. */
  runs: Plane;
  /** How many samples drain through each, itself included. */
  area: Plane;
  /** The addresses between which the samples are listed, each before its receiver. */
  order: number;
  orderEnd: number;
}

export interface Routing {
  /** Beyond the edge the ground slopes as this does. Ground that is cut again and again needs a steady one. */
  edges?: Plane;
  /** With `edges`, the level at which that slope ends. */
  floor?: number;
  /** What each sample adds to the area, in place of 1. */
  rain?: Plane;
}

export interface Pits {
  /** Water that runs to four neighbours needs more opened than water that runs to eight. */
  neighbours: 4 | 8;
  /** Pits below this height stay. */
  lowest: number;
  /** A hollow stays if it covers more than `wide` samples and is deeper than `deep`, or covers `most`. */
  wide: number;
  deep: number;
  most: number;
}

export function newFlow(grid: Grid): Flow {
  const [steps, slopes, runs, area, { at }] = Array.from({ length: 5 }, () => newPlane(grid));
  return { steps, slopes, runs, area, order: at, orderEnd: at };
}

/** Sends each sample's water to one lower neighbour, or off the map. */
export function routeFlow(
  heights: Plane,
  seed: number,
  flow: Flow = newFlow(heights),
  { edges = heights, floor = -Infinity, rain }: Routing = {},
): Flow {
  const { width, height } = heights;
  const { steps, slopes, runs, area, order } = flow;
  withMargins(edges);
  if (edges !== heights) kernels().followMargins(heights.at, edges.at, width, height, floor);
  kernels().routeFlow(heights.at, steps.at, slopes.at, runs.at, width, height, seed);
  // An address past 2 GB comes back as a negative number.
  flow.orderEnd = kernels().orderFlow(steps.at, area.at, order, width, height) >>> 0;
  if (rain) copyOf(rain, area);
  else samplesOf(area).fill(1);
  kernels().accumulateFlow(area.at, steps.at, order, flow.orderEnd);
  return flow;
}

/** Cuts a falling bed out of each pit. `spare` is a plane to work in. */
export function openPits(heights: Plane, { neighbours, lowest, wide, deep, most }: Pits, spare: Plane): void {
  const { at, width, height } = heights;
  withScratch(() => {
    const room = allocate(8 * Math.min(8 * most, width * height) + 32);
    kernels().openPits(at, width, height, neighbours, lowest, wide, deep, most, spare.at, room);
  });
}
