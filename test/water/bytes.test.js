import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';

const sources = Array.from({ length: 20 }, (_, k) => ({ x: 200 * k, y: 4000 - 150 * k }));

// Saved recipes and links rely on this. A kernel or a default that changes these bytes needs a new recipe version.
test.each([{ type: 'flood', sources }, { type: 'pour', sources }, { type: 'lakes' }])(
  '$type keeps its bytes',
  (layer) => {
    const { water } = evaluate({ version: 1, size: 65, layers: [{ type: 'jitter' }, layer, { type: 'smooth' }] });
    expect(water.some((depth) => depth > 0)).toBe(true);
    expect(createHash('sha256').update(water).digest('hex').slice(0, 16)).toMatchSnapshot();
  },
);
