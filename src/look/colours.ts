import { lerp, pow } from '../terrain/exact-math.ts';

/** Linear red, green and blue, or several such in a row. */
export type Colour = Float32Array;

/** From sRGB, as 0xRRGGBB or "#rrggbb". */
export function linear(srgb: number | string): Colour {
  const bits = typeof srgb === 'string' ? Number.parseInt(srgb.slice(1), 16) : srgb;
  return Float32Array.of(16, 8, 0).map((shift) => {
    const level = ((bits >> shift) & 255) / 255;
    return level > 0.04045 ? pow((level + 0.055) / 1.055, 2.4) : level / 12.92;
  });
}

/** The sRGB byte of a linear value. */
export function encoded(value: number): number {
  return Math.round(255 * (value > 0.0031308 ? 1.055 * pow(value, 1 / 2.4) - 0.055 : 12.92 * value));
}

export function hexOf(colour: Colour): string {
  return `#${Array.from(colour, (value) => encoded(value).toString(16).padStart(2, '0')).join('')}`;
}

export function mixed(from: Colour, to: Colour, share: number, shade = 1): Colour {
  return from.map((value, k) => shade * lerp(value, to[k % 3], share));
}
