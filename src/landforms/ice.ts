// Where ice flows, decided on a sketch: a tree of reaches, each with the width and the floor of its trough.
import { blurPlane } from '../kernels/blur.ts';
import { openPits, routeFlow } from '../kernels/flow.ts';
import { kernels, withScratch } from '../kernels/module.ts';
import { newPlane, planeOf, samplesOf, strideOf } from '../kernels/plane.ts';
import { clamp, length, lerp, pow, sinTurns, smoothstep } from '../terrain/exact-math.ts';
import { longerExtent, rangeOf } from '../terrain/heightfield.ts';
import type { Land } from '../terrain/land.ts';
import { hash, hashUnit } from '../terrain/random.ts';

export interface IceOptions {
  snowLine: number;
  width: number;
  depth: number;
  cirques: number;
}

/** A place on a trough's centre line, in metres. */
export interface Station {
  x: number;
  y: number;
  floor: number;
  /** From the centre line to the rim. */
  radius: number;
}

export interface Glaciers {
  /** Straight lengths of trough, each from its upper end. A cirque is a wide and level one. */
  reaches: [Station, Station][];
  /** Metres from the sea, or the lowest ground, to the summit. */
  relief: number;
}

interface Node extends Station {
  /** The share of the map whose snow passes here, less what has melted. */
  ice: number;
  below?: Node;
  /** The largest of the nodes that feed it. */
  above?: Node;
}

/** The ice of a large glacier, and the least that cuts a trough. */
const LARGE_ICE = 0.1;
const LEAST_ICE = 0.003;
/** The radius of a large trough and of a large cirque, as a share of the map's longer side. */
const LARGE_RADIUS = 0.085;
/** The share of its ice that a glacier loses in each cell of deep sea, and far below the snow line. */
const CALVING = 0.1;
const WASTING = 0.01;
const RELAXING_ROUNDS = 6;

export function glaciersOn(land: Land, options: IceOptions, seed: number): Glaciers {
  const { min, max } = rangeOf(land.heights);
  const base = Math.max(min, land.seaLevel ?? min);
  const relief = max - base;
  if (!(relief > 0)) return { reaches: [], relief: 0 };
  const nodes = traceIce(land, base, relief, options.snowLine, seed);
  const extent = longerExtent(land);
  for (const node of nodes) {
    const size = pow(Math.min(node.ice / LARGE_ICE, 2), 0.3);
    node.radius = extent * LARGE_RADIUS * (0.4 + 1.2 * options.width) * size;
    // Afloat, the ice digs less, which leaves a sill at a fjord's mouth.
    const deepening = options.depth * size * (1 - 0.8 * smoothstep(0, 0.08 * relief, base - node.floor));
    // Large glaciers cut toward the base, and so leave the small ones hanging.
    const sunk = node.floor - Math.max(0, node.floor - base) * Math.min(0.8, 0.55 * deepening * size);
    node.floor = sunk - deepening * Math.min(0.18 * relief, 1.2 * node.radius);
  }
  for (let round = 0; round < RELAXING_ROUNDS; round++) relax(nodes);
  for (const node of nodes) node.floor += stepAt(node, relief, extent, seed) * options.depth;
  return { reaches: [...reachesOf(nodes), ...cirquesOf(nodes, extent, options.cirques, seed)], relief };
}

/** The samples that carry enough ice to cut, each before the one that it feeds. */
function traceIce(land: Land, base: number, relief: number, snowLine: number, seed: number): Node[] {
  const { width, height, spacing, seaLevel = -Infinity } = land;
  const stride = strideOf(width);
  return withScratch(() => {
    const ground = blurPlane(planeOf(land, land.heights), spacing, 1);
    const samples = width * height;
    const pits = { lowest: seaLevel - 0.03 * relief, wide: 0.03 * samples, deep: 0.1 * relief, most: samples };
    openPits(ground, { neighbours: 8, ...pits }, newPlane(land));
    const flow = routeFlow(ground, seed);
    const { buffer } = kernels().memory;
    const steps = new Int32Array(buffer, flow.steps.at, stride * height);
    const heights = samplesOf(ground);
    const ice = new Float64Array(stride * height);
    const nodes: Node[] = [];
    const feeders = new Map<number, Node[]>();
    const line = base + snowLine * relief;
    const order = new Int32Array(buffer, flow.order, (flow.orderEnd - flow.order) / 4);
    for (let k = 0; k < order.length; k++) {
      const i = order[k] >> 2;
      const snow = clamp((heights[i] - line) / (0.15 * relief), -0.15, 1) / samples;
      const calved = CALVING * smoothstep(0, 0.1 * relief, seaLevel - heights[i]);
      const wasted = WASTING * smoothstep(0, 0.2 * relief, line - heights[i]);
      ice[i] = Math.max(0, ice[i] * (1 - calved - wasted) + snow);
      const next = i + (steps[i] >> 2);
      if (next % stride < width && next >= 0 && next < ice.length) ice[next] += ice[i];
      if (ice[i] < LEAST_ICE) continue;
      const node: Node = {
        x: (i % stride) * spacing,
        y: Math.floor(i / stride) * spacing,
        floor: heights[i],
        radius: 0,
        ice: ice[i],
      };
      for (const feeder of feeders.get(i) ?? []) {
        feeder.below = node;
        if (!node.above || feeder.ice > node.above.ice) node.above = feeder;
      }
      feeders.set(next, [...(feeders.get(next) ?? []), node]);
      nodes.push(node);
    }
    return nodes;
  });
}

/** Ice is stiff: it straightens its course and evens its floor. A side valley keeps its own floor, and so hangs. */
function relax(nodes: Node[]): void {
  for (const node of nodes) {
    const { above, below } = node;
    if (!above || !below) continue;
    node.x = (above.x + node.x + below.x) / 3;
    node.y = (above.y + node.y + below.y) / 3;
    if (below.above !== node) continue;
    node.floor = (above.floor + node.floor + below.floor) / 3;
    node.radius = (above.radius + node.radius + below.radius) / 3;
  }
}

/** Rises and falls along a floor, which make steps of a steep one and basins of a gentle one. */
function stepAt({ x, y, floor, radius }: Station, relief: number, extent: number, seed: number): number {
  const stray = sinTurns((2.3 * x + 1.1 * y) / extent + hashUnit(seed, 2)) + sinTurns((2.9 * y - 1.7 * x) / extent);
  const turns = (4 * floor) / relief + hashUnit(seed, 1) + stray / 2;
  return Math.min(0.025 * relief, 0.2 * radius) * sinTurns(turns);
}

/** Each glacier from its head to its end, in lengths that grow with its width. */
function reachesOf(nodes: Node[]): [Station, Station][] {
  const reaches: [Station, Station][] = [];
  for (const head of nodes.filter(({ above }) => !above)) {
    let from: Station = head;
    for (let node = head, below = node.below; below; node = below, below = node.below) {
      const joins = below.above !== node;
      const to = joins ? { ...node, x: below.x, y: below.y } : below;
      if (joins || !below.below || length(to.x - from.x, to.y - from.y) > 0.6 * from.radius) {
        reaches.push([from, to]);
        from = to;
      }
      if (joins) break;
    }
  }
  return reaches;
}

/** A bowl at each head, whose floor is level with the valley some way below. */
function cirquesOf(nodes: Node[], extent: number, cirques: number, seed: number): [Station, Station][] {
  return nodes.flatMap((head, k) => {
    if (head.above || !head.below || cirques === 0) return [];
    const radius = extent * LARGE_RADIUS * Math.sqrt(cirques) * lerp(0.6, 1.3, hashUnit(hash(seed, 3), k));
    let lip = head;
    while (lip.below?.above === lip && length(lip.x - head.x, lip.y - head.y) < 0.6 * radius) lip = lip.below;
    if (length(lip.x - head.x, lip.y - head.y) < 0.6 * radius) return [];
    const floor = lerp(head.floor, lip.floor, Math.min(1, 1.6 * cirques));
    return [
      [
        { x: head.x, y: head.y, floor, radius },
        { ...lip, floor: Math.max(floor, lip.floor), radius: Math.max(lip.radius, 0.8 * radius) },
      ],
    ];
  });
}
