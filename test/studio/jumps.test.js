import { expect, test } from 'vitest';
import { skipsLand } from '../../src/studio/tools/jumps.ts';

/** Whether a move from pixel 0 to pixel 100 skips land, given the metres east that each pixel shows. */
function skips(eastAt, gap = 50) {
  const pick = (clientX) => (eastAt(clientX) === undefined ? undefined : { x: eastAt(clientX), y: 0, height: 0 });
  const [from, to] = [0, 100].map((clientX) => ({ clientX, clientY: 0, place: pick(clientX) }));
  return skipsLand(from, to, pick, gap);
}

test('a fast move over open ground skips nothing', () => {
  expect(skips((pixel) => pixel * pixel)).toBe(false);
});

test('a move across the sky, or over a ridge to the land far behind it, does', () => {
  expect(skips((pixel) => (pixel > 20 && pixel < 40 ? undefined : 10 * pixel))).toBe(true);
  expect(skips((pixel) => (pixel < 33 ? pixel : pixel + 900))).toBe(true);
});

test('a gap that the brush covers does not count', () => {
  expect(skips((pixel) => (pixel < 33 ? pixel : pixel + 900), 950)).toBe(false);
});
