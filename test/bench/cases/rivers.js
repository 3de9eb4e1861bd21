import { evaluate } from '../../../src/evaluate/evaluate.ts';
import { inBothVersions } from '../layer-on.js';
import { SIZE, simplexOctaves } from '../peers.js';

const valleys = evaluate({ version: 2, size: SIZE, layers: [{ type: 'noise', height: 600 }, { type: 'erosion' }] });

export default [{ name: 'Rivers', ...inBothVersions(valleys, { type: 'rivers' }), peer: simplexOctaves, target: 5 }];
