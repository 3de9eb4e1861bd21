import fc from 'fast-check';
import { expect, test } from 'vitest';
import { banksOf, LEAST_CLOSING } from '../../src/earthworks/banks.ts';
import { anyField, between, largestDifference } from '../terrain/fields.js';

function plainBanks({ width, spacing, heights }, stretches, radius, bank) {
  return heights.map((ground, i) => {
    let [cut, fill] = [0, 0];
    for (const { from, to, depth } of stretches) {
      const [x, y] = [(i % width) * spacing - from.x, Math.floor(i / width) * spacing - from.y];
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const t = Math.min(Math.max((x * dx + y * dy) / (dx * dx + dy * dy) || 0, 0), 1);
      const out = Math.max(Math.hypot(x - t * dx, y - t * dy) - radius, 0);
      const level = from.height + t * (to.height - from.height);
      const limit = depth - LEAST_CLOSING * bank * out;
      cut = Math.max(cut, Math.min(ground - level - bank * out, limit));
      fill = Math.max(fill, Math.min(level - ground - bank * out, limit));
    }
    return fill - cut;
  });
}

test('banks are the deepest cut and the highest fill that any stretch needs', () => {
  const share = fc.integer({ min: 0, max: 50 }).map((n) => n / 50);
  const place = fc.tuple(share, share, between(0, 100));
  const lines = fc.array(fc.tuple(place, place, between(0, 60)), { minLength: 1, maxLength: 4 });
  const holds = (field, lines, samples, bank) => {
    const { width, height, spacing } = field;
    const stationAt = ([u, v, level]) => ({
      x: u * (width - 1) * spacing,
      y: v * (height - 1) * spacing,
      height: level,
    });
    const stretches = lines.map(([from, to, depth]) => ({ from: stationAt(from), to: stationAt(to), depth }));
    const banks = banksOf(field, stretches, samples * spacing, bank);
    const changes = new Float32Array(width * height);
    for (const [k, sample] of banks.samples.entries()) changes[sample] = banks.changes[k];
    expect(largestDifference(changes, plainBanks(field, stretches, samples * spacing, bank))).toBeLessThan(0.01);
  };
  fc.assert(fc.property(anyField, lines, between(1.5, 4), between(0.1, 2), holds));
});
