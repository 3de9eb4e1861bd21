// One binary heap of (level, item) pairs, lowest level first, from entry 1 on.

let heap: usize = 0;
export let heapSize: usize = 0;

/** Keeps the heap at `room` from now on. It needs 8 bytes for each item, and 16 more. */
export function placeHeap(room: usize): void {
  if (heapSize > 0) memory.copy(room, heap, (heapSize + 1) << 3);
  heap = room;
}

export function emptyHeap(): void {
  heapSize = 0;
}

export function push(level: f32, item: usize): void {
  let at = ++heapSize;
  for (; at > 1 && load<f32>(heap + ((at >> 1) << 3)) > level; at >>= 1) {
    store<i64>(heap + (at << 3), load<i64>(heap + ((at >> 1) << 3)));
  }
  store<f32>(heap + (at << 3), level);
  store<usize>(heap + (at << 3), item, 4);
}

export function pop(): usize {
  const item = load<usize>(heap, 12);
  const last = heap + (heapSize-- << 3);
  let at: usize = 1;
  for (let child: usize = 2; child <= heapSize; at = child, child <<= 1) {
    child += usize(child < heapSize) & usize(load<f32>(heap + (child << 3), 8) < load<f32>(heap + (child << 3)));
    if (!(load<f32>(heap + (child << 3)) < load<f32>(last))) break;
    store<i64>(heap + (at << 3), load<i64>(heap + (child << 3)));
  }
  store<i64>(heap + (at << 3), load<i64>(last));
  return item;
}
