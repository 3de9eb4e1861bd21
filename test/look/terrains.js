export const LOOK = {
  palette: 'temperate',
  sunAzimuth: 250,
  sunElevation: 28,
  exaggeration: 1,
  snow: 0.2,
  forest: 0.5,
  haze: 0.3,
};

/** Samples 10 m apart, with `heightAt(column, row)` and perhaps a sea. */
export function terrainOf(width, height, heightAt, seaLevel) {
  const heights = new Float32Array(width * height).map((_, i) => heightAt(i % width, Math.floor(i / width)));
  const water = heights.map((ground) => Math.max(0, (seaLevel ?? -Infinity) - ground));
  return { width, height, spacing: 10, heights, water, seaLevel };
}
