// Version 1's models. Their heights are frozen to the byte, so nothing in this folder is edited.
import type { Filters } from '../terrain/filters.ts';
import { blur } from './blur.ts';
import { noiseField } from './noise.ts';
import { resample } from './resample.ts';

export { erosion } from './erosion-layer.ts';
export { island } from './island-layer.ts';
export { rivers } from './rivers-layer.ts';

export const filters: Filters = { noise: noiseField, blur, resample };
