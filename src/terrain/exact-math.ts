// Functions built only from operations that JavaScript specifies to the last bit, so every engine agrees.
// They are accurate to about twelve digits.

export function clamp(value: number, low: number, high: number): number {
  if (value < low) return low;
  if (value > high) return high;
  return value;
}

export function lerp(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}

/** 0 at `from`, 1 at `to`, and an S-curve between. `from` may be the larger. */
export function smoothstep(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The sine of an angle given in whole turns. */
export function sinTurns(turns: number): number {
  let folded = turns - Math.floor(turns + 0.25);
  if (folded > 0.25) folded = 0.5 - folded;
  const x = folded * 2 * Math.PI;
  let sum = 1;
  for (let n = 18; n >= 2; n -= 2) sum = 1 - (sum * x * x) / (n * (n + 1));
  return sum * x;
}

export function cosTurns(turns: number): number {
  return sinTurns(turns + 0.25);
}

/** Rise over run for a slope in degrees. */
export function tanDegrees(degrees: number): number {
  return sinTurns(degrees / 360) / cosTurns(degrees / 360);
}

/** The slope in degrees for a rise over run of 0 or more. */
export function atanDegrees(gradient: number): number {
  // Three halvings of the angle bring it under 12°, where the series is short.
  let z = gradient;
  for (let halving = 0; halving < 3; halving++) z /= 1 + Math.sqrt(1 + z * z);
  let sum = 0;
  for (let n = 15; n >= 1; n -= 2) sum = 1 / n - sum * z * z;
  return (8 * 180 * z * sum) / Math.PI;
}

/** The natural logarithm of a number of 0 or more. */
export function log(value: number): number {
  if (value === 0) return -Infinity;
  if (value === Infinity) return Infinity;
  let mantissa = value;
  let twos = 0;
  for (; mantissa > Math.SQRT2; twos++) mantissa /= 2;
  for (; mantissa < Math.SQRT1_2 && mantissa > 0; twos--) mantissa *= 2;
  const z = (mantissa - 1) / (mantissa + 1);
  let sum = 0;
  for (let n = 15; n >= 1; n -= 2) sum = sum * z * z + 1 / n;
  return 2 * z * sum + twos * Math.LN2;
}

export function exp(value: number): number {
  let twos = Math.round(clamp(value, -800, 800) / Math.LN2);
  const rest = clamp(value, -800, 800) - twos * Math.LN2;
  let sum = 1;
  for (let n = 11; n >= 1; n--) sum = 1 + (sum * rest) / n;
  for (; twos > 0; twos--) sum *= 2;
  for (; twos < 0; twos++) sum /= 2;
  return sum;
}

/** `base` to the power `exponent`, for a base of 0 or more. */
export function pow(base: number, exponent: number): number {
  return base > 0 ? exp(log(base) * exponent) : 0;
}

export const CURVE_STEPS = 2048;

/** t ↦ t^exponent on 0…1, from a table: fast enough for every sample. */
export function powerCurve(exponent: number): (t: number) => number {
  const table = powerTable(exponent);
  return (t) => {
    const at = Math.sqrt(Math.sqrt(t)) * CURVE_STEPS;
    const i = at | 0;
    return table[i] + (table[i + 1] - table[i]) * (at - i);
  };
}

/** Indexed by the fourth root, which tames the infinite slope that small exponents have at 0. */
export function powerTable(exponent: number): Float64Array {
  return new Float64Array(CURVE_STEPS + 2).map((_, i) => pow(i / CURVE_STEPS, 4 * exponent));
}

export function modulo(value: number, period: number): number {
  return ((value % period) + period) % period;
}
