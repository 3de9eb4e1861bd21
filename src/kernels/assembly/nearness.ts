// How near each sample is to a line or to chosen ground. Planes hold squared distances, and all lengths are in samples.
import { bytesOf, pitchOf } from './plane';
import {
  add,
  all,
  columnsFrom,
  least,
  linear,
  plus,
  read,
  root,
  smoothstep,
  square,
  sub,
  times,
  within,
  write,
} from './simd';

/** Lowers `squares` to the distance from a segment, at least wherever that is within `reach`. */
export function lowerToSegment(
  squares: usize,
  width: i32,
  height: i32,
  fromX: f32,
  fromY: f32,
  toX: f32,
  toY: f32,
  reach: f32,
): void {
  const east: f32 = toX - fromX;
  const south: f32 = toY - fromY;
  const perSquare: f32 = 1 / max<f32>(east * east + south * south, 1e-12);
  const perSouth: f32 = 1 / (abs<f32>(south) > 1e-6 ? south : 1e-6);
  const lastRow = indexIn(max<f32>(fromY, toY) + reach, height);
  for (let y = indexIn(min<f32>(fromY, toY) - reach, height); y <= lastRow; y++) {
    const dy: f32 = f32(y) - fromY;
    // Only the stretch within reach of this row counts, which spares most of a long diagonal's box.
    const one: f32 = fromX + east * share((dy - reach - 1) * perSouth);
    const other: f32 = fromX + east * share((dy + reach + 1) * perSouth);
    const last = indexIn(max<f32>(one, other) + reach, width);
    const row = squares + pitchOf(width) * usize(y);
    for (let x = indexIn(min<f32>(one, other) - reach, width) & ~3; x <= last; x += 4) {
      const dx = plus(columnsFrom(x), -fromX);
      const along = within(linear(dx, east * perSquare, dy * south * perSquare), 0, 1);
      const found = add(square(sub(dx, times(along, east))), square(linear(along, -south, dy)));
      const at = row + (usize(x) << 2);
      write(at, least(read(at), found));
    }
  }
}

function share(value: f32): f32 {
  return min<f32>(max<f32>(value, 0), 1);
}

function indexIn(position: f32, count: i32): i32 {
  return position > 0 ? i32(min<f32>(position, f32(count - 1))) : 0;
}

/**
 * Turns weights into exact distances from the samples that weigh a half or more: first down each column, then along each
 * row as the lower envelope of parabolas (Felzenszwalb and Huttenlocher). Those past `reach` are only known to be so.
 * `spare` has room for three rows.
 */
export function measureFromChosen(plane: usize, width: i32, height: i32, reach: f32, spare: usize): void {
  const pitch = pitchOf(width);
  const end = plane + bytesOf(width, height);
  for (let at = plane; at < end; at += 16) {
    const carried = at < plane + pitch ? all(f32.POSITIVE_INFINITY) : plus(read(at - pitch), 1);
    write(at, v128.and(carried, f32x4.lt(read(at), all(0.5))));
  }
  for (let at = end - pitch - 16; at >= plane; at -= 16) write(at, least(read(at), plus(read(at + pitch), 1)));
  for (let row = plane; row < end; row += pitch) measureAlongRow(row, width, reach, spare);
}

function measureAlongRow(row: usize, width: i32, reach: f32, spare: usize): void {
  // For each parabola of the envelope: its column, its lowest value, and where it takes over from the one before.
  let top = spare - 12;
  for (let x = 0; x < width; x++) {
    const down = load<f32>(row + (usize(x) << 2));
    if (down > reach) continue;
    const lowest: f32 = down * down;
    let start: f32 = -1;
    for (; top >= spare; top -= 12) {
      const column = load<f32>(top);
      start = 0.5 * ((lowest - load<f32>(top, 4)) / (f32(x) - column) + f32(x) + column);
      if (start > load<f32>(top, 8)) break;
    }
    top += 12;
    store<f32>(top, f32(x));
    store<f32>(top, lowest, 4);
    store<f32>(top, top === spare ? -1 : start, 8);
  }
  for (let x = width - 1; x >= 0; x--) {
    while (top > spare && load<f32>(top, 8) > f32(x)) top -= 12;
    const across: f32 = f32(x) - load<f32>(top);
    store<f32>(row + (usize(x) << 2), top < spare ? f32.POSITIVE_INFINITY : across * across + load<f32>(top, 4));
  }
}

/** Turns distances into weights: 1 up to `inner`, and 0 from `outer` on. */
export function fadeWithDistance(squares: usize, width: i32, height: i32, inner: f32, outer: f32): void {
  const isSharp = outer - inner < 1e-6;
  for (let at = squares, end = squares + bytesOf(width, height); at < end; at += 16) {
    const distance = root(read(at));
    if (isSharp) write(at, v128.and(all(1), f32x4.le(distance, all(inner))));
    else write(at, sub(all(1), smoothstep(inner, outer, distance)));
  }
}
