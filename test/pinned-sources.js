// The heightmap that the pinned recipes import. Its values are part of the pins, so it never changes.
const [width, height] = [37, 29];
const heights = Float32Array.from({ length: width * height }, (_, i) => ((i * i) % 211) + (i % width) * 3);

export const sources = { survey: { width, height, spacing: 30, heights } };
