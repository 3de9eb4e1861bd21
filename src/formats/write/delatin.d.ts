// The package has no types of its own.
declare module 'delatin' {
  export default class Delatin {
    constructor(heights: ArrayLike<number>, width: number, height: number);
    coords: number[];
    triangles: number[];
    refine(): void;
    getMaxError(): number;
  }
}
