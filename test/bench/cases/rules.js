import { evaluate } from '../../../src/evaluate/evaluate.ts';
import { SIZE } from '../peers.js';

const layers = [{ type: 'noise', height: 700 }, { type: 'erosion' }, { type: 'rock' }, { type: 'rivers' }];
const under = (rules) => () => evaluate({ version: 2, size: SIZE, ...rules, layers });
const peer = { name: 'The same without rules', run: under({}) };

export default [
  { name: 'Rules: wrap', run: under({ wrap: true }), peer, target: 1 / 5 },
  { name: 'Rules: quarter-turn', run: under({ symmetry: 'quarter-turn' }), peer, target: 1 / 2.5 },
];
