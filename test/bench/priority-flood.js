/** Fills every depression by Priority-Flood (Barnes 2014), on a binary heap in typed arrays. */
export function priorityFlood({ width, height, heights }) {
  const filled = heights.slice();
  const seen = new Uint8Array(filled.length);
  const cells = new Int32Array(filled.length);
  const levels = new Float32Array(filled.length);
  let size = 0;

  function reach(cell, floor) {
    if (seen[cell]) return;
    seen[cell] = 1;
    const level = Math.max(filled[cell], floor);
    filled[cell] = level;
    let at = size++;
    for (let up = (at - 1) >> 1; at > 0 && levels[up] > level; at = up, up = (at - 1) >> 1) {
      cells[at] = cells[up];
      levels[at] = levels[up];
    }
    cells[at] = cell;
    levels[at] = level;
  }

  function takeLowest() {
    const lowest = cells[0];
    const level = levels[--size];
    let at = 0;
    for (let child = 1; child < size; at = child, child = 2 * at + 1) {
      if (child + 1 < size && levels[child + 1] < levels[child]) child++;
      if (levels[child] >= level) break;
      cells[at] = cells[child];
      levels[at] = levels[child];
    }
    cells[at] = cells[size];
    levels[at] = level;
    return lowest;
  }

  for (let x = 0; x < width; x++) for (const y of [0, height - 1]) reach(y * width + x, -Infinity);
  for (let y = 0; y < height; y++) for (const x of [0, width - 1]) reach(y * width + x, -Infinity);
  while (size > 0) {
    const cell = takeLowest();
    // A step past a row's end lands on another edge cell, which is seen already.
    if (cell > 0) reach(cell - 1, filled[cell]);
    if (cell + 1 < filled.length) reach(cell + 1, filled[cell]);
    if (cell >= width) reach(cell - width, filled[cell]);
    if (cell + width < filled.length) reach(cell + width, filled[cell]);
  }
  return filled;
}
