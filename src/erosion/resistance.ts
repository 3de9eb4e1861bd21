import type { Land } from '../terrain/land.ts';

/** Runs `erode`, and takes back the share of its work that the land's `resistance` withstands. */
export function sparingResistant(land: Land, erode: () => void): void {
  const { heights, resistance, wear, sediment } = land;
  const before = resistance && heights.slice();
  erode();
  if (!resistance) return;
  const takeBack = (values?: Float32Array, earlier?: Float32Array): void => {
    if (!values || values === earlier) return;
    for (let i = 0; i < values.length; i++) {
      if (resistance[i] > 0) values[i] += resistance[i] * ((earlier ? earlier[i] : 0) - values[i]);
    }
  };
  takeBack(heights, before);
  takeBack(land.wear, wear);
  takeBack(land.sediment, sediment);
}
