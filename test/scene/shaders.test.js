import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const folder = new URL('../../shaders/', import.meta.url);

/** The calls whose edges do not rise. Every name in an edge is taken as 1, as all are positive sizes. */
function reversedEdges(source) {
  const evaluated = (edge) => new Function(`return ${edge.replace(/\b[a-z][\w.]*(\([^)]*\))?/gi, '1')}`)();
  return [...source.matchAll(/(?<!float )\b(?:smoothstep|fadeOut)\(([^,]+),([^,]+),/g)]
    .filter(([call, low, high]) => call !== 'smoothstep(low, high,' && !(evaluated(low) < evaluated(high)))
    .map(([call]) => call);
}

test('reversed and equal edges are found, in numbers and in sums', () => {
  const calls = ['smoothstep(1.0, 0.0,', 'fadeOut(0.5, 0.5,', 'smoothstep(girth + 0.1, girth - 1e-4,'];
  expect(reversedEdges(`${calls.join(' x) * ')} x) * smoothstep(0.0, fwidth(x) + 1e-7, x)`)).toEqual(calls);
});

test.each(readdirSync(folder))('%s has no smoothstep that GLSL leaves undefined', (name) => {
  expect(reversedEdges(readFileSync(new URL(name, folder), 'utf8'))).toEqual([]);
});
