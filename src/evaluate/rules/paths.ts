// Paths, pads and springs between the map and a canvas. The land lists all their images, and cuts paths at its edges.
import { lerp, modulo } from '../../terrain/exact-math.ts';
import { extentOf } from '../../terrain/heightfield.ts';
import type { Pad } from '../../terrain/land.ts';
import type { Path, PathPoint } from '../../terrain/paths.ts';
import { type Motion, motionsOf, moved } from '../../terrain/rules.ts';
import type { Spring } from '../../terrain/springs.ts';
import { canvasOf, type Frame } from './frame.ts';

type Point = { x: number; y: number };

/** Each path of the canvas, with the one on the map that it shows. Only those in the map's own tile are no images. */
export function unfoldPaths(frame: Frame, paths: readonly Path[]): Map<Path, Path> {
  if (!frame.rules.wrap) return new Map(paths.map((path) => [path, path]));
  const extent = extentOf(canvasOf(frame));
  const copies = new Map<Path, Path>();
  for (const path of paths) {
    let hasOriginal = !!path.isImage;
    for (const corner of tileCorners(frame)) {
      const points = path.points.map((point) => shifted(point, corner));
      for (const piece of clip(points, extent)) {
        const isOriginal: boolean = !hasOriginal && piece.length === points.length;
        copies.set({ ...path, points: piece, isImage: !isOriginal }, path);
        hasOriginal ||= isOriginal;
      }
    }
  }
  return copies;
}

/** A path of the canvas on the map, and its images. */
export function foldPath(frame: Frame, { isImage, ...path }: Path): Path[] {
  const extent = extentOf(frame.map);
  const points = path.points.map((point) => shifted(point, originOf(frame)));
  const pieces = frame.rules.wrap
    ? tilesUnder(points, extent).flatMap((corner) =>
        clip(
          points.map((point) => shifted(point, { x: -corner.x, y: -corner.y })),
          extent,
        ),
      )
    : [points];
  return motionsOf(frame.rules.symmetry, extent).flatMap((motion, k) =>
    pieces.map((piece) => ({
      ...path,
      points: piece.map((point) => moved(point, motion)),
      ...(k && { isImage: true }),
    })),
  );
}

export function unfoldSprings(frame: Frame, springs: readonly Spring[]): readonly Spring[] {
  if (!frame.rules.wrap) return springs;
  const extent = extentOf(canvasOf(frame));
  return springs
    .flatMap((spring) => tileCorners(frame).map((corner) => shifted(spring, corner)))
    .filter(({ x, y }) => x >= 0 && y >= 0 && x <= extent.x && y <= extent.y);
}

export function foldSpring(frame: Frame, spring: Spring): Spring[] {
  const extent = extentOf(frame.map);
  const { x, y } = shifted(spring, originOf(frame));
  const onMap = frame.rules.wrap ? { ...spring, x: modulo(x, extent.x), y: modulo(y, extent.y) } : spring;
  return motionsOf(frame.rules.symmetry, extent).map((motion) => moved(onMap, motion));
}

export function unfoldPads(frame: Frame, pads: readonly Pad[]): readonly Pad[] {
  if (!frame.rules.wrap) return pads;
  return pads.flatMap((pad) =>
    tileCorners(frame).map((tile) => ({ ...pad, corners: pad.corners.map((corner) => shifted(corner, tile)) })),
  );
}

export function foldPad(frame: Frame, pad: Pad): Pad[] {
  return motionsOf(frame.rules.symmetry, extentOf(frame.map)).map((motion) => ({
    ...pad,
    corners: pad.corners.map((corner) => moved(shifted(corner, originOf(frame)), motion)),
  }));
}

/** The motions that take a place on the canvas to the others, on it or near it, that the rules make one with it. */
export function imagesOn(frame: Frame): Motion[] {
  const tiles = tileCorners(frame).slice(0, frame.rules.wrap ? undefined : 1);
  const images = motionsOf(frame.rules.symmetry, extentOf(frame.map)).flatMap((motion) =>
    tiles.map((tile) => {
      const { x, y } = shifted(moved(originOf(frame), motion), tile);
      return { ...motion, x0: x, y0: y };
    }),
  );
  return images.slice(1);
}

/** Where the canvas starts, in the map's metres. */
export function originOf({ left, top, map }: Frame): Point {
  return { x: left * map.spacing, y: top * map.spacing };
}

function shifted<Moved extends Point>(point: Moved, by: Point): Moved {
  return { ...point, x: point.x + by.x, y: point.y + by.y };
}

/** The north-west corners of the tiles that a canvas may show, in its own metres. The map's own is first. */
function tileCorners(frame: Frame): Point[] {
  const [extent, origin] = [extentOf(frame.map), originOf(frame)];
  return [0, -1, 1].flatMap((row) =>
    [0, -1, 1].map((column) => ({ x: column * extent.x - origin.x, y: row * extent.y - origin.y })),
  );
}

/** The north-west corners of the tiles that hold the points, in the order in which they are reached. */
function tilesUnder(points: readonly Point[], extent: Point): Point[] {
  const corners = new Map<string, Point>();
  points.forEach((point, k) => {
    const before = points[Math.max(k - 1, 0)];
    // A stretch may cut the corner of a tile that holds neither of its ends.
    for (const [x, y] of [
      [before.x, point.y],
      [point.x, before.y],
      [point.x, point.y],
    ]) {
      const corner = { x: Math.floor(x / extent.x) * extent.x, y: Math.floor(y / extent.y) * extent.y };
      corners.set(`${corner.x} ${corner.y}`, corner);
    }
  });
  return [...corners.values()];
}

/** The pieces of a line that lie from 0 to `extent`. */
function clip(points: readonly PathPoint[], extent: Point): PathPoint[][] {
  const pieces: PathPoint[][] = [];
  let isOpen = false;
  for (let k = 1; k < points.length; k++) {
    const [from, to] = [points[k - 1], points[k]];
    let [enters, leaves] = [0, 1];
    for (const axis of ['x', 'y'] as const) {
      const run = to[axis] - from[axis];
      if (run === 0 && (from[axis] < 0 || from[axis] > extent[axis])) leaves = 0;
      if (run === 0) continue;
      const [low, high] = [-from[axis] / run, (extent[axis] - from[axis]) / run];
      enters = Math.max(enters, Math.min(low, high));
      leaves = Math.min(leaves, Math.max(low, high));
    }
    const isInside = leaves > enters + 1e-9;
    if (isInside && !isOpen) pieces.push([between(from, to, enters, extent)]);
    if (isInside) pieces[pieces.length - 1].push(between(from, to, leaves, extent));
    isOpen = isInside && leaves === 1;
  }
  return pieces;
}

function between(from: PathPoint, to: PathPoint, share: number, extent: Point): PathPoint {
  if (share === 0 || share === 1) return share ? to : from;
  const at = (key: keyof PathPoint): number => lerp(from[key], to[key], share);
  const [x, y] = (['x', 'y'] as const).map((axis) => Math.min(Math.max(at(axis), 0), extent[axis]));
  return { x, y, height: at('height'), width: at('width'), depth: at('depth') };
}
