/** Fewer steps down to 0 than this tell nothing. */
const MIN_STEPS = 6;
/** A step down to 0 is a cliff when it is this many times the mean step between other samples. */
const CLIFF = 8;
const CLIFF_SHARE = 0.9;

/** Whether zeros reach the map's edge and meet the ground in a cliff nearly all round. A sea at 0 m has beaches. */
export function hasCollarOfZeros(heights: Float32Array, width: number, height: number): boolean {
  const isZero = (i: number): boolean => heights[i] === 0;
  let onEdge = 0;
  for (let x = 0; x < width; x++) onEdge += Number(isZero(x)) + Number(isZero((height - 1) * width + x));
  for (let y = 0; y < height; y++) onEdge += Number(isZero(y * width)) + Number(isZero((y + 1) * width - 1));
  if (onEdge < 3) return false;

  const drops: number[] = [];
  let [sum, count] = [0, 0];
  const meet = (i: number, j: number): void => {
    const step = Math.abs(heights[i] - heights[j]);
    if (Number.isNaN(step)) return;
    if (heights[i] !== 0 && heights[j] !== 0) {
      sum += step;
      count++;
    } else if (step > 0) drops.push(step);
  };
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      if (x > 0) meet(i, i - 1);
      if (y > 0) meet(i, i - width);
    }
  }
  // In whole levels, the gentlest beach has steps of 1.
  const cliff = Math.max((CLIFF * sum) / count, drops.every(Number.isInteger) ? 2 : 0);
  return drops.length >= MIN_STEPS && drops.filter((drop) => drop > cliff).length >= CLIFF_SHARE * drops.length;
}
