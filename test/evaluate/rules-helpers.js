// Plain definitions of the rules, for the tests of wrap and symmetry.

export const RULES = [
  { wrap: true },
  { symmetry: 'mirror-x' },
  { symmetry: 'mirror-y' },
  { symmetry: 'half-turn' },
  { symmetry: 'quarter-turn' },
  { wrap: true, symmetry: 'mirror-x' },
  { wrap: true, symmetry: 'half-turn' },
  { wrap: true, symmetry: 'quarter-turn' },
];

export const titleOf = ({ wrap, symmetry }) => [wrap && 'wrap', symmetry].filter(Boolean).join(' and ');

/** The place itself and its images under a symmetry, on a map that reaches to `east` and `south`. */
export function imagesOf(symmetry, [x, y], east, south = east) {
  const opposite = [east - x, south - y];
  const others = {
    'mirror-x': [[east - x, y]],
    'mirror-y': [[x, south - y]],
    'half-turn': [opposite],
    'quarter-turn': [[east - y, x], opposite, [y, south - x]],
  };
  return [[x, y], ...(others[symmetry] ?? [])];
}

/** The names of the terrain's arrays that break the rules anywhere. */
export function breaches(terrain, { wrap, symmetry }) {
  const { width, height } = terrain;
  const breaks = (values) =>
    values.some((value, i) => {
      const [x, y] = [i % width, Math.floor(i / width)];
      const twins = imagesOf(symmetry, [x, y], width - 1, height - 1);
      if (wrap) twins.push([x % (width - 1), y % (height - 1)]);
      return twins.some(([u, v]) => values[v * width + u] !== value);
    });
  return Object.entries({ ...terrain, ...terrain.footprints })
    .filter(([, values]) => values instanceof Float32Array && breaks(values))
    .map(([name]) => name);
}

/** Reads the endless tiling of a map that wraps. */
export function tiled({ width, height }, values) {
  const [across, down] = [width - 1, height - 1];
  return (x, y) => values[((y + down) % down) * width + ((x + across) % across)];
}
