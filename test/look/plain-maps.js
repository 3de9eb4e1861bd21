// Slow, plain definitions of the maps that the kernels make.
import { climateOf } from '../../src/look/cover.ts';
import { tilingNoise } from '../../src/look/noise.ts';
import { SUN_RADIUS, sunDirection } from '../../src/look/shadow.ts';
import { clamp, lerp, smoothstep } from '../../src/terrain/exact-math.ts';
import { rangeOf, regrid, valueAt } from '../../src/terrain/heightfield.ts';

const { abs, floor, hypot, max, min, round } = Math;
const sum = (values) => values.reduce((total, value) => total + value, 0);
const tan = (degrees) => Math.tan((degrees * Math.PI) / 180);
const over = ({ width, height }, valueHere) =>
  Array.from({ length: width * height }, (_, i) => valueHere(i % width, floor(i / width), i));

function plainSurvey(terrain) {
  const grid = regrid(terrain, min(128, max(terrain.width, terrain.height) - 1));
  const { width, height, spacing } = grid;
  const [perColumn, perRow] = [(width - 1) / (terrain.width - 1), (height - 1) / (terrain.height - 1)];
  const nearest = (x, y) =>
    round((y * (terrain.height - 1)) / (height - 1)) * terrain.width + round((x * (terrain.width - 1)) / (width - 1));
  const top = (x, y) => terrain.heights[nearest(x, y)] + terrain.water[nearest(x, y)];
  const bends = (x, y, reach) => {
    const [right, down] = [min(reach, x, width - 1 - x), min(reach, y, height - 1 - y)];
    const bend = (dx, dy) => (top(x - dx, y - dy) + top(x + dx, y + dy) - 2 * top(x, y)) / (4 * reach * spacing);
    return [bend(right, 0), bend(0, down), bend(right, down) / Math.SQRT2, bend(-right, down) / Math.SQRT2];
  };

  const damp = over(grid, () => 0);
  over(terrain, (x, y, i) => {
    if (terrain.water[i] > 0) damp[round(y * perRow) * width + round(x * perColumn)] += perColumn * perRow;
  });
  const smear = (first, step, count) => {
    const follow = (k, before) => {
      damp[first + k * step] = lerp(damp[first + k * step], damp[first + before * step], 0.55);
    };
    for (let k = 1; k < count; k++) follow(k, k - 1);
    for (let k = count - 2; k >= 0; k--) follow(k, k + 1);
  };
  for (let y = 0; y < height; y++) smear(y * width, 1, width);
  for (let x = 0; x < width; x++) smear(x, width, height);

  const cells = max(width, height) - 1;
  const octaves = Object.entries({ 7: 0.8, 17: 0.6, 41: 0.4 }).map(([period, weight]) => [
    period / cells,
    weight,
    tilingNoise(+period),
  ]);
  const rises = over(grid, (x, y) =>
    x && y && !terrain.water[nearest(x, y)] ? [hypot(top(x, y) - top(x - 1, y), top(x, y) - top(x, y - 1))] : [],
  ).flat();
  const reader = (values) => (x, y) => valueAt({ ...grid, spacing: 1 }, values, x * perColumn, y * perRow);
  return {
    hollow: reader(over(grid, (x, y) => sum([1, 3, 8].flatMap((reach) => bends(x, y, reach).slice(0, 2))))),
    shelter: reader(
      over(grid, (x, y) => sum([2, 7, 20].flatMap((reach) => bends(x, y, reach)).map((bend) => max(bend, 0))) / 3),
    ),
    damp: reader(damp),
    patch: reader(
      over(grid, (x, y) => sum(octaves.map(([step, weight, noise]) => weight * noise(step * x, step * y)))),
    ),
    meanSlope: sum(rises) / max(rises.length, 1) / spacing,
  };
}

/** Follows the shadows of the sun's two rims, one line of samples after another. */
export function plainSunlight({ width, height, spacing, heights, water }, look) {
  const { east, south } = sunDirection({ ...look, sunElevation: 0 });
  const byRows = abs(south) >= abs(east);
  const [lines, count, along, across] = byRows ? [height, width, south, east] : [width, height, east, south];
  const drops = [1, -1].map(
    (rim) => (spacing / abs(along) / look.exaggeration) * tan(look.sunElevation + rim * SUN_RADIUS),
  );
  const light = new Uint8Array(heights.length);
  let shadows = drops.map(() => Array(count).fill(-1e30));
  for (let n = 0; n < lines; n++) {
    const line = along > 0 ? lines - 1 - n : n;
    const [umbras, penumbras] = shadows.map((before, rim) =>
      before.map(
        (level, k) => lerp(level, before[clamp(k + Math.sign(across), 0, count - 1)], abs(across / along)) - drops[rim],
      ),
    );
    for (let k = 0; k < count; k++) {
      const i = byRows ? line * width + k : k * width + line;
      const top = heights[i] + water[i];
      light[i] = top >= penumbras[k] ? 255 : max(0, (255 * (top - umbras[k])) / (penumbras[k] - umbras[k]));
      [umbras[k], penumbras[k]] = [max(top, umbras[k]), max(top, penumbras[k])];
    }
    shadows = [umbras, penumbras];
  }
  return light;
}

export function plainSignedDepth(terrain) {
  const { width, height, spacing, heights, water } = terrain;
  const at = (x, y) => clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1);
  const isShore = (j, x = j % width, y = floor(j / width)) =>
    water[j] > 0 && [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)].some((beside) => water[beside] === 0);
  return over(terrain, (x, y, i) => {
    if (water[i] > 0) return water[i];
    const shores = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => at(x + dx, y + dy))).filter((j) => isShore(j));
    const banks = shores.map((j) =>
      heights[i] >= heights[j] + water[j] ? heights[j] + water[j] - heights[i] : -water[j],
    );
    return banks.length > 0 ? max(...banks) : -spacing;
  });
}

export function plainGroundMaps(terrain, look) {
  const { width, height, spacing, heights } = terrain;
  const wide = plainSurvey(terrain);
  const climate = climateOf(terrain, rangeOf(heights), look, wide.meanSlope);
  const sun = plainSunlight(terrain, look);
  const texels = over(terrain, (x, y, i) => {
    const [left, right, up, down] = [x > 0, x < width - 1, y > 0, y < height - 1].map(Number);
    const around = [i - left, i + right, i - up * width, i + down * width].map((j) => heights[j]);
    const east = (around[1] - around[0]) / (left + right) / spacing;
    const south = (around[3] - around[2]) / (up + down) / spacing;
    const crease = (left * right * up * down * (sum(around) - 4 * heights[i])) / (4 * spacing);
    const hollow = (wide.hollow(x, y) + crease) * climate.perSteep;
    const normal = [east, south].map((slope) => slope / hypot(1 / look.exaggeration, east, south));
    const sky = clamp(220.5 - 95 * hollow - 110 * wide.shelter(x, y) * climate.perSteep, 95, 255);
    const place = { east, south, hollow, damp: wide.damp(x, y), patch: wide.patch(x, y) };
    return {
      lightMap: [...normal.map((part) => 128.5 - 127 * part), sun[i], sky],
      ...plainCover(terrain, i, climate, place),
    };
  });
  const mapOf = (name) => [name, Uint8Array.from(texels.flatMap((texel) => texel[name]))];
  return Object.fromEntries(['lightMap', 'coverMap', 'soilMap'].map(mapOf));
}

function plainCover(terrain, i, climate, { east, south, hollow, damp, patch }) {
  const field = (name) => terrain[name]?.[i] ?? 0;
  const [silt, bare, slope] = [field('sediment'), field('bare'), hypot(east, south)];
  const altitude = (terrain.heights[i] - climate.base) * climate.perRelief;
  const [steep, northward] = [slope * climate.perSteep, south * climate.perSteep];
  const drained = field('flow') / ((terrain.width - 1) * (terrain.height - 1) * terrain.spacing ** 2);
  const seepage = 0.35 * smoothstep(0.1, 0.3, drained ** 0.25);
  const bleak = altitude * climate.upland;
  const wet = 0.62 - 0.55 * bleak + 0.75 * hollow + 0.14 * northward + min(2.5 * damp, 0.3) + 0.3 * patch + seepage;

  const rough = steep + 0.2 * patch;
  const exposure = 0.75 * bleak * abs(bleak) * min(0.3 + 1.5 * rough, 1);
  let rock = 0.9 * (rough - 1.15 + climate.bareness + exposure - 0.6 * hollow - 0.4 * silt);
  const beach = min(24 * (0.014 * (1.1 + patch - 0.8 * steep) - altitude), 3 * (damp - 0.17) + 0.4 * patch);
  const [chill, drift] = [altitude + 0.05 * northward - 0.14 * silt, max(hollow, -0.5)];
  const cold = 3 * (chill - climate.snowLine + 0.1 * patch + 0.16 * drift - 0.07 * (steep - 0.8));
  let snow = min(cold, 0.62 + 0.3 * chill - 0.5 * min(steep, 1.8) + 0.25 * drift) - 0.3 * field('rock');
  const outOfBelt = 3 * max(altitude - climate.treeLine, 0) + (climate.coastal ? 7 * max(0.06 - altitude, 0) : 0);
  const forest =
    climate.woods + 0.55 * patch + 0.7 * (wet - 0.5) + 0.6 * min(steep, 0.5) - outOfBelt - 0.15 * silt - 1.3 * damp;

  const shown = (name) => 1.3 * (field(name) - 0.4);
  const cliff = 1.2 * (slope - 1.2);
  const stony = max(min(rock, -0.2), cliff);
  rock = terrain.rock ? max(stony, shown('rock')) : lerp(rock, stony, smoothstep(0.1, 0.5, field('scree')));
  rock = max(rock, 0.3 * field('scree') - 0.5);
  const buried = smoothstep(0.1, 0.5, field('sand'));
  rock = lerp(rock, min(rock, max(cliff, -0.5)), buried);
  snow = lerp(snow, min(snow, -0.51), buried);

  const level = (weight) => floor(clamp(128 + 255 * weight, 0, 255));
  const spared = max(0, 1 - 3 * bare);
  const wooded = spared * (1 - smoothstep(0.15, 0.4, max(field('rock'), field('scree'), field('sand'))));
  const dry = [
    level(max(climate.coastal ? beach : -1, shown('sand'))),
    level(snow) * (1 - bare),
    level(forest) * wooded,
  ];
  const bed = terrain.heights[i] < terrain.seaLevel ? 255 : max(170, level(shown('sand')));
  return {
    coverMap: [max(level(rock), 200 * bare), ...(terrain.water[i] > 0 ? [bed, 0, 0] : dry)],
    soilMap: [level(wet - 0.5) * spared, floor(255 * silt) * spared, level(0.8 * hollow), level(damp - 0.5)],
  };
}
