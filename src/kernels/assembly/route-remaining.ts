// What guides a route: about how much road is left from each place, if a steep slope can always be climbed by zigzags.
// It is Dijkstra's search from the goal, on a coarser grid with 16 moves.
import { emptyHeap, heapSize, placeHeap, pop, push } from './heap';
import { between, climb, distance, eastEnd, groundAt, integer, southEnd, tollAt } from './route-country';
import { add, read, sub, times, write } from './simd';

/** A node's four floats: the samples of road that are left, how many more for each metre higher, its height, its toll. */
const LEFT = 0;
const LIFT = 4;
const HEIGHT = 8;
const TOLL = 12;

let nodes: usize = 0;
let columns = 0;
let perSample: f32 = 0;

function nodeAt(column: i32, row: i32): usize {
  return nodes + (usize(row * columns + column) << 4);
}

/** The nodes at `room` lie `stride` samples apart. `heap` has room for 16 items to a node. */
export function mapRemaining(room: usize, heap: usize, width: i32, height: i32, stride: f32, x: f32, y: f32): void {
  nodes = room;
  columns = width;
  perSample = 1 / stride;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const east = between(f32(column) * stride, 0, eastEnd);
      const south = between(f32(row) * stride, 0, southEnd);
      write(nodeAt(column, row), f32x4(Infinity, 0, groundAt(east, south), tollAt(east, south)));
    }
  }
  emptyHeap();
  placeHeap(heap);
  const first = i32(y * perSample + 0.5) * width + i32(x * perSample + 0.5);
  store<f32>(nodeAt(first, 0), 0, LEFT);
  push(0, first);
  while (heapSize > 0) {
    const index = i32(pop());
    const node = nodeAt(index, 0);
    const toll = load<f32>(node, TOLL);
    if (toll < 0) continue;
    // A node that has been left needs its toll no more.
    store<f32>(node, -1, TOLL);
    const row = index / width;
    const column = index - row * width;
    for (let south = max(-2, -row); south <= min(2, height - 1 - row); south++) {
      for (let east = max(-2, -column); east <= min(2, width - 1 - column); east++) {
        const next = nodeAt(column + east, row + south);
        if (((east | south) & 1) === 0 || load<f32>(next, TOLL) < 0) continue;
        const run = stride * distance(f32(east), f32(south));
        const zigzag = (load<f32>(next, HEIGHT) - load<f32>(node, HEIGHT)) / climb;
        const rate: f32 = 1 + (toll + load<f32>(next, TOLL)) * 0.5;
        const left = load<f32>(node, LEFT) + between(abs<f32>(zigzag), run, Infinity) * rate;
        if (left >= load<f32>(next, LEFT)) continue;
        store<f32>(next, left, LEFT);
        store<f32>(next, abs<f32>(zigzag) > run ? copysign<f32>(rate / climb, zigzag) : 0, LIFT);
        push(left, index + south * width + east);
      }
    }
  }
}

/** In samples. On a slope it goes by the road's own height, or a way would seem to gain by digging into the hill. */
export function remainingAt(x: f32, y: f32, level: f32): f32 {
  const u = x * perSample;
  const v = y * perSample;
  const column = floor<f32>(u);
  const row = floor<f32>(v);
  const at = nodeAt(integer(column), integer(row));
  const below = at + (usize(columns) << 4);
  const north = add(read(at), times(sub(read(at + 16), read(at)), u - column));
  const south = add(read(below), times(sub(read(below + 16), read(below)), u - column));
  const node = add(north, times(sub(south, north), v - row));
  const lift = f32x4.extract_lane(node, 1) * (level - f32x4.extract_lane(node, 2));
  return between(f32x4.extract_lane(node, 0) + lift, 0, Infinity);
}
