// An interlaced PNG is seven smaller images, one after another.

export interface Pass {
  left: number;
  top: number;
  /** Pixels of the whole image between its columns and between its rows. */
  across: number;
  down: number;
  width: number;
  height: number;
  /** As stored: each row starts with a byte that names its filter. */
  length: number;
}

const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** One pass where the image is not interlaced. A small image lacks some of the seven. */
export function passesOf(columns: number, rows: number, bitsPerPixel: number, interlaced: boolean): Pass[] {
  return (interlaced ? ADAM7 : [[0, 0, 1, 1]]).flatMap(([left, top, across, down]) => {
    const [width, height] = [Math.ceil((columns - left) / across), Math.ceil((rows - top) / down)];
    const length = height * (1 + Math.ceil((width * bitsPerPixel) / 8));
    return width > 0 && height > 0 ? [{ left, top, across, down, width, height, length }] : [];
  });
}
