// A plane is a grid of 4-byte samples with a margin all round, so that a kernel may take four at a time up to the end of
// a row, and read every neighbour. What a margin holds is undefined until `fillMargins`.

/** The first address that the module itself does not use. */
export function heapBase(): usize {
  return __heap_base;
}

/** Bytes from one row to the next. `../plane.ts` has the same rule. */
export function pitchOf(width: i32): usize {
  return usize((width + 5) & ~3) << 2;
}

export function bytesOf(width: i32, height: i32): usize {
  return pitchOf(width) * usize(height);
}

/** Continues the plane's slope one sample beyond each edge. */
export function fillMargins(plane: usize, width: i32, height: i32): void {
  const pitch = pitchOf(width);
  const end = plane + bytesOf(width, height);
  for (let row = plane; row < end; row += pitch) {
    const last = row + (usize(width - 1) << 2);
    const beyond: f32 = 2 * load<f32>(last) - load<f32>(last - 4);
    for (let at = last + 4; at < row + pitch; at += 4) store<f32>(at, beyond);
    store<f32>(row - 4, 2 * load<f32>(row) - load<f32>(row + 4));
  }
  for (let x: usize = 0; x < pitch; x += 4) {
    const north = plane + x - 4;
    const south = end - pitch + x - 4;
    store<f32>(north - pitch, 2 * load<f32>(north) - load<f32>(north + pitch));
    store<f32>(south + pitch, 2 * load<f32>(south) - load<f32>(south - pitch));
  }
}

/** Repeats each edge in the margin beyond it. */
export function repeatEdges(plane: usize, width: i32, height: i32): void {
  const pitch = pitchOf(width);
  const end = plane + bytesOf(width, height);
  for (let row = plane; row < end; row += pitch) {
    const last = row + (usize(width - 1) << 2);
    store<f32>(last + 4, load<f32>(last));
    store<f32>(row - 4, load<f32>(row));
  }
  memory.copy(plane - pitch - 4, plane - 4, pitch);
  memory.copy(end - 4, end - pitch - 4, pitch);
}

/** Gives the plane the slope beyond its edges that `model` has in its margins, but no ground there below `floor`. */
export function followMargins(plane: usize, model: usize, width: i32, height: i32, floor: f32): void {
  const pitch = pitchOf(width);
  const end = bytesOf(width, height);
  const row = usize(width) << 2;
  for (let first: usize = 0; first < end; first += pitch) {
    follow(plane, model, first, first - 4, floor);
    follow(plane, model, first + row - 4, first + row, floor);
  }
  for (let x: usize = 0; x < row + 8; x += 4) {
    follow(plane, model, x - 4, x - 4 - pitch, floor);
    follow(plane, model, end - pitch + x - 4, end + x - 4, floor);
  }
}

function follow(plane: usize, model: usize, edge: usize, beyond: usize, floor: f32): void {
  const height = load<f32>(plane + edge) + (load<f32>(model + beyond) - load<f32>(model + edge));
  store<f32>(plane + beyond, max(height, floor));
}
